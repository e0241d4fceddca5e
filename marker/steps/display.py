"""The steps about what is shown on each turn: `board` and `count`."""

import re
from collections import Counter
from collections.abc import Iterator

from marker import screen
from marker.dictionary import MISSES, SCRIPTS, SURE_HIT
from marker.driver import YES, Driver, choices_offered, probe
from marker.finding import Finding, failed, passed, unknown
from marker.games import Played, PlayedTurn
from marker.setting_up import other_questions
from marker.steps.exam import Exam


async def board(exam: Exam) -> Finding:
    """Check that each turn shows the pattern, the guesses left and the letters tried."""
    played = await exam.play(MISSES[:2] + SURE_HIT + MISSES[2:])
    turns = _open_turns(played)[:7]
    if len(turns) < 2:
        return unknown("why.hidden", played.run)
    for turn in turns:
        if not turn.shown:
            return failed("why.no.pattern", played.run, turn.answers)
    for turn in turns[1:]:
        if not _shows_letters(turn):
            return failed("why.no.letters", played.run, turn.answers)
    allowance, asked = await exam.allowance(), exam.driver.guesses
    allowances = {allowance.guesses if allowance else None, asked}
    if any(_shows_guesses_left(turns, guesses) for guesses in allowances if guesses):
        return passed("why.board", played.run, turns[-1].answers)
    if not allowance or not allowance.cost or asked not in (None, allowance.guesses):
        return unknown("why.hidden", played.run)  # the right number is not known
    if _drawing_in(turns[0].text) != _drawing_in(turns[1].text):
        return unknown("why.drawing", played.run)
    return failed("why.no.left", played.run, turns[-1].answers)


async def count(exam: Exam) -> Finding:
    """Check that the program offers to show how many words fit, and that the number is right."""
    run = (await exam.play(MISSES)).run
    if not other_questions(exam.driver):
        return failed("why.no.count.question", run, len(exam.driver.opening))
    tries = []
    for tried in dict.fromkeys(_yes_variants(exam.driver, run.screens)):
        if driver := await probe(exam.console, tried):
            tries.append(await _counts(exam, driver))
            if tries[-1][1].verdict == "pass":
                return tries[-1][1]
    if exam.has_failed("truthful", "largest"):  # then its own list is not the one that fits
        return unknown("why.hidden", run)
    _, finding = max(tries, key=lambda pair: pair[0])
    return finding


def _drawing_in(text: str) -> list[str]:
    """The lines that belong to a drawing, such as a gallows."""
    return re.findall(r"(?m)^[\W_oO0]*[|/\\│║][\W_oO0]*$", text)


def _open_turns(played: Played) -> list[PlayedTurn]:
    """The turns after which the game went on, so that there was a board to show."""
    going_on = played.turns[: len(played.texts) - played.has_ended]
    return [turn for turn in going_on if turn.after and turn.after.status == "playing"]


def _shows_letters(turn: PlayedTurn) -> bool:
    """Whether the earlier misses are listed, or are all that a list of the alphabet lacks."""
    missed, tried = set(turn.before.misses), {*turn.before.guessed, turn.letter}
    words = screen.words(turn.text)
    listed = {letter for word in words if set(word) <= tried for letter in word}
    left = {letter for word in words if len(word) == 1 or len(word) > 12 for letter in word}
    return missed <= listed or (len(left) > 12 and not missed & left)


def _shows_guesses_left(turns: list[PlayedTurn], allowance: int) -> bool:
    """Whether every turn shows the guesses left: as a number, "3 of 9" or a row of symbols."""

    def shows(turn: PlayedTurn, used: int) -> bool:
        numbers, left = screen.numbers(turn.text), allowance - used
        symbols = Counter(re.findall(r"[^\w\s\x00-\x7f]|[*#]", turn.text))
        is_fraction = allowance in numbers and (used in numbers or used + 1 in numbers)
        return left in numbers or is_fraction or left in symbols.values()

    games = [(turn, turn.after) for turn in turns if turn.after]
    every = all(shows(turn, len(game.guessed)) for turn, game in games)
    return every or all(shows(turn, len(game.misses)) for turn, game in games)


def _yes_variants(driver: Driver, screens: tuple[str, ...]) -> Iterator[Driver]:
    """The driver, and copies that give each form of "yes" to each of its other questions."""
    yield driver
    for i in other_questions(driver):
        for yes in *YES, *choices_offered(screens[i])[:2]:
            yield driver.with_answer(i, yes)


async def _counts(exam: Exam, driver: Driver) -> tuple[int, Finding]:
    """Check the word counts in three games. Return how many were right, and the finding."""
    right = 0
    for script in SCRIPTS[:3]:
        played = await exam.play(script, driver)
        for turn in _open_turns(played):
            if turn.after and turn.after.count not in screen.numbers(turn.text):
                return right, failed(
                    "why.wrong.count", played.run, turn.answers, n=turn.after.count
                )
            right += 1
    if right < len(SCRIPTS[:3]):
        return right, unknown("why.unread")
    return right, passed("why.count", played.run, played.turns[-1].answers, n=right)
