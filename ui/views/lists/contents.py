"""The open word list: show, search, edit and export its entries."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from engine import BadWordList
from engine.reader import Choices, Reading
from engine.words.alphabets import has_accents
from engine.words.familiarity import censored
from ui.model import own_lists
from ui.model.formats import number, quote, spans
from ui.model.tables import Value, csv_text
from ui.platform import events, files, page
from ui.platform.nodes import Change, change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import forms
from ui.work.list_reading import refusal

ROWS_SHOWN = 100
MOST_EDITED = 2000  # entries in the text box at a time
TYPED = Choices(separator="gloss", top=0, word=0, meaning=1)
FAULT = "#lists-edit-fault"


class Contents:
    """The card for the open list. The callback `save` gets the list's lines after an edit."""

    def __init__(self, save: Callable[[list[str]], None]) -> None:
        self._save = save
        self._text = ""  # a line for each entry: one string takes far less memory than a list
        events.on("#lists-search", "input", self._search)
        events.on_press("#lists-edit", self._edit)
        events.on_press("#lists-save", self._finish_edit)
        events.on_press("#lists-cancel", self._stop_editing)
        events.on_press("#lists-export", self._export)

    @property
    def lines(self) -> list[str]:
        """A line for each entry."""
        return self._text.split("\n")

    def show(self, packed: str, title: str) -> None:
        """Open a list."""
        self._text = own_lists.text_in(packed)
        page.draw(show("#lists-card, #lists-view"), hide("#lists-editor"), *_facts(packed))
        page.draw(change("#lists-name", value=title), change("#lists-search", value=""))
        self._search()

    def close(self) -> None:
        """Hide the card, and free the list's memory."""
        self._text = ""
        page.draw(hide("#lists-card"))

    def _search(self) -> None:
        if _search_text():
            lines = self.lines
            found = [lines[place] for place in _matches(lines)]
            count = len(found)
        else:
            found, count = self._text.split("\n", ROWS_SHOWN), self._text.count("\n") + 1
        entries = map(own_lists.entry_of, found[:ROWS_SHOWN])
        rows = [
            make(
                "tr",
                make("th", censored(term), scope="row", dir="auto"),
                make("td", meaning, dir="auto"),
            )
            for term, meaning in entries
        ]
        key = "lists.found.some" if count > ROWS_SHOWN else "lists.found"
        page.draw(
            change("#lists-entries", rows),
            say("#lists-found", Phrase(key, n=number(count), shown=number(ROWS_SHOWN))),
            change("#lists-edit", disabled=not rows),
        )

    def _edit(self) -> None:
        every_line = self.lines
        lines = [every_line[i].replace("\t", ": ") for i in _matches(every_line)[:MOST_EDITED]]
        is_all = len(lines) == len(every_line)
        about = (
            Phrase("lists.edit.all") if is_all else Phrase("lists.edit.some", n=number(len(lines)))
        )
        page.draw(
            hide("#lists-view"),
            show("#lists-editor"),
            say("#lists-edit-label", about),
            change("#lists-lines", value="\n".join(lines)),
        )
        forms.tell(FAULT)
        page.focus("#lists-lines")

    def _finish_edit(self) -> None:
        """Save the edit, unless any of its lines would be lost."""
        reading = Reading(page.value("#lists-lines"), choices=TYPED)
        with suppress(BadWordList):  # an empty box deletes the entries that were being edited
            reading.finished()
        lost = [texts[0] for reason, texts in reading.examples.items() if reason != "repeat"]
        typed = [f"{term}\t{meaning}".rstrip("\t") for term, meaning in reading.entries]
        lines = own_lists.spliced(self.lines, _matches(self.lines)[:MOST_EDITED], typed)
        if lost:
            forms.complain(FAULT, Phrase("lists.edit.bad", text=quote(lost[0])))
        elif not lines:
            forms.complain(FAULT, refusal("none"))
        else:
            self._save(lines)

    def _stop_editing(self) -> None:
        page.draw(show("#lists-view"), hide("#lists-editor"))
        page.focus("#lists-edit")

    def _export(self) -> None:
        """Download the list as CSV, or as plain text if it has no meanings."""
        title = page.value("#lists-name").strip() or "words"
        if "\t" in self._text:
            header = Phrase("lists.export.word"), Phrase("lists.export.meaning")
            rows: list[Sequence[Value]] = [header, *map(own_lists.entry_of, self.lines)]
            files.save(f"{title}.csv", csv_text(rows, page.text), "text/csv")
        else:
            files.save(f"{title}.txt", self._text + "\n", "text/plain")


def _search_text() -> str:
    return page.value("#lists-search").strip().lower()


def _matches(lines: list[str]) -> list[int]:
    """The indexes of the lines that contain the search text."""
    wanted = _search_text()
    return [place for place, line in enumerate(lines) if wanted in line.lower()]


def _facts(packed: str) -> Iterator[Change]:
    """Show the list's word lengths and alphabet size, and its switch for accents."""
    try:
        words = own_lists.words_in(packed.encode())
    except BadWordList:
        letters = "".join(term for term, _ in own_lists.entries_in(packed))
        yield say("#lists-facts", Phrase("lists.only.phrases"))
    else:
        letters, lengths = words.letters, ", ".join(spans(words.lengths))
        keys = str(len(words.alphabet))
        yield say("#lists-facts", Phrase("lists.facts", lengths=lengths, letters=keys))
    yield show("#lists-accents-part", has_accents(letters))
    yield change("#lists-accents", checked=own_lists.joins_accents(packed))
