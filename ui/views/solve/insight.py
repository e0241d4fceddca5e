"""The side panel: what the computer makes of a puzzle."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine import Puzzle, built_in, phrase_chances, read_phrase
from engine.words.familiarity import decent
from ui.model.formats import capital, number, percent
from ui.model.helper import Chances
from ui.model.settings import Settings
from ui.platform import events, page
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import letters
from ui.widgets.bars import bar
from ui.work.background import compute
from ui.work.task_slot import TaskSlot

LETTERS_SHOWN = 8
FEW = 4  # letters, in the example
WORDS_SHOWN = 12
IN_A_PHRASE = 8  # candidates for each word
LEAST_CHANCE_SHOWN = 0.01
EXAMPLE = ("i_e __ea_", "ost")  # a phrase, and the wrong letters


class Insight:
    """Works out the chances for one word or phrase at a time, whichever mode it comes from."""

    def __init__(self) -> None:
        self._likeliest: Chances = []
        self._work = TaskSlot()
        events.on("#all-words", "toggle", self._draw_all_words)

    def show(
        self, puzzles: Sequence[Puzzle], then: Callable[[Chances], None] = lambda _: None
    ) -> None:
        """Show the letters and the candidates for a word or a phrase, or for none an example.

        `then` gets the letters with their chances, unless other puzzles have come meanwhile.
        """
        self._work.start(self._show(puzzles, then))

    async def _show(self, puzzles: Sequence[Puzzle], then: Callable[[Chances], None]) -> None:
        if not puzzles:
            then([])
        shown = puzzles or await compute(_example)
        chances = await compute(partial(phrase_chances, shown))
        candidates = [shown[0].likeliest()]
        for puzzle in shown[1:]:
            await asyncio.sleep(0)  # a word with many blanks takes a while, so let a key through
            candidates.append(puzzle.likeliest())
        self._likeliest = candidates[0] if len(shown) == 1 else []
        page.draw(
            show("#insight-example", not puzzles),
            show("#word-part", len(shown) == 1),
            *_letters(
                chances[: LETTERS_SHOWN if puzzles else FEW],
                shown[0].words.alphabet,
                by_spelling=not any(candidates),
            ),
            *_words(self._likeliest),
            change("#phrase-words", _phrase(shown, candidates)),
            show("#insight"),
        )
        self._draw_all_words()
        if puzzles:
            then(chances)

    def _draw_all_words(self) -> None:
        """The whole list is long, so it is drawn only while it is unfolded."""
        shown = self._likeliest if page.exists("#all-words[open]") else []
        page.draw(change("#every-word", [" ".join(sorted(decent(word) for word, _ in shown))]))


def _letters(chances: Chances, alphabet: str, by_spelling: bool) -> Iterator[Change]:
    rows = [
        make("li", make("b", capital(letter, alphabet)), bar(chance), make("span", percent(chance)))
        for letter, chance in chances
    ]
    yield change("#ranked-letters", rows)
    yield show("#letters-part", bool(rows))
    yield say("#letters-note", Phrase("insight.spelling" if by_spelling else "insight.weighted"))


def _words(likeliest: Chances) -> Iterator[Change]:
    count = len(likeliest)
    yield change("#likeliest", _items(likeliest[:WORDS_SHOWN]))
    yield say("#words-count", Phrase("insight.count", n=number(count)))
    yield change("#words-count", data_value=str(count))
    yield show("#all-words", count > WORDS_SHOWN)


def _phrase(puzzles: Sequence[Puzzle], candidates: list[Chances]) -> list[Node]:
    """Each word of a phrase with its likeliest candidates. A single word has no such list."""
    if len(puzzles) == 1:
        return []
    rows = []
    for puzzle, likeliest in zip(puzzles, candidates, strict=True):
        count = make("span", Phrase("helper.fits", n=number(len(likeliest))), class_="soft small")
        words = make("ol", *_items(likeliest[:IN_A_PHRASE]), class_="likeliest", translate="no")
        rows.append(make("li", make("p", letters.small(puzzle.spelled), count), words))
    return rows


def _items(likeliest: Chances) -> list[Node]:
    items = []
    for word, chance in likeliest:
        figure = f" {percent(chance)}" if chance >= LEAST_CHANCE_SHOWN else ""
        items.append(make("li", make("b", decent(word)), figure))
    return items


def _example() -> Sequence[Puzzle]:
    return read_phrase(built_in(Settings.words), *EXAMPLE)
