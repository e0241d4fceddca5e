"""The step about what is shown on each turn: `board`.

Where it cannot read something, it plays again with only that thing changed, to see if it is there.
"""

import re
from collections import Counter

from marker import screen
from marker.dictionary import SURE_HIT
from marker.finding import Finding, passed, unknown
from marker.games import Played, PlayedTurn
from marker.steps.exam import Exam, missing_from

MOST_MISSES = 6  # in the game whose turns are read


async def board(exam: Exam) -> Finding:
    """Check that each turn shows the pattern, the guesses left and the letters tried."""
    n = min(MOST_MISSES, len(exam.misses) // 2)
    letters, spare = exam.misses[:2] + SURE_HIT + exam.misses[2:n], exam.misses[n : 2 * n]
    played = await exam.play(letters)
    if len(played.open_turns) < 2:
        return unknown("why.hidden", played.run)
    doubts = [
        _without_pattern(played, exam.driver.length),
        await _without_letters(exam, played, letters, spare),
        await _without_guesses_left(exam, played, letters),
    ]
    found = sorted(filter(None, doubts), key=lambda finding: finding.verdict != "fail")
    return (
        found[0] if found else passed("why.board", played.run, played.open_turns[-1].reply.answers)
    )


def _without_pattern(played: Played, length: int) -> Finding | None:
    for turn in played.open_turns:
        if turn.shown:
            continue
        # Before the first hit it may draw its blanks in some other way.
        blanks = rf"(?<!\S)([^\sa-z\d]{{1,3}})(?: ?\1){{{length - 1}}}(?! ?\1)"
        if SURE_HIT not in turn.before.guessed and re.search(
            blanks, screen.normalise(turn.reply.text)
        ):
            return unknown("why.unread", played.run)
        return missing_from("why.no.pattern", played.run, turn.reply.answers)
    return None


async def _without_letters(exam: Exam, played: Played, letters: str, spare: str) -> Finding | None:
    """Play again with other misses. A screen that has the letters tried must follow the change."""
    other = await exam.play(spare[:2] + SURE_HIT + spare[2:])
    pairs = list(zip(played.open_turns, other.open_turns, strict=False))[1:]
    unread = [turn for turn, twin in pairs if not _shows_misses(turn, twin)]
    if pairs and not unread:
        return None
    for turn in unread[:1]:
        for letter in turn.before.misses:
            run = (await exam.play(letters.replace(letter, spare[0]))).run
            if run.screens[turn.reply.answers : turn.reply.answers + 1] == (turn.reply.text,):
                return missing_from("why.no.letters", played.run, turn.reply.answers)
    return unknown("why.letters.unsure", played.run)


def _shows_misses(turn: PlayedTurn, twin: PlayedTurn) -> bool:
    """Whether each earlier miss stands in other places than in a game without it.

    So it may be added to a list, taken from an alphabet, bracketed, or turned into a capital.
    """

    def places(text: str, letter: str) -> list[tuple[int, str]]:
        lines = enumerate(f" {''.join(line.split())} " for line in text.splitlines())
        return [
            (i, line[at - 1 : at + 2])  # with its neighbours
            for i, line in lines
            for at, each in enumerate(line)
            if each.lower() == letter
        ]

    ours, theirs = turn.reply.text, twin.reply.text
    return all(places(ours, letter) != places(theirs, letter) for letter in turn.before.misses)


async def _without_guesses_left(exam: Exam, played: Played, letters: str) -> Finding | None:
    turns, driver = played.open_turns, exam.driver
    allowance, asked = await exam.allowance(), driver.guesses
    allowances = {allowance.guesses if allowance else None, asked}
    if any(_shows_guesses_left(turns, guesses) for guesses in allowances if guesses):
        return None
    misses = [turn for turn in turns if turn.reply.letter != SURE_HIT]
    if exam.cost == "miss" and allowance and _shows_guesses_left(misses, allowance.guesses):
        return unknown("why.left.after.misses", played.run)
    if driver.guesses_at is not None:
        other = await exam.play(
            letters, driver.with_answer(driver.guesses_at, driver.other_guesses)
        )
        if other.replies and other.replies[0].text == turns[0].reply.text:
            return missing_from("why.no.left", played.run, turns[0].reply.answers)
    if not allowance or not allowance.costs or asked not in (None, allowance.guesses):
        return unknown("why.hidden", played.run)  # the right number is not known
    if _marks_in(turns[0]) != _marks_in(turns[1]):
        return unknown("why.drawing", played.run)
    return missing_from("why.no.left", played.run, turns[-1].reply.answers)


def _marks_in(turn: PlayedTurn) -> str:
    """A turn's text without its numbers and its lists of letters. A drawing or "six" is left."""
    guessed = "".join((*turn.before.guessed, turn.reply.letter))
    letters = rf"(?<![a-z])[{guessed}]+(?![a-z])['\"]?(?:[,、]? ?['\"]?)"
    return re.sub(rf"{letters}|\d+|\s", "", screen.normalise(turn.reply.text))


def _shows_guesses_left(turns: list[PlayedTurn], allowance: int) -> bool:
    """Whether every turn shows the guesses left: as a number, "3 of 9" or a row of symbols."""

    def shows(turn: PlayedTurn, used: int) -> bool:
        numbers, left = screen.numbers(turn.reply.text), allowance - used
        symbols = Counter(re.findall(r"[^\w\s]", turn.reply.text))
        is_fraction = allowance in numbers and (used in numbers or used + 1 in numbers)
        return left in numbers or is_fraction or left in symbols.values()

    games = [(turn, turn.after) for turn in turns if turn.after]
    every = all(shows(turn, len(game.guessed)) for turn, game in games)
    return every or all(shows(turn, len(game.misses)) for turn, game in games)
