"""Think of a word: the events, and the drawing. The state is in ui/model/think.py."""

from collections.abc import Iterator
from typing import get_args

from engine import BLANK, Puzzle, WordList, built_in
from ui.model import word_lists
from ui.model.formats import capital, number
from ui.model.helper import Chances
from ui.model.phrases import spoken_letter
from ui.model.settings import Settings
from ui.model.think import Stage, ThinkState
from ui.platform import events, page
from ui.platform.nodes import Attribute, Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.solve import SavedThinking
from ui.views.solve.insight import Insight
from ui.widgets import forms, letters


class Think:
    """Turns each event into the next `ThinkState`, which it then saves and draws."""

    def __init__(self, insight: Insight, saved: SavedThinking) -> None:
        self._insight, self._saved = insight, saved
        self._state = ThinkState(built_in(Settings.words))
        self._drawn_stage: Stage = "begin"
        events.on_press("#think-start", self._start)
        events.on_choice("#think-tiles", self._press_tile)
        events.on_press("#think-yes", lambda: self._go_to(self._state.answered(True)))
        # The second half of a double click on No would answer the next question.
        events.on_single_press("#think-no", lambda: self._go_to(self._state.answered(False)))
        events.on_press("#think-undo", lambda: self._go_to(self._state.undone()))
        events.on_press("#think-tell", lambda: self._go_to(self._state.ended_early()))
        events.on_press("#think-check", self._check)
        events.on_choice("#think-faults, #think-guessed", self._reopen)
        events.on_press("#think-over", lambda: self._go_to(self._state.with_puzzle(None)))
        events.on_press("#learned-clear", saved.forget_all)
        saved.learned_record.watch(self._follow_learned)

    def show(self, words: str) -> None:
        """Resume this tab's saved puzzle, using the word list of this name."""
        listed = word_lists.named(words)
        page.draw(*_learned(self._saved.learned()))
        self._enter(ThinkState(listed).with_puzzle(self._saved.puzzle(listed)), move_focus=False)

    def _start(self) -> None:
        self._go_to(self._state.started(page.value("#think-length")))
        if self._state.status.is_bad:
            page.focus("#think-length")

    def _press_tile(self, value: str) -> None:
        """Toggle a blank, whose value is its position, or reopen a filled tile's letter."""
        if value.isdecimal():
            self._state = self._state.toggled(int(value))
            page.draw(*_marks(self._state))
        else:
            self._reopen(value)

    def _reopen(self, letter: str) -> None:
        page.focus("#think")  # the pressed button is about to be replaced
        self._go_to(self._state.reopened(letter))

    def _check(self) -> None:
        state = self._state.told(page.value("#think-word"))
        if state.stage == "begin" and state.word:
            self._saved.learn(state.word)
            page.draw(*_learned(self._saved.learned()))
        self._go_to(state)

    def _follow_learned(self) -> None:
        """Choose the next letter again, with the learned words as they are now."""
        page.draw(*_learned(self._saved.learned()))
        if self._state.stage == "ask" and page.exists("#think:not([hidden])"):
            self._enter(self._state.with_puzzle(self._state.answers), move_focus=False)

    def _go_to(self, state: ThinkState) -> None:
        if state.status.is_bad and state.puzzle is self._state.puzzle:  # so leave the typing alone
            self._state = state
            page.draw(*_status(state))
        elif state is not self._state:
            self._enter(state, move_focus=True)

    def _enter(self, state: ThinkState, move_focus: bool) -> None:
        """Save a state, have the side panel work out the next letter, and then draw."""
        self._state = state.with_learned(self._saved.learned())
        self._saved.keep_puzzle(state.answers)

        def draw(chances: Chances) -> None:
            if self._state.is_waiting:
                self._state = self._state.asked(chances[0][0] if chances else None)
            page.draw(*_changes(self._state))
            if move_focus and self._state.stage != self._drawn_stage:
                page.focus("#think")  # since the button that had the focus has gone
            self._drawn_stage = self._state.stage

        self._insight.show([self._state.puzzle] if self._state.puzzle else [], then=draw)


def _changes(state: ThinkState) -> Iterator[Change]:
    """The changes that draw the whole mode."""
    for stage in get_args(Stage):
        yield show(f"#think-{stage}", stage == state.stage)
    yield show("#think-tiles, #think-tools", state.stage != "begin")
    yield from _status(state)
    if not (puzzle := state.puzzle):
        return
    answers = state.answers or puzzle
    how = Phrase("think.change.undo" if state.before_reopening else "think.change.how")
    yield change("#think-guessed", [_chip(answers, each, state.letter) for each in answers.guessed])
    yield change("#think-change", data_text=how, hidden=not answers.guessed)
    yield letters.tile_row("#think-tiles", _tiles(puzzle, is_asking=state.stage == "ask"))
    if state.stage == "ask":
        yield show("#think-unlisted", not puzzle.count)
        yield say(
            "#think-how", Phrase("think.how", letter=capital(state.letter, state.words.alphabet))
        )
    else:
        found = "" if BLANK in puzzle.pattern else puzzle.spelled
        yield change("#think-word", value=state.word or found)


def _chip(answers: Puzzle, letter: str, asked: str) -> Node:
    """A tried letter, as a button that asks about it again."""
    is_hit = letter in answers.pattern
    answer = Phrase("letter.hit" if is_hit else "letter.miss", letter=spoken_letter(letter))
    outcome, current = "hit" if is_hit else "miss", "true" if letter == asked else None
    button = _reopen_button(
        letter, letter, answer, class_="chip", data_outcome=outcome, aria_current=current
    )
    return make("li", button)


def _reopen_button(letter: str, shown: str, answer: Phrase, **attributes: Attribute) -> Node:
    label = Phrase("think.change", answer=answer)
    return letters.letter_node(
        "button", shown, type="button", value=letter, data_label=label, **attributes
    )


def _tiles(puzzle: Puzzle, is_asking: bool) -> list[Node]:
    """The pattern. Each letter is a button, and so is each blank while a question is open."""
    spelled = puzzle.spelled
    tiles = letters.tiles(spelled)
    for i, letter in enumerate(puzzle.pattern):
        if letter != BLANK:
            answer = Phrase("think.filled", n=str(i + 1), letter=spoken_letter(letter))
            kind = "found new" if letter == puzzle.guessed[-1] else "found"
            tiles[i] = _reopen_button(letter, spelled[i], answer, class_=kind)
        elif is_asking:
            label = Phrase("think.position", n=str(i + 1))
            tiles[i] = make(
                "button",
                type="button",
                value=str(i),
                aria_pressed="false",
                data_label=label,
                aria_keyshortcuts=str(i + 1) if i < 9 else None,
            )
    return tiles


def _marks(state: ThinkState) -> Iterator[Change]:
    """The marked places. The buttons are changed and not replaced, so they keep the focus."""
    yield change("#think-tiles [aria-pressed]", [], aria_pressed="false")
    for place in state.marked:
        yield change(f"#think-tiles [value='{place}']", [state.letter], aria_pressed="true")


def _status(state: ThinkState) -> Iterator[Change]:
    """The status line, and the answers that contradict the word that the player has typed."""
    pattern = state.puzzle.pattern if state.puzzle else ""
    contradictions = [
        _contradiction(state.words, pattern, state.word, letter) for letter in state.contradicted
    ]
    yield forms.status_line("#think-status", state.status)
    yield change("#think-faults", contradictions)


def _contradiction(words: WordList, pattern: str, word: str, letter: str) -> Node:
    """A list item with a wrong answer, the right one, and a button to answer again."""

    def places(text: str, key: str, key_if_none: str) -> Phrase:
        at = [str(i + 1) for i, shown in enumerate(text) if shown == letter]
        return Phrase(key if at else key_if_none, letter=capital(letter, words.alphabet), at=at)

    said = places(pattern, "think.said", "think.said.none")
    truth = places(words.as_keys(word), "think.truth", "think.truth.none")
    back = make("button", Phrase("think.back"), type="button", value=letter)
    return make("li", make("p", said, truth), back)


def _learned(words: dict[str, int]) -> Iterator[Change]:
    """The folded list of the words that the computer has been taught."""
    yield show("#learned", bool(words))
    yield say("#learned-count", Phrase("think.learned.count", n=number(len(words))))
    yield change("#learned-words", [" ".join(sorted(words))])
