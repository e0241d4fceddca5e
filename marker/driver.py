"""Find, by trial, the answers that start a program's game. No word of its prompts is relied on.

A question is known by its *call site*: the program's lines that were running when it was asked.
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
MOST_QUESTIONS = 20  # that are explored, counting each call site
SEEDS = 16  # for a program that picks the word length at random


class Driver(NamedTuple):
    """How to play one program: its launch, the answers it needs, and how its patterns look."""

    launch: Launch
    opening: tuple[str, ...]  # the answers that come before the first letter
    between: tuple[str, ...] = ()  # and those that come after each letter
    length: int = 0
    blank: str = ""  # the character that its patterns use for a blank
    decoys: int = 0  # blank rows that it prints on every turn, which are no pattern
    turn_call_sites: tuple[CallSite, ...] = ()  # where it asks while a game goes on
    prompt: str = ""  # for a letter
    length_at: int | None = None  # which of the opening answers is the length, if any
    guesses_at: int | None = None

    @property
    def guesses(self) -> int | None:
        """The number of guesses in the opening answers, if the program asks for one."""
        return None if self.guesses_at is None else int(self.opening[self.guesses_at])

    def answers(self, letters: Iterable[str]) -> tuple[str, ...]:
        """Every answer to type in order to start a game and guess these letters."""
        return (*self.opening, *(text for letter in letters for text in (letter, *self.between)))

    def typed(self, letters: int) -> int:
        """How many answers it takes to play so many letters."""
        return len(self.opening) + letters * (1 + len(self.between))

    def with_answer(self, i: int, answer: str) -> "Driver":
        """A copy of the driver, with another answer to opening question i."""
        opening = (*self.opening[:i], answer, *self.opening[i + 1 :])
        is_asked_each_turn = self.between == self.opening[i:]
        return self._replace(
            opening=opening, between=opening[i:] if is_asked_each_turn else self.between
        )

    def is_playing_at(self, run: ProgramRun, i: int) -> bool:
        """Whether question i is one of a game in progress.

        Recursion adds lines to a call site, and an endgame may use the same prompt at another.
        """
        if not (call_site := run.call_site(i)):
            return False
        has_same_prompt = len(self.prompt) > 3 and prompt_of(run.screens[i]) == self.prompt
        return has_same_prompt or any(known <= call_site for known in self.turn_call_sites)


async def probe(console: Console, driver: Driver) -> Driver | None:
    """Try a driver. Return it with the patterns' format filled in, or None if no game starts."""
    run, start = await console.run(driver.launch, driver.answers(PROBE)), len(driver.opening)
    for text in run.screens[start + 1 : start + 3]:
        if row := _first_hit(text):
            length = len(row.pattern)
            blank_rows = screen.rows(text, length, SURE_HIT, row.blank)
            decoys = sum(SURE_HIT not in each.pattern for each in blank_rows)
            call_sites = run.call_sites[start : start + 2 * (1 + len(driver.between)) + 1]
            driver = driver._replace(length=length, blank=row.blank, decoys=decoys)
            return driver._replace(turn_call_sites=call_sites, prompt=prompt_of(run.screens[start]))
    return None


async def search(console: Console, launch: Launch, before: tuple[str, ...] = ()) -> Driver | None:
    """Try likely answers to each new question in turn, going deeper whenever one leads on.

    `before` is the answers that have played an earlier game, if there has been one.
    """
    seen: set[tuple[CallSite, str]] = set()

    async def from_here(opening: tuple[str, ...]) -> Driver | None:
        run = await console.run(launch, Driver(launch, opening).answers(PROBE))
        if not (call_site := run.call_site(len(opening))):
            return None
        text = run.screens[len(opening)]
        question = call_site, prompt_of(text)
        if question in seen or len(seen) >= MOST_QUESTIONS:
            return None
        seen.add(question)
        for other in [launch] if before else _launches_to_try(launch, run, len(opening)):
            if driver := await probe(console, Driver(other, opening)):
                return driver
        for answer in dict.fromkeys([*LIKELY, *choices_offered(text)]):
            if driver := await from_here((*opening, answer)):
                return driver
        return None

    driver = await from_here(before)
    return await _without_refused_answers(console, driver, len(before)) if driver else None


async def with_pauses(console: Console, driver: Driver) -> Driver:
    """The driver, with answers added for any questions between one letter and the next."""
    start = len(driver.opening)
    for between in dict.fromkeys([(), driver.opening[-1:], ("",), ("n",), ("1",), ("", "")]):
        tried = driver._replace(between=between)
        run, step = await console.run(driver.launch, tried.answers(PROBE)), 1 + len(between)
        if all(run.call_site(start) <= run.call_site(start + turn * step) for turn in (1, 2)):
            return await probe(console, tried) or driver
    return driver


def other_seeds(launch: Launch) -> list[Launch]:
    """Copies of the launch with different random seeds."""
    return [launch._replace(seed=launch.seed + more) for more in range(1, SEEDS)]


def prompt_of(text: str) -> str:
    """The words at the end of a screen, without the numbers and lone letters that may change."""
    last_line = text.strip().rpartition("\n")[2]
    return "".join(re.findall(r"[^\W\d_]{2,}", last_line))[-24:]


def choices_offered(text: str) -> list[str]:
    """The choices that a screen seems to offer, as in (j/n), 'start' or [P]lay."""
    marked = re.findall(r"""(?<=[(\[/'"“（【])\s*(\w{1,8})\s*(?=[)\]/'"”）】])""", text[-300:])
    listed = re.findall(r"(?m)^\W*(\w{1,8}) ?[-.:)=、：]", text[-300:])
    return [*marked, *listed][:6]


def _launches_to_try(launch: Launch, run: ProgramRun, start: int) -> Iterator[Launch]:
    """The launch and, if it shows only blanks, copies with uppercase words or other seeds."""
    yield launch
    later = screen.normalise("".join(run.screens[start : start + 3]))
    if BLANK_ROW.search(later) and run.call_site(start + 1):
        yield launch._replace(capitals=True)
        yield from other_seeds(launch)


def _first_hit(text: str) -> screen.PatternRow | None:
    """The longest pattern in a text that is a possible response to guessing `SURE_HIT`."""
    if SURE_HIT not in screen.normalise(text):
        return None
    for length in reversed(PLAYED_LENGTHS):
        for row in screen.rows(text, length, SURE_HIT):
            if row.pattern in FIRST_HITS:
                return row
    return None


async def _without_refused_answers(console: Console, driver: Driver, start: int) -> Driver:
    """The driver without the opening answers that the program rejected."""
    for i in reversed(range(start, len(driver.opening))):
        shorter = driver._replace(opening=driver.opening[:i] + driver.opening[i + 1 :])
        run = await console.run(driver.launch, shorter.answers(PROBE))
        if run.call_site(len(shorter.opening)) <= driver.turn_call_sites[0]:
            driver = await probe(console, shorter) or driver
    return driver
