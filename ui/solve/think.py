"""Think of a word: the computer asks, and the player answers."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine import BLANK, LONGEST_WORD, BadInput, Puzzle, WordList, read_word
from ui import browser, letters, notices, phrases, records
from ui.browser import apply, fill, find, find_all, focus, mark, on, on_choice, on_press, say
from ui.forms import tell
from ui.nodes import Node, make
from ui.phrases import Phrase, capital, number, quote
from ui.saved import puzzle_from
from ui.settings import whole_number
from ui.solve import learned
from ui.solve.insight import Insight

if TYPE_CHECKING:
    from dom import Event

STAGES = ("begin", "ask", "end")


class Think:
    def __init__(self, insight: Insight) -> None:
        self._insight = insight
        self._words: WordList
        self._puzzle: Puzzle | None = None
        self._letter: str | None = None  # what is being asked
        on("think-tiles", "click", self._toggle)
        on_press("think-start", self._start)
        on("think-no", "click", self._deny)
        on_press("think-yes", self._confirm)
        on_press("think-undo", self._undo)
        on_press("think-tell", partial(self._ask_for_word, Phrase("think.told")))
        on_press("think-check", self._check)
        on_press("think-over", lambda: self._draw(None))
        on_press("learned-clear", self._forget)
        on_choice("think-faults", self._go_back)

    async def show(self, words: WordList) -> None:
        self._words = words
        learned.draw()
        left = records.load([browser.tab], "think", partial(puzzle_from, words), notices.tell)
        await self._draw(left, move_focus=False)

    async def _start(self) -> None:
        length = whole_number(find("think-length").value)
        if length and length <= LONGEST_WORD:
            await self._draw(Puzzle(self._words, BLANK * length))
        else:
            tell("think", Phrase("think.bad.length", most=str(LONGEST_WORD)), bad=True)
            focus("think-length")

    def _toggle(self, event: Event) -> None:
        tile = event.target
        if self._letter and tile.matches("button"):
            marked = tile.getAttribute("aria-pressed") == "false"
            mark(tile, aria_pressed=str(marked).lower())
            fill(tile, self._letter if marked else "")

    async def _confirm(self) -> None:
        if marked := [int(tile.value) for tile in find_all("#think-tiles [aria-pressed=true]")]:
            await self._answer(marked)
        elif self._letter:
            tell("think", Phrase("think.unmarked", letter=capital(self._letter)), bad=True)

    async def _deny(self, event: Event) -> None:
        if self._letter and find_all("#think-tiles [aria-pressed=true]"):
            tell("think", Phrase("think.marked", letter=capital(self._letter)), bad=True)
        elif event.detail != 2:  # the second half of a double click would answer the next question
            await self._answer([])

    async def _answer(self, positions: list[int]) -> None:
        if self._puzzle and self._letter:
            await self._draw(self._puzzle.answer(self._letter, positions))

    async def _undo(self) -> None:
        """Back to the question from the end, or to the question before, or to the beginning."""
        puzzle = self._puzzle
        if puzzle and (find("think-end").hidden or puzzle.is_over):
            puzzle = puzzle.before(puzzle.guessed[-1]) if puzzle.guessed else None
        await self._draw(puzzle)

    async def _go_back(self, letter: str) -> None:
        if self._puzzle:
            await self._draw(self._puzzle.before(letter))

    async def _check(self) -> None:
        if not (puzzle := self._puzzle):
            return
        try:
            word = read_word(self._words, find("think-word").value)
        except BadInput as error:
            tell("think", phrases.bad_text(error, "solve.stray"), bad=True)
            return
        fill(find("think-faults"))
        if not word:
            tell("think", Phrase("think.no.word"), bad=True)
        elif len(word) != len(puzzle.pattern):
            lengths = {"said": str(len(puzzle.pattern)), "typed": str(len(word))}
            tell("think", Phrase("think.other.length", **lengths), bad=True)
        elif wrong := puzzle.contradicted(word):
            tell(
                "think", Phrase("think.contradicts", word=quote(word), n=str(len(wrong))), bad=True
            )
            fill(find("think-faults"), *(_fault(puzzle.pattern, word, c) for c in wrong))
        else:
            learned.add(word)
            await self._draw(None)
            tell("think", Phrase("think.learned", word=word))

    async def _forget(self) -> None:
        learned.clear()
        await self._draw(self._puzzle)

    async def _draw(self, puzzle: Puzzle | None, move_focus: bool = True) -> None:
        self._puzzle = puzzle = puzzle and replace(puzzle, learned=learned.read())
        self._letter = None
        if puzzle:
            records.store(
                [browser.tab], "think", pattern=puzzle.pattern, moves="".join(puzzle.guessed)
            )
        else:
            browser.tab.remove("think")
        chances = await self._insight.draw(puzzle)
        if puzzle is not self._puzzle:
            return
        if not puzzle:
            tell("think")
            _show_stage("begin", move_focus)
            return
        fill(find("think-guessed"), *letters.chips(puzzle.pattern, puzzle.guessed))
        if chances:
            self._ask(puzzle, chances[0][0], move_focus)
        else:
            misses = number(sum(letter not in puzzle.pattern for letter in puzzle.guessed))
            verdict = "think.stumped" if BLANK in puzzle.pattern else "think.found"
            self._ask_for_word(Phrase(verdict, word=puzzle.pattern, n=misses), move_focus)

    def _ask(self, puzzle: Puzzle, letter: str, move_focus: bool) -> None:
        self._letter = letter
        tiles = letters.tiles(puzzle.pattern, puzzle.guessed)
        for i, shown in enumerate(puzzle.pattern):
            if shown == BLANK:
                name = Phrase("think.position", n=str(i + 1))
                tiles[i] = make(
                    "button", type="button", value=str(i), aria_pressed="false", data_label=name
                )
        apply(letters.row("#think-tiles", tiles))
        said = [Phrase("think.question", letter=capital(letter))]
        tell("think", *said, spoken=[phrases.spelled(puzzle.pattern)])
        find("think-unlisted").hidden = bool(puzzle.count)
        say(find("think-how"), Phrase("think.how", letter=capital(letter)))
        _show_stage("ask", move_focus)

    def _ask_for_word(self, verdict: Phrase, move_focus: bool = True) -> None:
        if puzzle := self._puzzle:
            # A copy, so that a question that is still being worked out finds itself out of date.
            self._puzzle, self._letter = replace(puzzle), None
            apply(letters.row("#think-tiles", letters.tiles(puzzle.pattern, puzzle.guessed)))
            find("think-word").value = "" if BLANK in puzzle.pattern else puzzle.pattern
            fill(find("think-faults"))
            tell("think", verdict)
            _show_stage("end", move_focus)


def _show_stage(shown: str, move_focus: bool) -> None:
    """Show one stage. If it is a new one, the focus would be lost, so it moves there."""
    is_new = find(f"think-{shown}").hidden
    for stage in STAGES:
        find(f"think-{stage}").hidden = stage != shown
    for part in "think-tiles", "think-tools":
        find(part).hidden = shown == "begin"
    if is_new and move_focus:
        focus("think")


def _fault(pattern: str, word: str, letter: str) -> Node:
    """An answer beside the truth, with a way back to it."""

    def places(text: str, key: str) -> Phrase:
        at = [str(i + 1) for i, shown in enumerate(text) if shown == letter]
        return Phrase(key if at else f"{key}.none", letter=capital(letter), at=at)

    back = make("button", Phrase("think.back"), type="button", value=letter)
    return make("li", make("p", places(pattern, "think.said"), places(word, "think.truth")), back)
