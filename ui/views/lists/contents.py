"""A stored list as a whole: its facts, its export, and the box in which it is edited as text."""

import re
from collections.abc import Awaitable, Callable, Iterator
from itertools import islice

from engine import BadWordList, Entry
from engine.reader.cells import has_cjk, split_gloss, tidy_term
from engine.reader.lines import fault_of
from engine.words.alphabets import has_accents
from engine.words.entries import LONGEST_MEANING
from ui.model import list_export, own_lists
from ui.model.formats import number, quote, spans
from ui.platform import events, files, page
from ui.platform.nodes import Change, change, hide, say, show
from ui.platform.phrase import Phrase
from ui.widgets import forms
from ui.work.list_reading import refusal

MOST_EDITED = 2000  # entries in the text box at a time
FAULT = "#lists-edit-fault"


class TextEditor:
    """Many entries at once, one a line. The callback `save` gets all the list's lines, edited."""

    def __init__(self, save: Callable[[str], Awaitable[None]]) -> None:
        self._save = save
        self._lines: list[str] = []
        self._places: list[int] = []  # of the lines that are in the box
        events.on_press("#lists-save", self._finish)
        events.on_press("#lists-cancel", self._cancel)

    @property
    def is_open(self) -> bool:
        """Whether an edit is under way."""
        return bool(self._lines)

    def open(self, text: str, wanted: str) -> None:
        """Edit those of a list's lines that hold the `wanted` text, or any if none does."""
        self._lines = lines = text.split("\n")
        wanted = wanted.lower() if wanted.lower() in text.lower() else ""
        found = (place for place, line in enumerate(lines) if wanted in line.lower())
        self._places = list(islice(found, MOST_EDITED))
        some = Phrase("lists.edit.some", n=number(len(self._places)))
        is_all = len(self._places) == len(lines)
        page.draw(
            hide("#lists-view"),
            show("#lists-editor"),
            say("#lists-edit-label", Phrase("lists.edit.all") if is_all else some),
            change("#lists-lines", value="\n".join(_as_shown(lines[i]) for i in self._places)),
        )
        forms.tell(FAULT)
        page.focus("#lists-lines")

    async def _finish(self) -> None:
        """Save the edit, unless any of its lines would be lost. An untouched line is not parsed."""
        untouched = {_as_shown(self._lines[place]): self._lines[place] for place in self._places}
        allows_cjk, typed = has_cjk(own_lists.entry_of(self._lines[0]).term), []
        for line in filter(str.strip, page.value("#lists-lines").split("\n")):
            term, meaning = entry = entry_typed(line)
            if line not in untouched and fault_of(term, allows_cjk):
                forms.complain(FAULT, Phrase("lists.edit.bad", text=quote(term or line)))
                return
            if len(meaning) > LONGEST_MEANING:
                forms.complain(FAULT, Phrase("lists.edit.long", text=quote(term)))
                return
            typed.append(untouched.get(line) or own_lists.line_of(entry))
        if lines := own_lists.spliced(self._lines, self._places, typed):
            self._close()
            await self._save("\n".join(lines))
        else:
            forms.complain(FAULT, refusal("none"))

    def _cancel(self) -> None:
        self._close()
        page.focus("#lists-edit")

    def _close(self) -> None:
        self._lines = []
        page.draw(show("#lists-view"), hide("#lists-editor"))


def entry_typed(line: str) -> Entry:
    """The entry on a line of the box. No term has a colon, so the first one ends it.

    >>> entry_typed("Mr.: [title] see: sir"), entry_typed("ally 盟友")
    (Entry(term='Mr.', meaning='[title] see: sir'), Entry(term='ally', meaning='盟友'))
    """
    line = line.encode(errors="replace").decode()
    term, meaning, *_ = *re.split("[:：\t]", line, maxsplit=1), ""
    if term == line and fault_of(tidy_term(line)):
        term, meaning = split_gloss(line)
    return Entry(tidy_term(term), " ".join(meaning.split()))


def export(text: str, title: str) -> None:
    """Download a list's lines as plain text if that loses nothing, or else as CSV."""
    if plain := list_export.as_plain_text(text):
        files.save(f"{title}.txt", plain, "text/plain")
    else:
        header = page.text(Phrase("lists.export.word")), page.text(Phrase("lists.export.meaning"))
        entries = map(own_lists.entry_of, text.split("\n"))
        files.save(f"{title}.csv", list_export.as_csv(entries, *header), "text/csv")


def facts(packed: str) -> Iterator[Change]:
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
    yield show("#lists-facts")
    yield show("#lists-accents-part", has_accents(letters))
    yield change("#lists-accents", checked=own_lists.joins_accents(packed))


def _as_shown(line: str) -> str:
    return line.replace("\t", ": ", 1)
