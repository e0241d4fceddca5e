"""The steps about bad input: `length`, `guesses`, `letter` and `robust`."""

from collections.abc import Iterator

from marker import screen
from marker.console import ProgramRun
from marker.dictionary import MISSES, MISSING_LENGTH, SURE_HIT
from marker.driver import PROBE, Driver, probe
from marker.finding import Finding, failed, failure_of, passed, unknown
from marker.games import Played, words_in
from marker.steps.exam import Exam

BAD_LENGTHS = ("-41", "137", "abc", str(MISSING_LENGTH))
BAD_GUESSES = ("0", "-1", "abc")
BAD_LETTERS = (MISSES[0], SURE_HIT, "1", "ab")  # the first two have just been tried


async def length(exam: Exam) -> Finding:
    """Check that the program asks again after a length that no word has."""
    if exam.driver.length_at is None:
        return failed("why.no.length.question", (await exam.play("")).run)
    return await _asks_again(exam, exam.driver.length_at, BAD_LENGTHS)


async def guesses(exam: Exam) -> Finding:
    """Check that the program asks again after a number of guesses that is not positive."""
    if exam.driver.guesses_at is None:
        return failed("why.no.guesses.question", (await exam.play("")).run)
    return await _asks_again(exam, exam.driver.guesses_at, BAD_GUESSES)


async def letter(exam: Exam) -> Finding:
    """Check that a repeated letter, a digit and two letters are each refused at no cost."""
    start, rest = SURE_HIT + MISSES[0], MISSES[1:-2]
    clean, before = await exam.play(start + rest), exam.driver.answers(start)
    if len(clean.texts) <= len(start):
        return unknown("why.hidden", clean.run)
    faults = []
    for bad in BAD_LETTERS:
        driver = exam.driver._replace(opening=(*before, bad))
        if driver.between:  # it may ask for the letter again, or go back to the start of the turn
            asked = (await exam.play(rest, driver)).run.call_site(len(driver.opening))
            if asked == clean.run.call_site(len(before) - len(driver.between)):
                driver = driver._replace(opening=(*driver.opening, *driver.between))
        played = await exam.play(rest, driver)
        if played.run.has_failed and not played.texts:
            faults.append(failure_of(played.run))
        elif not _plays_the_same(played, clean, len(start)):
            faults.append(
                failed("why.letter.costs", played.run, len(driver.opening) + 1, typed=bad)
            )
    return faults[0] if faults else passed("why.letter", played.run, len(driver.opening) + 1)


async def robust(exam: Exam) -> Finding:
    """Check that no input from the other steps crashed or hung the program."""
    if exam.failures:
        return failure_of(exam.failures[0])
    return passed("why.robust", (await exam.play(PROBE)).run)


def _plays_the_same(played: Played, clean: Played, skipped: int) -> bool:
    """Whether a game lasts as long as the clean one or, if neither ends, shows the same numbers."""
    if not played.texts or played.has_ended != clean.has_ended:
        return False
    if clean.has_ended:
        return len(played.texts) == len(clean.texts) - skipped
    return screen.numbers(played.texts[0]) == screen.numbers(clean.texts[skipped])


async def _asks_again(exam: Exam, at: int, bad_answers: tuple[str, ...]) -> Finding:
    """Give each bad answer to one question, and then the good one. The game must go as usual."""
    faults = [fault for bad in bad_answers if (fault := await _fault_after(exam, at, bad))]
    if faults:
        return faults[0]
    launch, opening = exam.driver.launch, exam.driver.opening
    run = await exam.console.run(launch, (*opening[:at], *bad_answers, *opening[at:]))
    if await _recovers(exam, at, next(_retry_drivers(exam.driver, at, bad_answers[0]))):
        if run.has_failed:  # it checks the first answer, but not those that follow a refusal
            exam.failures.append(run)
            return failure_of(run)
    else:
        run = await exam.console.run(launch, (*opening[:at], bad_answers[0]))
    return passed("why.asks.again", run, typed=", ".join(bad_answers))


async def _fault_after(exam: Exam, at: int, bad: str) -> Finding | None:
    """What goes wrong after one bad answer, unless the program asks again in some way."""
    launch, opening = exam.driver.launch, exam.driver.opening
    alone = await exam.console.run(launch, (*opening[:at], bad))
    if alone.has_failed:
        exam.failures.append(alone)
        return failure_of(alone)
    for driver in _retry_drivers(exam.driver, at, bad):
        if await _recovers(exam, at, driver):
            return None
    if alone.ending == "ended":
        return failed("why.stops", alone, typed=bad)
    has_moved_on = await _has_moved_on(exam, at, alone)
    if has_moved_on:
        run = await exam.console.run(launch, exam.driver.with_answer(at, bad).answers(SURE_HIT))
    else:
        run = await exam.console.run(launch, (*opening[:at], bad, *opening[at:]))
    if run.has_failed:
        exam.failures.append(run)
    if run.has_failed and not has_moved_on:
        return failure_of(run)
    return failed("why.takes" if has_moved_on else "why.stuck", run, typed=bad)


async def _has_moved_on(exam: Exam, at: int, run: ProgramRun) -> bool:
    """Whether, after answer `at`, a program has gone on to a later question or to the game."""
    usual = (await exam.play(MISSES)).run
    later = set(usual.call_sites[at + 1 :]) - {usual.call_site(at)}
    return run.call_site(at + 1) in later


async def _recovers(exam: Exam, at: int, tried: Driver) -> bool:
    """Whether an opening with a bad answer at `at` leads straight to the usual game."""
    run = await exam.console.run(tried.launch, tried.answers(PROBE))
    is_asked_at_once = len(tried.opening) == len(exam.driver.opening) + 1
    if is_asked_at_once and await _has_moved_on(exam, at, run):
        return False
    for i in range(at + 1, min(len(tried.opening), len(run.screens))):
        if exam.driver.turn_call_sites[0] <= run.call_site(i) or words_in(
            run.screens[i], exam.driver.length
        ):
            return False
    if not (driver := await probe(exam.console, tried)) or driver.length != exam.driver.length:
        return False
    usual, corrected = await exam.play(MISSES), await exam.play(MISSES, driver)
    return len(corrected.texts) == len(usual.texts)


def _retry_drivers(driver: Driver, at: int, bad: str) -> Iterator[Driver]:
    """Drivers that give a bad answer and retry: at once, after a pause, or from further back."""
    before, after = driver.opening[:at], driver.opening[at + 1 :]
    openings = [(*before, bad, *driver.opening[at:]), (*before, bad, "", *driver.opening[at:])]
    for asked_first in (), after[:1]:  # it may check two answers together
        for start in range(at + 1):
            openings.append((*before, bad, *asked_first, *driver.opening[start:]))
    return (driver._replace(opening=opening) for opening in dict.fromkeys(openings))
