"""The step about playing a second game: `again`."""

from collections.abc import Iterator

from marker.console import ProgramRun
from marker.dictionary import MISSES, SCRIPTS, SURE_HIT
from marker.finding import Finding, failed, failure_of, passed, unknown
from marker.steps.endings import finished_word
from marker.steps.exam import Exam
from marker.way_in import (
    OTHER_LENGTH,
    PROBE,
    YES,
    WayIn,
    offered_in,
    other_seeds,
    probed,
    search,
    with_pauses,
)

NARROWING = SCRIPTS[1][:3]  # letters that leave few words, without the sure hit


async def again(exam: Exam) -> Finding:
    """It offers another game, and that game starts from the whole dictionary."""
    finding = await _again_after(exam, exam.way)
    if finding.key == "why.again.unsure" and exam.way.length_at is None:
        # It may have drawn a length for its second game at which ours cannot be played.
        for launch in other_seeds(exam.way.launch):
            if way := await probed(exam.console, exam.way._replace(launch=launch)):
                other = await _again_after(exam, way)
                if other.verdict == "pass":
                    return other
    return finding


async def _again_after(exam: Exam, first_way: WayIn) -> Finding:
    """The finding on the game that follows one that is played by this way in."""
    lost = await exam.play(NARROWING + MISSES, first_way)
    first = lost if lost.has_ended else await finished_word(exam, "")
    if not first or not first.has_ended or first.run in exam.failures:
        return unknown("why.hidden", lost.run)
    before = first.run.answers[: first_way.typed(len(first.texts)) - len(first_way.between)]
    if not first.run.place(len(before)):
        return failed("why.no.again", first.run)

    offered = offered_in(first.run.screens[len(before)])
    if not (way := await _second_way(exam, first_way, before, offered)):
        found = await _after_new_questions(exam, first_way, before)
        return found or await _no_second_game(exam, first_way, before)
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


async def _second_way(
    exam: Exam, first: WayIn, before: tuple[str, ...], offered: list[str]
) -> WayIn | None:
    """The way into a second game, after the answers that have played the first."""
    seen = set()
    for yes in dict.fromkeys([*((each,) for each in (*YES, *offered, "")), (), ("", YES[0])]):
        run = await exam.console.run(first.launch, (*before, *yes))
        if run.ending != "waiting" or (run.places[-1], len(yes)) in seen:
            continue
        seen.add((run.places[-1], len(yes)))
        for tried in _openings(first, (*before, *yes)):
            if way := await probed(exam.console, tried):
                return way
    return None


async def _after_new_questions(exam: Exam, first: WayIn, before: tuple[str, ...]) -> Finding | None:
    """The finding on a second game that lies behind new questions, as in a menu."""
    if first != exam.way or not (way := await search(exam.console, first.launch, before)):
        return None
    way = await with_pauses(exam.console, way)
    run = (await exam.play(SURE_HIT, way)).run
    fault = await _fault_in(exam, way, SCRIPTS[0][:3])
    return (
        unknown("why.again.unsure", run) if fault else passed("why.again", run)
    )  # it may be honest


def _openings(first: WayIn, before: tuple[str, ...]) -> Iterator[WayIn]:
    """A second game may ask none of the opening questions again, or some, or all."""
    count = len(first.opening)
    choices = {
        tuple(range(start, end)) for start in range(count + 1) for end in range(start, count + 1)
    }
    for asked in sorted(choices, key=lambda each: (len(each), each)):
        at = len(before) + asked.index(first.length_at) if first.length_at in asked else None
        yield first._replace(opening=(*before, *(first.opening[i] for i in asked)), length_at=at)


async def _no_second_game(exam: Exam, first: WayIn, before: tuple[str, ...]) -> Finding:
    """The finding when a question follows the first game, but no answer has led to a second."""
    runs: list[ProgramRun] = []
    for yes in YES:
        runs.append(await exam.console.run(first.launch, (*before, yes, *first.answers(PROBE))))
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
