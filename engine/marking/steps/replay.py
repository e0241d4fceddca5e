"""The step about playing a second game: `again`."""

from collections.abc import Iterator

from ..console import Run
from ..dictionary import MISSES, SCRIPTS, SURE_HIT
from ..finding import Finding, failed, failure_of, passed, unknown
from ..way_in import OTHER_LENGTH, PROBE, YES, WayIn, offered_in, probed
from .endings import finished_word
from .exam import Exam

NARROWING = SCRIPTS[1][:3]  # letters that leave few words, without the sure hit


async def again(exam: Exam) -> Finding:
    """It offers another game, and that game starts from the whole dictionary."""
    lost = await exam.play(NARROWING + MISSES)
    first = lost if lost.has_ended else await finished_word(exam, "")
    if not first or not first.has_ended or first.run in exam.failures:
        return unknown("why.hidden", lost.run)
    before = first.run.answers[: exam.way.typed(len(first.texts)) - len(exam.way.between)]
    if not first.run.place(len(before)):
        return failed("why.no.again", first.run)

    way = await _second_way(exam, before, offered_in(first.run.screens[len(before)]))
    if not way:
        return await _no_second_game(exam, before)
    ways = [way]
    if way.length_at is not None and exam.way.length_at is not None:
        changed = way.answering(way.length_at, OTHER_LENGTH)
        if other := await probed(exam.console, changed):
            ways.append(other)
        elif await probed(exam.console, exam.way.answering(exam.way.length_at, OTHER_LENGTH)):
            return failed("why.again.length", (await exam.play(PROBE, changed)).run)
    for second, script in (*((way, script) for script in SCRIPTS[:3]), (ways[-1], SCRIPTS[3])):
        if fault := await _fault_in(exam, second, script[:3] + MISSES):
            return fault
    return passed("why.again", (await exam.play(SURE_HIT, way)).run)


async def _second_way(exam: Exam, before: tuple[str, ...], offered: list[str]) -> WayIn | None:
    """The way into a second game, after the answers that have played the first."""
    for yes in dict.fromkeys([*((each,) for each in (*YES, *offered, "")), (), ("", YES[0])]):
        if (await exam.console.run(exam.way.launch, (*before, *yes))).ending != "waiting":
            continue
        for tried in _openings(exam.way, (*before, *yes)):
            if way := await probed(exam.console, tried):
                return way
    return None


def _openings(first: WayIn, before: tuple[str, ...]) -> Iterator[WayIn]:
    """A second game may ask none of the opening questions again, or some, or all."""
    count = len(first.opening)
    choices = {
        tuple(range(start, end)) for start in range(count + 1) for end in range(start, count + 1)
    }
    for asked in sorted(choices, key=lambda each: (len(each), each)):
        at = len(before) + asked.index(first.length_at) if first.length_at in asked else None
        yield first._replace(opening=(*before, *(first.opening[i] for i in asked)), length_at=at)


async def _no_second_game(exam: Exam, before: tuple[str, ...]) -> Finding:
    """The finding when a question follows the first game, but no answer has led to a second."""
    runs: list[Run] = []
    for yes in YES:
        runs.append(
            await exam.console.run(exam.way.launch, (*before, yes, *exam.way.answers(PROBE)))
        )
    if runs[0].has_failed:
        exam.failures.append(runs[0])
        return failure_of(runs[0])
    keeps_asking = all(len(set(run.places[len(before) + 1 :])) == 1 for run in runs)
    may_have_drawn_an_odd_length = exam.way.length_at is None and runs[0].ending == "waiting"
    if (keeps_asking and runs[0].ending == "waiting") or may_have_drawn_an_odd_length:
        return unknown("why.again.unsure", runs[0])
    return failed("why.again.broken", runs[0])


async def _fault_in(exam: Exam, second: WayIn, letters: str) -> Finding | None:
    """The fail, if a second game goes wrong where the same letters in a first game do not."""
    ours, theirs = await exam.play(letters), await exam.play(letters, second)
    for turn in theirs.turns:
        is_untrue = turn.is_untrue and not exam.has_failed("truthful")
        if is_untrue or (turn.is_smaller and not exam.has_failed("truthful", "largest")):
            return failed("why.again.stale", theirs.run, turn.answers, letter=turn.letter)
    if theirs.run in exam.failures and len(theirs.texts) < len(ours.texts):
        return failure_of(theirs.run)
    is_same_start = [t.shown for t in ours.turns[:3]] == [t.shown for t in theirs.turns[:3]]
    if is_same_start and len(ours.texts) != len(theirs.texts):
        return failed("why.again.guesses", theirs.run, second.typed(len(theirs.texts)))
    return None
