"""Find, by trial, the answers that start a program's game. No word of its prompts is relied on.

A question is known by its *place*: the lines of the program that were running when it was asked.
A game has started once typing the letter that is in every word makes a pattern show it.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.index import masked
from marker import screen
from marker.console import CallSite, Console, Launch, ProgramRun
from marker.dictionary import MISSES, PLAYED_LENGTHS, SURE_HIT, WORDS

LENGTH, OTHER_LENGTH = "5", "6"
GUESSES = "9"  # enough for every letter of the dictionary's words, at that length
YES = ("y", "1", "Y", "yes", "是")
LIKELY = (LENGTH, *YES, "", "easy", "10", "2", "n", "dictionary.txt")
PROBE = SURE_HIT + MISSES[0] + "k"
FIRST_HITS = {masked(word, SURE_HIT) for word in WORDS if SURE_HIT in word[:4]}
BLANK_ROW = re.compile(r"(?<![_*−-])([_*−-])(?: ?\1|', '\1){1,28}(?! ?\1)")
MOST_QUESTIONS = 20  # that are explored, counting each place that asks one again
SEEDS = 16  # for a program that draws a length for itself


class WayIn(NamedTuple):
    """How to play one program."""

    launch: Launch
    opening: tuple[str, ...]  # the answers that come before the first letter
    between: tuple[str, ...] = ()  # and those that come after each letter
    length: int = 0
    blank: str = ""  # what its patterns have for a blank
    decoys: int = 0  # blank rows that it prints on every turn, which are no pattern
    turn_places: tuple[CallSite, ...] = ()  # where it asks while a game goes on
    prompt: str = ""  # for a letter
    length_at: int | None = None  # which of the opening answers is the length, if any
    guesses_at: int | None = None

    @property
    def guesses(self) -> int | None:
        """The allowance that it is given, if it asks for one."""
        return None if self.guesses_at is None else int(self.opening[self.guesses_at])

    def answers(self, letters: Iterable[str]) -> tuple[str, ...]:
        """All that is to be typed, in order to play some letters."""
        return (*self.opening, *(text for letter in letters for text in (letter, *self.between)))

    def typed(self, letters: int) -> int:
        """How many answers it takes to play so many letters."""
        return len(self.opening) + letters * (1 + len(self.between))

    def answering(self, i: int, answer: str) -> "WayIn":
        """The same way in, with another answer to one of the opening questions."""
        opening = (*self.opening[:i], answer, *self.opening[i + 1 :])
        is_asked_each_turn = self.between == self.opening[i:]
        return self._replace(
            opening=opening, between=opening[i:] if is_asked_each_turn else self.between
        )

    def is_playing_at(self, run: ProgramRun, i: int) -> bool:
        """Whether question i is one of a game in progress.

        Recursion adds lines to a place, and an endgame may ask in the same words from another.
        """
        if not (place := run.place(i)):
            return False
        is_worded_so = len(self.prompt) > 3 and prompt_of(run.screens[i]) == self.prompt
        return is_worded_so or any(known <= place for known in self.turn_places)


async def probed(console: Console, way: WayIn) -> WayIn | None:
    """The same way in, with what its patterns look like, or None if no game starts."""
    run, start = await console.run(way.launch, way.answers(PROBE)), len(way.opening)
    for text in run.screens[start + 1 : start + 3]:
        if row := _first_hit(text):
            length = len(row.pattern)
            blank_rows = screen.rows(text, length, SURE_HIT, row.blank)
            decoys = sum(SURE_HIT not in each.pattern for each in blank_rows)
            places = run.places[start : start + 2 * (1 + len(way.between)) + 1]
            way = way._replace(length=length, blank=row.blank, decoys=decoys)
            return way._replace(turn_places=places, prompt=prompt_of(run.screens[start]))
    return None


async def search(console: Console, launch: Launch, before: tuple[str, ...] = ()) -> WayIn | None:
    """Try likely answers to each new question in turn, going deeper whenever one leads on.

    `before` is the answers that have played an earlier game, if there has been one.
    """
    seen: set[tuple[CallSite, str]] = set()

    async def from_here(opening: tuple[str, ...]) -> WayIn | None:
        run = await console.run(launch, WayIn(launch, opening).answers(PROBE))
        if not (place := run.place(len(opening))):
            return None
        text = run.screens[len(opening)]
        question = place, prompt_of(text)
        if question in seen or len(seen) >= MOST_QUESTIONS:
            return None
        seen.add(question)
        for other in [launch] if before else _launches(launch, run, len(opening)):
            if way := await probed(console, WayIn(other, opening)):
                return way
        for answer in dict.fromkeys([*LIKELY, *offered_in(text)]):
            if way := await from_here((*opening, answer)):
                return way
        return None

    way = await from_here(before)
    return await _shortened(console, way, len(before)) if way else None


async def with_pauses(console: Console, way: WayIn) -> WayIn:
    """The way in, with the answers to whatever is asked between one letter and the next."""
    start = len(way.opening)
    for between in dict.fromkeys([(), way.opening[-1:], ("",), ("n",), ("1",), ("", "")]):
        tried = way._replace(between=between)
        run, step = await console.run(way.launch, tried.answers(PROBE)), 1 + len(between)
        if all(run.place(start) <= run.place(start + turn * step) for turn in (1, 2)):
            return await probed(console, tried) or way
    return way


def other_seeds(launch: Launch) -> list[Launch]:
    """The same launch, with other luck."""
    return [launch._replace(seed=launch.seed + more) for more in range(1, SEEDS)]


def prompt_of(text: str) -> str:
    """The words at the end of a screen, without the numbers and lone letters that may change."""
    last_line = text.strip().rpartition("\n")[2]
    return "".join(re.findall(r"[^\W\d_]{2,}", last_line))[-24:]


def offered_in(text: str) -> list[str]:
    """Short words that a screen sets apart as choices, as in (j/n), 'start' or [P]lay."""
    marked = re.findall(r"""(?<=[(\[/'"“（【])\s*(\w{1,8})\s*(?=[)\]/'"”）】])""", text[-300:])
    listed = re.findall(r"(?m)^\W*(\w{1,8}) ?[-.:)=、：]", text[-300:])
    return [*marked, *listed][:6]


def _launches(launch: Launch, run: ProgramRun, start: int) -> Iterator[Launch]:
    """If a board shows but no letter does, it may want capitals, or have drawn an odd length."""
    yield launch
    later = screen.plain("".join(run.screens[start : start + 3]))
    if BLANK_ROW.search(later) and run.place(start + 1):
        yield launch._replace(capitals=True)
        yield from other_seeds(launch)


def _first_hit(text: str) -> screen.PatternRow | None:
    """The longest row that shows the sure hit in places where some word has it."""
    if SURE_HIT not in screen.plain(text):
        return None
    for length in reversed(PLAYED_LENGTHS):
        for row in screen.rows(text, length, SURE_HIT):
            if row.pattern in FIRST_HITS:
                return row
    return None


async def _shortened(console: Console, way: WayIn, start: int) -> WayIn:
    """The way in, without the answers that were only refused."""
    for i in reversed(range(start, len(way.opening))):
        shorter = way._replace(opening=way.opening[:i] + way.opening[i + 1 :])
        run = await console.run(way.launch, shorter.answers(PROBE))
        if run.place(len(shorter.opening)) <= way.turn_places[0]:
            way = await probed(console, shorter) or way
    return way
