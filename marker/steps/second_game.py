"""Check that a second game is as fresh as a first."""

from marker.console import ProgramRun
from marker.dictionary import SCRIPTS, SURE_HIT
from marker.driver import Driver, Route, probe, resume
from marker.finding import Finding, failed, unknown
from marker.games import Played
from marker.steps.exam import Exam


async def fault_in_second_game(
    exam: Exam, first: Driver, route: Route, after_yes: ProgramRun, scripts: tuple[str, ...]
) -> Finding | None:
    """The finding, if a second game goes wrong where the same letters in a first game do not."""
    assert route.driver
    second = await probe(exam.console, route.driver)
    if not second:
        return await _without_a_good_start(exam, route.driver)
    games = [(first, second, script[:4]) for script in scripts]
    if first.length_at in route.asked and first.length_at is not None:
        longer = first.with_answer(first.length_at, first.other_length)
        other = await resume(exam.console, longer, after_yes.answers)
        ours = await probe(exam.console, longer)
        theirs = other.driver and await probe(exam.console, other.driver)
        if ours and (not theirs or theirs.length != ours.length):
            run = (await exam.play(SURE_HIT, other.driver)).run if other.driver else other.run
            if other.driver and first.board.rows(run.screens[-1], ours.length):
                return await _without_a_good_start(exam, other.driver)  # its length is right
            return failed("why.again.length", run)
        games += [(ours, theirs, SCRIPTS[3][:4])] if ours and theirs else []
    for in_first, in_second, start in [*games, (first, second, "")]:
        if fault := _difference(
            exam, await exam.lose(start, in_first), await exam.lose(start, in_second)
        ):
            return fault
    return None


async def _without_a_good_start(exam: Exam, second: Driver) -> Finding:
    """The finding for a second game that asks for letters, but whose first answer is wrong."""
    played = await exam.play(SURE_HIT, second)
    if played.has_broken_down:
        return exam.breakdown(played.run)
    if second.length_at is None:
        return unknown("why.again.unsure", played.run)
    if played.has_ended:
        return failed("why.again.guesses", played.run)
    return failed("why.again.stale", played.run, letter=SURE_HIT)


def _difference(exam: Exam, ours: Played, theirs: Played) -> Finding | None:
    for turn in theirs.turns:
        is_impossible = turn.judgement == "impossible" and not exam.has_failed("truthful")
        is_smaller = turn.judgement == "smaller" and not exam.has_failed("truthful", "largest")
        if is_impossible or is_smaller:
            letter, _, answers, _ = turn.reply
            return failed("why.again.stale", theirs.run, answers, letter=letter)
    if theirs.has_broken_down and len(theirs.replies) < len(ours.replies):
        return exam.breakdown(theirs.run)
    is_alike = [turn.shown for turn in ours.turns[:4]] == [turn.shown for turn in theirs.turns[:4]]
    if is_alike and len(ours.replies) != len(theirs.replies) and not ours.has_broken_down:
        return failed("why.again.guesses", theirs.run, theirs.answers)
    return None
