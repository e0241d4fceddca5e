"""The step about playing a second game: `again`."""

from collections.abc import Iterator

from marker.console import ProgramRun
from marker.dictionary import MISSES, SCRIPTS, SURE_HIT
from marker.driver import (
    OTHER_LENGTH,
    PROBE,
    YES,
    Driver,
    choices_offered,
    other_seeds,
    probe,
    search,
    with_pauses,
)
from marker.finding import Finding, failed, failure_of, passed, unknown
from marker.steps.endings import finished_word
from marker.steps.exam import Exam

NARROWING = SCRIPTS[1][:3]  # letters that leave few words, without the sure hit


async def again(exam: Exam) -> Finding:
    """Check that a second game is offered, and that it starts from the whole dictionary."""
    finding = await _again_after(exam, exam.driver)
    if finding.key == "why.again.unsure" and exam.driver.length_at is None:
        # It may have picked, at random, a second length that our dictionary cannot test.
        for launch in other_seeds(exam.driver.launch):
            if driver := await probe(exam.console, exam.driver._replace(launch=launch)):
                other = await _again_after(exam, driver)
                if other.verdict == "pass":
                    return other
    return finding


async def _again_after(exam: Exam, first_driver: Driver) -> Finding:
    """Play one game with this driver, and judge the game that follows it."""
    lost = await exam.play(NARROWING + MISSES, first_driver)
    first = lost if lost.has_ended else await finished_word(exam, "")
    if not first or not first.has_ended or first.run in exam.failures:
        return unknown("why.hidden", lost.run)
    before = first.run.answers[: first_driver.typed(len(first.texts)) - len(first_driver.between)]
    if not first.run.call_site(len(before)):
        return failed("why.no.again", first.run)

    offered = choices_offered(first.run.screens[len(before)])
    if not (driver := await _second_game_driver(exam, first_driver, before, offered)):
        found = await _after_new_questions(exam, first_driver, before)
        return found or await _no_second_game(exam, first_driver, before)
    drivers = [driver]
    if driver.length_at is not None and exam.driver.length_at is not None:
        changed = driver.with_answer(driver.length_at, OTHER_LENGTH)
        if other := await probe(exam.console, changed):
            drivers.append(other)
        elif await probe(
            exam.console, exam.driver.with_answer(exam.driver.length_at, OTHER_LENGTH)
        ):
            return failed("why.again.length", (await exam.play(PROBE, changed)).run)
    for second, script in (
        *((driver, script) for script in SCRIPTS[:3]),
        (drivers[-1], SCRIPTS[3]),
    ):
        if fault := await _fault_in(exam, second, script[:3] + MISSES):
            return fault
    return passed("why.again", (await exam.play(SURE_HIT, driver)).run)


async def _second_game_driver(
    exam: Exam, first: Driver, before: tuple[str, ...], offered: list[str]
) -> Driver | None:
    """A driver that starts a second game after the answers `before`, if one is found."""
    seen = set()
    for yes in dict.fromkeys([*((each,) for each in (*YES, *offered, "")), (), ("", YES[0])]):
        run = await exam.console.run(first.launch, (*before, *yes))
        if run.ending != "waiting" or (run.call_sites[-1], len(yes)) in seen:
            continue
        seen.add((run.call_sites[-1], len(yes)))
        for tried in _openings(first, (*before, *yes)):
            if driver := await probe(exam.console, tried):
                return driver
    return None


async def _after_new_questions(
    exam: Exam, first: Driver, before: tuple[str, ...]
) -> Finding | None:
    """Judge a second game that is reached through new questions, such as a menu."""
    if first != exam.driver or not (driver := await search(exam.console, first.launch, before)):
        return None
    driver = await with_pauses(exam.console, driver)
    run = (await exam.play(SURE_HIT, driver)).run
    fault = await _fault_in(exam, driver, SCRIPTS[0][:3])
    return (
        unknown("why.again.unsure", run) if fault else passed("why.again", run)
    )  # it may be honest


def _openings(first: Driver, before: tuple[str, ...]) -> Iterator[Driver]:
    """Drivers for a second game that repeats none, some or all of the opening questions."""
    count = len(first.opening)
    choices = {
        tuple(range(start, end)) for start in range(count + 1) for end in range(start, count + 1)
    }
    for asked in sorted(choices, key=lambda each: (len(each), each)):
        at = len(before) + asked.index(first.length_at) if first.length_at in asked else None
        yield first._replace(opening=(*before, *(first.opening[i] for i in asked)), length_at=at)


async def _no_second_game(exam: Exam, first: Driver, before: tuple[str, ...]) -> Finding:
    """The finding when a question follows the first game, but no answer has led to a second."""
    runs: list[ProgramRun] = []
    for yes in YES:
        runs.append(await exam.console.run(first.launch, (*before, yes, *first.answers(PROBE))))
    if runs[0].has_failed:
        exam.failures.append(runs[0])
        return failure_of(runs[0])
    keeps_asking = all(len(set(run.call_sites[len(before) + 1 :])) == 1 for run in runs)
    may_have_drawn_an_odd_length = exam.driver.length_at is None and runs[0].ending == "waiting"
    if (keeps_asking and runs[0].ending == "waiting") or may_have_drawn_an_odd_length:
        return unknown("why.again.unsure", runs[0])
    return failed("why.again.broken", runs[0])


async def _fault_in(exam: Exam, second: Driver, letters: str) -> Finding | None:
    """The fail, if a second game goes wrong where the same letters in a first game do not."""
    ours, theirs = await exam.play(letters), await exam.play(letters, second)
    for turn in theirs.turns:
        is_impossible = turn.is_impossible and not exam.has_failed("truthful")
        if is_impossible or (turn.is_smaller and not exam.has_failed("truthful", "largest")):
            return failed("why.again.stale", theirs.run, turn.answers, letter=turn.letter)
    if theirs.run in exam.failures and len(theirs.texts) < len(ours.texts):
        return failure_of(theirs.run)
    is_same_start = [t.shown for t in ours.turns[:3]] == [t.shown for t in theirs.turns[:3]]
    if is_same_start and len(ours.texts) != len(theirs.texts):
        return failed("why.again.guesses", theirs.run, second.typed(len(theirs.texts)))
    return None
