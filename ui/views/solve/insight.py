"""The side panel, which shows a puzzle's likeliest letters and words."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine import Puzzle, built_in, phrase_chances, read_phrase
from engine.words.familiarity import censored
from ui.model.formats import capital, number, percent
from ui.model.helper import Chances
from ui.model.settings import Settings
from ui.platform import page
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import letters
from ui.widgets.bars import bar
from ui.work.background import compute
from ui.work.task_slot import TaskSlot

LETTERS_SHOWN = 8
LETTERS_SHOWN_IN_THE_EXAMPLE = 4
WORDS_SHOWN = 12
WORDS_SHOWN_IN_A_PHRASE = 8  # for each of its words. The rest are in a fold
LEAST_CHANCE_SHOWN = 0.01
EXAMPLE = ("i_e __ea_", "ost")  # a phrase, and the wrong letters


class Insight:
    """Works out the chances for one word or phrase at a time, whichever mode it comes from."""

    def __init__(self) -> None:
        self._work = TaskSlot()

    def show(
        self, puzzles: Sequence[Puzzle], then: Callable[[Chances], None] = lambda _: None
    ) -> None:
        """Show the letters and candidates for a word or a phrase. With no puzzles, an example.

        `then` is called with the letters and their chances, unless a later call cancels this one.
        """
        self._work.start(self._show(puzzles, then))

    async def _show(self, puzzles: Sequence[Puzzle], then: Callable[[Chances], None]) -> None:
        if not puzzles:
            then([])
        shown = puzzles or await compute(_example)
        chances = await compute(partial(phrase_chances, shown))
        is_phrase = len(shown) > 1
        likeliest, rows = [] if is_phrase else shown[0].likeliest(), []
        for puzzle in shown if is_phrase else ():
            await asyncio.sleep(0)  # a word with many blanks takes a while, so let a key through
            rows.append(_phrase_row(puzzle))
        page.draw(
            show("#insight-example", not puzzles),
            show("#word-part", not is_phrase),
            *_letters(
                chances[: LETTERS_SHOWN if puzzles else LETTERS_SHOWN_IN_THE_EXAMPLE],
                shown[0].words.alphabet,
                by_spelling=not any(puzzle.count for puzzle in shown),
            ),
            *_words(likeliest),
            change("#phrase-words", rows),
            show("#insight"),
        )
        if puzzles:
            then(chances)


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
    yield change("#every-word", [_alphabetical(likeliest)])


def _phrase_row(puzzle: Puzzle) -> Node:
    """One word of a phrase: its pattern, its likeliest candidates, and a fold with all of them."""
    likeliest, label = puzzle.likeliest(), Phrase("insight.all")
    count = make("span", Phrase("helper.fits", n=number(len(likeliest))), class_="soft small")
    first = _items(likeliest[:WORDS_SHOWN_IN_A_PHRASE])
    every = make(
        "div",
        _alphabetical(likeliest),
        class_="word-list",
        role="group",
        data_label=label,
        tabindex="0",
        translate="no",
    )
    return make(
        "li",
        make("p", letters.small(puzzle.spelled), count),
        make("ol", *first, class_="likeliest", translate="no"),
        make("details", make("summary", label), every) if len(likeliest) > len(first) else "",
    )


def _alphabetical(likeliest: Chances) -> str:
    return " ".join(sorted(censored(word) for word, _ in likeliest))


def _items(likeliest: Chances) -> list[Node]:
    items = []
    for word, chance in likeliest:
        figure = f" {percent(chance)}" if chance >= LEAST_CHANCE_SHOWN else ""
        items.append(make("li", make("b", censored(word)), figure))
    return items


def _example() -> Sequence[Puzzle]:
    return read_phrase(built_in(Settings.words), *EXAMPLE)
