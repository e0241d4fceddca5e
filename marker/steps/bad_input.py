"""The steps about bad input: `length`, `guesses`, `letter` and `robust`."""

from itertools import takewhile

from marker import screen
from marker.answers import answers_to
from marker.dictionary import MISSING_LENGTHS, SURE_HIT
from marker.driver import PROBE, Driver, Route, learn_question_after, probe, resume
from marker.finding import Finding, failed, failure_of, passed, unknown
from marker.games import Played, words_in
from marker.questions import takes_only_numbers
from marker.steps.exam import Exam

BAD_LENGTHS = ("-41", "137", "abc", *map(str, MISSING_LENGTHS))
BAD_GUESSES = ("0", "-1", "abc")
BAD_LETTERS = ("1", "ab")  # besides a miss and a hit that have just been tried


async def length(exam: Exam) -> Finding:
    """Check that the program asks again after each length that no word has."""
    driver = exam.driver
    if driver.length_at is None:
        return await _never_asks(exam, "why.no.length.question")
    return await _asks_again(exam, driver.length_at, driver.other_length, BAD_LENGTHS)


async def guesses(exam: Exam) -> Finding:
    """Check that the program asks again after a number of guesses that is not positive."""
    driver = exam.driver
    if driver.guesses_at is None:
        return await _never_asks(exam, "why.no.guesses.question")
    return await _asks_again(exam, driver.guesses_at, driver.other_guesses, BAD_GUESSES)


async def letter(exam: Exam) -> Finding:
    """Check that a repeated letter, a digit and two letters are each refused at no cost."""
    start = exam.misses[0] + SURE_HIT
    clean = await exam.play(start + exam.misses[1:])
    if not clean.replies or clean.has_ended or screen.numbers(clean.replies[-1].text):
        return await _compare_with(exam, clean, start)
    # Only the length of a whole game can show a cost, and misses alone do not end this one.
    for letters in start, start + PROBE:
        clean = await exam.lose(letters)
        if not clean.has_ended:
            return unknown("why.no.loss", clean.run)
        if (finding := await _compare_with(exam, clean, start)).verdict != "pass":
            break
    return finding


async def robust(exam: Exam) -> Finding:
    """Check that no input from the other steps crashed or hung the program."""
    if exam.failures:
        return failure_of(exam.failures[0])
    if any(finding.key == "why.gave.up" for finding in exam.findings.values()):
        return unknown("why.gave.up")
    played = await exam.play(PROBE)
    return passed("why.robust", played.run, played.answers)


async def _compare_with(exam: Exam, clean: Played, start: str) -> Finding:
    """Play a game again with each bad letter after its start. Nothing else may change."""
    if len(clean.replies) <= len(start):
        return unknown("why.hidden", clean.run)
    driver, rest = exam.driver, "".join(reply.letter for reply in clean.replies[len(start) :])
    faults = []
    for bad in *BAD_LETTERS, *start:
        # Learn what follows it before the sure hit too, which then shows if a letter is taken.
        for typed in (start[0], bad), (*start, bad):
            if len(clean.replies) > len(typed) and (bad != SURE_HIT or len(typed) > 2):
                driver = await learn_question_after(exam.console, driver, typed)
        after = driver._replace(opening=(*driver.opening, *start, bad))
        played = await exam.play(rest, after)
        shown = played.run, len(after.opening)
        if played.run.has_failed and not played.replies:
            faults.append(failure_of(played.run))
        elif not _plays_the_same(played, clean, len(start)):
            faults.append(failed("why.letter.costs", *shown, typed=bad))
    return faults[0] if faults else passed("why.letter", *shown)


def _plays_the_same(played: Played, clean: Played, skipped: int) -> bool:
    """Whether a game lasts as long as the clean one or, if neither ends, shows the same numbers."""
    if not played.replies or played.has_ended != clean.has_ended:
        return False
    if clean.has_ended:
        return len(played.replies) == len(clean.replies) - skipped
    return screen.numbers(played.replies[-1].text) == screen.numbers(clean.replies[-1].text)


async def _never_asks(exam: Exam, key: str) -> Finding:
    """The fail for a missing question, unless there is one whose purpose was not found."""
    driver, run = exam.driver, (await exam.play("")).run
    if any(len(screen.numbers(answer)) > 1 for answer in driver.opening):
        return unknown("why.two.numbers", run)
    if any([await takes_only_numbers(exam.console, driver, i) for i in driver.other_questions]):
        return unknown("why.number.unknown", run)
    return failed(key, run)


async def _asks_again(exam: Exam, at: int, good: str, bad_answers: tuple[str, ...]) -> Finding:
    """Give each bad answer to one question, and then a good one. The game must be that one's.

    The good one is not the usual one, which a program might have as its default.
    """
    driver = exam.driver.with_answer(at, good)
    driver = await probe(exam.console, driver) or driver
    routes = {bad: await _route_after(exam, driver, at, (bad,)) for bad in bad_answers}
    findings = [found for found in routes.values() if isinstance(found, Finding)]
    if findings:
        return findings[0]
    first = routes[bad_answers[0]]
    assert isinstance(first, Route)
    if len(first.asked) == len(driver.opening) - at:  # it asks again at once, so try two in a row
        for two in bad_answers[1:3], bad_answers[2:0:-1]:
            if isinstance(found := await _route_after(exam, driver, at, two), Finding):
                return found
    return passed("why.asks.again", first.run, typed=", ".join(bad_answers))


async def _route_after(
    exam: Exam, driver: Driver, at: int, bad: tuple[str, ...]
) -> Route | Finding:
    """The way from some bad answers to the right game, or the fail if there is none."""
    typed = (*driver.opening[:at], *bad)
    first = await resume(exam.console, driver, typed, other=driver.opening[at])
    if await _is_the_game(exam, driver, first, len(typed)):
        return first
    if None in first.asked:  # a new question, which may be a pause or "Try again?"
        i = len(typed) + first.asked.index(None)
        for other in "", *answers_to(exam.console, first.run, i)[:4]:
            route = await resume(exam.console, driver, typed, other)
            if await _is_the_game(exam, driver, route, len(typed)):
                return route

    run, is_asked_again = first.run, at in first.asked or None in first.asked
    if not is_asked_again and first.driver:  # play on, since it may break down only later
        await exam.play(SURE_HIT + exam.misses, first.driver)
    if run.has_failed:
        breakdown = exam.breakdown(run)
        if is_asked_again or not first.asked:
            return breakdown
    if not first.asked and run.ending == "ended":
        return failed("why.stops", run, typed=bad[-1])
    # If a game is lost before this question can have come again, it has used the bad answer.
    shown = len(typed) + len(list(takewhile(lambda i: i is not None and i > at, first.asked)))
    if _names_a_word(exam, run.screens[len(typed) : shown + 1]):
        return failed("why.takes", run, shown, typed=bad[-1])
    return failed("why.stuck" if is_asked_again else "why.takes", run, typed=bad[-1])


def _names_a_word(exam: Exam, screens: tuple[str, ...]) -> bool:
    """Whether a game is lost on one of some screens, as one with no guesses is."""
    return any(words_in(text, exam.driver.length) for text in screens)


async def _is_the_game(exam: Exam, driver: Driver, route: Route, start: int) -> bool:
    """Whether a route leads to the game that a driver's own answers start."""
    if not route.driver or _names_a_word(exam, route.run.screens[start:-1]):
        return False
    ours, theirs = [
        await exam.play(SURE_HIT + exam.misses, each) for each in (driver, route.driver)
    ]
    first_replies = ("".join(reply.text for reply in each.replies[:1]) for each in (ours, theirs))
    lengths = set(map(driver.board.length_in, first_replies))
    return len(lengths) == 1 and len(ours.replies) == len(theirs.replies)
