"""The preview of a word list, in which the user answers the reader's doubts and corrects lines."""

from collections.abc import Callable
from itertools import chain

from engine.reader.cells import tidy_term
from ui.model.formats import parse_whole_number, quote
from ui.model.preview.guess import after_menu
from ui.model.preview.lines import Lines
from ui.model.preview.state import Preview
from ui.platform import events, page
from ui.platform.nodes import change, make
from ui.platform.phrase import Phrase
from ui.widgets.list_preview import frame, questions, rows
from ui.widgets.list_preview.window import FILTERS, PAGE_LENGTH, Window, filtered, searched

STEPS = {"ArrowUp": -1, "ArrowDown": 1, "PageUp": -PAGE_LENGTH, "PageDown": PAGE_LENGTH}
STEPS |= {"Home": -(10**9), "End": 10**9}


class ListPreview:
    """Fills the element `#<prefix>-preview`. `on_change` gets the state after each of its changes.

    If that state `is_stale`, the owner reads the list again, and shows the result.
    """

    def __init__(self, prefix: str, on_change: Callable[[Preview], object], masks: bool) -> None:
        """`masks` stars out offensive words."""
        self._prefix, self._on_change, self._masks = prefix, on_change, masks
        self._preview, self._window = Preview(Lines("")), Window()
        self._edited: int | None = None  # the place of the line that is in the editor
        self._stepped = -1  # that of the doubtful line that was last stepped to
        root = self._part("preview")
        page.draw(change(root, frame.skeleton(prefix)))
        events.keep_edits_inside(root)
        events.on_single_choice(f"{self._part('question')}, {self._part('entries')}", self._press)
        events.on_choice(f"{root} :is(.filters, .foot, .notice)", self._press)
        events.on_edit(self._part("menus"), self._choose)
        events.on(self._part("search"), "input", self._search)
        events.on(self._part("page"), "input", self._type_page)
        events.on_key(self._part("entries"), self._take_key)
        events.on_leaving(self._has_typing)

    @property
    def search_text(self) -> str:
        """What the user is searching for."""
        return page.value(self._part("search")).strip()

    def show(self, preview: Preview) -> None:
        """Show a list. Another reading is shown whole, from its top."""
        is_new, self._preview = preview.lines is not self._preview.lines, preview
        if is_new:
            self._edited, self._stepped, self._window = None, -1, filtered(preview, "all")
            page.draw(change(self._part("search"), value=""))
            self._say()
        if not preview.is_stale:
            page.draw(*questions.menus(preview.guess, self._prefix))
        had_focus = page.exists(f"{self._part('preview')} :is(tr, .question) :focus")
        if self._edited is None:  # or what is being typed would go
            self._draw()
        if is_new:
            page.scroll_to_top(self._part("scroller"))
            if had_focus:
                self.focus()

    def change_to(self, preview: Preview, *said: Phrase) -> None:
        """Take the next state, as after one of the user's actions."""
        self._preview = preview
        self._draw()
        self._say(*said)
        self._on_change(preview)

    def finish_edit(self) -> bool:
        """Save what has been typed in a line's editor, if anything. False if that is no entry."""
        if self._edited is None:
            return True
        if self._has_typing():
            return self._save(self._edited)
        self._edited = None
        self._draw()
        return True

    def focus(self) -> None:
        """Move the focus to the open question, or else to the current line."""
        if self._preview.question and not self._preview.is_stale:
            page.focus(f"{self._part('question')} button")
        else:
            self._focus_row()

    # Buttons and keys

    def _press(self, button: str) -> None:
        action, *values = button.split(" ")
        if action == "cancel":
            self._cancel()
        elif action == "save" and self._edited is not None:
            if self._save(self._edited):
                self._focus_row()
        elif self.finish_edit():
            if action in ("edit", "keep", "drop", "join"):
                self._correct(action, int(values[0]), *values[1:])
            elif action in (*FILTERS, "back", "on", "doubt"):
                self._browse(action)
            else:
                self._answer(action, *values)

    def _answer(self, action: str, card: str = "") -> None:
        preview = self._preview
        if action == "other":
            page.draw(change(self._part("fold"), open=True))
            menu = {"layout": "separator"}.get(preview.question, preview.question)
            is_offered = page.exists(f"{self._part(menu)}-part:not([hidden])")
            page.focus(self._part(menu) if is_offered else f"{self._part('fold')} summary")
        elif action == "undo":
            self._undo()
        elif action == "forget":
            self.change_to(preview.without_unplaced())
            self.focus()
        elif not preview.is_stale:  # or the question is one about the last reading
            cards = preview.guess.cards.get(preview.question)
            self.change_to(preview.answered(cards[int(card)]) if cards else preview.accepted())
            self.focus()

    def _undo(self) -> None:
        before, after = self._preview, self._preview.undone()
        places = [i for i, line in before.corrected.items() if after.corrected.get(i) != line]
        if places and max(places) in self._window.places:
            self._window = self._window.at_place(max(places))
        self.change_to(after, Phrase("preview.undone"))
        if not after.answers.steps:  # so the button has gone
            self._focus_row()

    def _correct(self, action: str, place: int, cell: str = "") -> None:
        preview, line = self._preview, self._preview[place]
        self._window = self._window.at_place(place)
        name = quote(rows.censored_term(line.term) or line.meaning or line.aside)
        fault = preview.fault_in(line.term) if action == "keep" else ""
        if action == "edit" or fault:
            self._edited = place
            self._draw()
            self._complain(fault)
            return
        if action == "keep":
            self.change_to(preview.kept(place), Phrase("preview.kept", term=name))
        elif action == "drop":
            self.change_to(preview.dropped(place), Phrase("preview.dropped", term=name))
        elif cell in preview.joins(place):
            self.change_to(preview.joined(place, cell), Phrase("preview.joined", term=name))
        following = next(self._preview.doubtful_places(place), -1)
        if line.is_doubtful and following in self._window.shown:
            self._move(self._window.at_place(following))
        self._focus_row(".icons :last-child")

    def _take_key(self, key: str) -> bool:
        if page.exists(f"{self._part('entries')} .editing :focus"):
            is_in_field = page.exists(f"{self._part('entries')} textarea:focus")
            action = {"Escape": "cancel", "Enter": "save" if is_in_field else ""}.get(key)
            if action:
                self._press(action)
            return bool(action)
        if key in STEPS and self.finish_edit():
            self._move(self._window.moved_to(self._window.at + STEPS[key]))
            self._focus_row()
        return key in STEPS

    def _choose(self, menu_id: str) -> None:
        if not self.finish_edit():
            page.draw(*questions.menus(self._preview.guess, self._prefix))
            return
        name, value = menu_id.removeprefix(f"{self._prefix}-"), page.value(f"#{menu_id}")
        self.change_to(self._preview.chosen(*after_menu(self._preview.guess, name, value)))

    # The editor of a line

    def _typed(self) -> tuple[str, str]:
        return page.value(self._part("term")), page.value(self._part("gloss"))

    def _has_typing(self) -> bool:
        return self._edited is not None and self._typed() != self._preview[self._edited][:2]

    def _save(self, place: int) -> bool:
        term, meaning = self._typed()
        if fault := self._preview.fault_in(term := tidy_term(term)):
            self._complain(fault)
            return False
        self._edited = None
        said = Phrase("preview.changed", term=quote(rows.censored_term(term)))
        self.change_to(self._preview.edited(place, term, meaning), said)
        return True

    def _cancel(self) -> None:
        self._edited = None
        self._draw()
        self._focus_row()

    def _complain(self, fault: str) -> None:
        if fault:
            page.draw(change(self._part("fault"), [Phrase(f"preview.bad.{fault}")]))
        page.focus(self._part("term"))
        page.reveal(f"{self._part('entries')} .editing")

    # Finding one's way

    def _browse(self, action: str) -> None:
        window = self._window
        if action == "doubt":
            self._next_doubt()
        elif action in FILTERS:
            page.draw(change(self._part("search"), value=""))
            self._move(filtered(self._preview, action))
            self._say(frame.found(self._window))
        else:
            self._turn_to(window.page + (1 if action == "on" else -1))

    def _next_doubt(self) -> None:
        preview, window = self._preview, self._window
        place = next(
            chain(preview.doubtful_places(self._stepped + 1), preview.doubtful_places()), None
        )
        if place is not None:
            if place not in window.places:
                window = filtered(preview, "all")
                page.draw(change(self._part("search"), value=""))
            self._move(window.at_place(place))
            self._stepped = place
            page.scroll_within(self._part("scroller"), self._current_row())
            self._focus_row()

    def _search(self) -> None:
        if self.finish_edit():
            text, preview = self.search_text, self._preview
            self._move(searched(preview, text) if text else filtered(preview, "all"))
            self._say(frame.found(self._window))

    def _type_page(self) -> None:
        if (number := parse_whole_number(page.value(self._part("page")))) and self.finish_edit():
            self._turn_to(number - 1)

    def _turn_to(self, number: int) -> None:
        self._move(self._window.moved_to(min(number, self._window.pages - 1) * PAGE_LENGTH))

    def _move(self, window: Window) -> None:
        is_turned, self._window = window.shown != self._window.shown, window
        self._draw()
        if is_turned:
            page.scroll_to_top(self._part("scroller"))

    # Drawing

    def _draw(self) -> None:
        preview, window = self._preview, self._window
        shown = [
            rows.editor(preview, place, self._prefix)
            if place == self._edited
            else rows.row(preview, place, place == window.current, self._masks)
            for place in window.shown
        ]
        page.draw(
            change(self._part("entries"), shown),
            change(self._part("page"), value=str(window.page + 1)),
            *frame.changes(preview, window, self._prefix),
        )

    def _say(self, *said: Phrase) -> None:
        page.draw(change(self._part("said"), [make("span", each) for each in said]))

    def _focus_row(self, usual: str = ".icons button") -> None:
        """Focus the current line's first answer if it is doubtful, or else its `usual` button."""
        for button in ".verbs button", usual:
            if page.exists(selector := f"{self._current_row()} {button}"):
                page.focus(selector)
                return

    def _current_row(self) -> str:
        return f"{self._part('entries')} [data-place='{self._window.current}']"

    def _part(self, name: str) -> str:
        return f"#{self._prefix}-{name}"
