"""What the page says, as keys into static/locales/ with the values that fill them in."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from engine import BLANK, LONGEST_WORD, AlreadyGuessed, BadInput, Contradiction, Game, NotALetter
from engine.familiarity import offensive

LONGEST_QUOTE = 40
LONGEST_NUMBER = 7  # digits; a longer one is written as a power of ten
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Phrase:
    """Something to say, in whichever language the page is in."""

    def __init__(self, key: str, /, **values: str | Phrase | Sequence[str | Phrase]) -> None:
        self.key, self.values = key, values


def reply(game: Game) -> Phrase:
    """The host's answer to the last guess, or an invitation to make the first."""
    if not game.guessed:
        return Phrase(f"guess.first.{game.rules.cost}")
    letter = game.guessed[-1]
    times = game.pattern.count(letter)
    kind = "miss" if not times else "last" if game.status == "lost" else "hit"
    return Phrase(f"guess.{kind}", letter=capital(letter), n=str(times))


def refusal(game: Game, error: BadInput) -> Phrase:
    """What to type instead of a guess that the game turned down."""
    if isinstance(error, AlreadyGuessed):
        return Phrase("guess.tried", letter=capital(error.letter))
    alphabet = game.words.alphabet
    return Phrase("guess.invalid", first=capital(alphabet[0]), last=capital(alphabet[-1]))


def advice(game: Game, letter: str, sure: bool | None) -> Phrase:
    """A hint, and why. `sure` is None if the search has not yet proved it either way."""
    share = 1 - game.families(letter).get(game.pattern, 0) / game.count
    kind = ("sure" if sure else "unsure") + (".all" if share == 1 else "")
    kind = "unproved" if sure is None else kind
    return Phrase(f"hint.{kind}", letter=capital(letter), share=percent(share))


def bad_text(error: BadInput, stray_key: str) -> Phrase:
    """What is wrong with a typed word or pattern."""
    if isinstance(error, Contradiction):
        return Phrase("helper.contradiction", letter=capital(error.letter))
    if isinstance(error, NotALetter):
        first, last = capital(error.alphabet[0]), capital(error.alphabet[-1])
        return Phrase(stray_key, stray=str(error.text), first=first, last=last)
    return Phrase("solve.long", most=str(LONGEST_WORD))


def spelled(pattern: str, key: str = "spoken.word") -> Phrase:
    """A pattern as a screen reader should say it: "2 blanks, E, blank"."""
    parts = [
        Phrase("spoken.blanks", n=str(len(part))) if BLANK in part else capital(part)
        for part in re.findall(f"{BLANK}+|.", pattern)
    ]
    return Phrase(key, n=str(len(pattern)), parts=parts)


def position(game: Game, with_count: bool) -> list[Phrase | str]:
    """All that a sighted player takes in at a glance after a guess."""
    if word := named_word(game):
        return [Phrase(f"spoken.{game.status}", word=word)]
    count: list[Phrase | str] = [" ", Phrase("spoken.count", n=number(game.count))]
    left = Phrase("spoken.left", n=number(game.left))
    return [spelled(game.pattern), left, *(count if with_count else [])]


def named_word(game: Game) -> str | None:
    """The word at the end. An offensive one shows no more letters than the player has found."""
    if game.answer in offensive():
        return game.pattern.replace(BLANK, "*")
    return game.answer


def sentences(said: Sequence[Phrase]) -> list[Phrase]:
    """With a space between them, in the languages that use one."""
    return [part for phrase in said for part in (Phrase("spoken.gap"), phrase)][1:]


def capital(letter: str) -> str:
    """A letter as the keys show it. In capitals, ß would look like two other letters."""
    return letter.upper() if len(letter.upper()) == 1 else letter


def number(value: int) -> str:
    """A number that fits on a phone, however large it is.

    >>> number(1_000_000), number(10**30 - 1)
    ('1,000,000', '9.99×10²⁹')
    """
    digits = str(value)
    if len(digits) <= LONGEST_NUMBER:
        return f"{value:,}"
    return f"{digits[0]}.{digits[1:3]}×10{str(len(digits) - 1).translate(SUPERSCRIPTS)}"


def percent(share: float) -> str:
    """A share that is never rounded to a certainty.

    >>> percent(0.001), percent(0.5), percent(0.999), percent(1)
    ('<1%', '50%', '>99%', '100%')
    """
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def share(value: float) -> str:
    """As `percent`, but to a tenth.

    >>> share(0.5), share(0.99996), share(0.00001), share(1)
    ('50.0%', '>99.9%', '<0.1%', '100.0%')
    """
    return "<0.1%" if 0 < value < 0.0005 else ">99.9%" if 0.9995 <= value < 1 else f"{value:.1%}"


def spans(numbers: Sequence[int]) -> list[str]:
    """Sorted numbers, with each run of three or more shortened.

    >>> spans([2, 3, 4, 5, 31, 32])
    ['2–5', '31', '32']
    """
    parts = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [str(value) for _, value in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return parts


def quote(text: str) -> str:
    """A user's text, cut short enough to sit in a notice."""
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
