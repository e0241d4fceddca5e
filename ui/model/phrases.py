"""What the page says about a game, or about something that was typed."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine import (
    BLANK,
    LEVELS,
    LONGEST_WORD,
    AlreadyGuessed,
    BadInput,
    Contradiction,
    Game,
    NotALetter,
)
from engine.deals.daily import puzzle_number
from engine.words.alphabets import DOTLESS_I
from engine.words.entries import MARKS
from engine.words.familiarity import offensive
from ui.model.formats import capital, number
from ui.model.settings import Settings
from ui.platform.phrase import Phrase

HYPHEN = "‐"  # a phrase's own, since "-" is a blank


class StatusLine(NamedTuple):
    """The content of a status line."""

    said: Sequence[Phrase] = ()
    is_bad: bool = False  # it is an error that the user has to correct
    spoken: Sequence[Phrase] = ()  # added for screen readers only


def complaint(phrase: Phrase) -> StatusLine:
    """A status line that shows an error."""
    return StatusLine([phrase], is_bad=True)


def title(settings: Settings) -> Phrase:
    """What is being played: a daily puzzle, a level, or else a game against some opponent."""
    if settings.level:
        return Phrase("ladder.level", n=str(settings.level))
    if not settings.daily:
        return Phrase(f"host.{settings.host}")
    return Phrase("daily.named", label=puzzle_label(date.fromisoformat(settings.daily)))


def puzzle_label(day: date) -> Phrase:
    """A daily puzzle's number or, if it has none, its date."""
    if puzzle := puzzle_number(day):
        return Phrase("daily.number", n=str(puzzle))
    return Phrase("daily.date", date=str(day))


def lesson(level: int) -> Phrase:
    """The one thing that a level of the ladder teaches."""
    name = LEVELS[level - 1].name
    return Phrase(f"level.{name}")


def score(game: Game, spent: int) -> Phrase:
    """A score in guesses or, under the classic rule, in misses."""
    return Phrase(f"score.{game.rules.cost}", n=number(spent))


def left(game: Game) -> Phrase:
    """For a screen reader, how many guesses or misses a game has left."""
    return Phrase(f"spoken.left.{game.rules.cost}", n=number(game.left))


def reply(game: Game) -> Phrase:
    """The host's answer to the last guess, or an invitation to make the first."""
    if not game.guessed:
        return Phrase(f"guess.first.{game.rules.cost}")
    letter = game.guessed[-1]
    times = game.keyed.count(letter)
    if not times:
        key = "guess.miss"
    elif game.status == "lost":
        key = "guess.last"
    else:
        key = "guess.hit"
    return Phrase(key, letter=capital(letter, game.words.alphabet), n=str(times))


def refusal(game: Game, error: BadInput) -> Phrase:
    """The error message for a repeated or invalid guess."""
    alphabet = game.words.alphabet
    if isinstance(error, AlreadyGuessed):
        return Phrase("guess.tried", letter=capital(error.letter, alphabet))
    first, last = capital(alphabet[0], alphabet), capital(alphabet[-1], alphabet)
    return Phrase("guess.invalid", first=first, last=last)


def bad_text(error: BadInput, stray_key: str, alphabet: str) -> Phrase:
    """The error for a typed word or pattern. `stray_key` is the phrase for a non-letter."""
    if isinstance(error, Contradiction):
        return Phrase("helper.contradiction", letter=capital(error.letter, alphabet))
    if isinstance(error, NotALetter):
        first, last = capital(alphabet[0], alphabet), capital(alphabet[-1], alphabet)
        return Phrase(stray_key, stray=str(error.text), first=first, last=last)
    return Phrase("solve.long", most=str(LONGEST_WORD))


def spelled(pattern: str, key: str = "spoken.word") -> Phrase:
    """A pattern as a screen reader should say it: "2 blanks, E, blank"."""
    parts = [
        Phrase("spoken.blanks", n=str(len(part))) if BLANK in part else spoken_letter(part)
        for part in re.findall(f"{BLANK}+|\\S", pattern)
    ]
    letters = [char for char in pattern if char == BLANK or char not in MARKS + HYPHEN]
    return Phrase(key, n=str(len(letters)), parts=parts)


def spoken_letter(letter: str) -> str:
    """A letter for a screen reader. Turkish ı stays lowercase, or it would sound like i."""
    return letter if letter == DOTLESS_I else capital(letter, alphabet="")


def named_word(game: Game) -> str | None:
    """The answer of a finished game. An offensive one has * for each letter not found."""
    if game.answer in offensive():
        return game.pattern.replace(BLANK, "*")
    return game.answer


def list_size(words: int, phrases: int) -> Phrase:
    """How many single words and phrases a list has."""
    of_words, of_phrases = (
        Phrase("xray.count", n=number(words)),
        Phrase("lists.phrases", n=number(phrases)),
    )
    if words and phrases:
        return Phrase("lists.both", words=of_words, phrases=of_phrases)
    return of_phrases if phrases else of_words


def sentences(said: Sequence[Phrase]) -> list[Phrase]:
    """Some sentences with a space between them, in the languages that use one."""
    spaced = []
    for sentence in said:
        spaced += [Phrase("spoken.gap"), sentence]
    return spaced[1:]
