"""The part of the builder's form that gives a word set its entries."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from engine import BadInput, Entry
from engine.reader import Choices, Reading
from engine.words.alphabets import has_accents
from ui.model import own_lists, word_lists
from ui.model.formats import number, parse_whole_number, quote
from ui.model.lesson.plan import MOST_ROUNDS
from ui.model.phrases import list_size
from ui.model.preview.guess import NO_GUESS, Guess, guess_of
from ui.model.preview.lines import DOUBTFUL, Lines, rows_and_marks
from ui.model.preview.state import NO_ANSWERS, Answers, Preview
from ui.platform import events, page
from ui.platform.nodes import Change, Node, change, make, show
from ui.platform.phrase import Phrase
from ui.storage.kinds import UNREADABLE
from ui.storage.lists import ListInfo
from ui.widgets import forms
from ui.widgets.list_preview import ListPreview
from ui.work.jobs import JobFailed, from_json
from ui.work.list_reading import refusal, steps_of

LONGEST_TYPED = 100_000  # characters
ENTRIES_SHOWN = 2  # from the start of a stored list


class PasteBox:
    """The preview below the paste box. What the teacher says in it goes into a hidden field."""

    def __init__(self) -> None:
        self._widget = ListPreview("pasted", self._take_change, masks=False)
        self._typed = ""  # the text that the answers are about
        events.on("#lesson-typed", "input", self._follow_typing)
        for kind in "pointerdown", "focusin":  # a cell that is being edited counts in the lesson
            events.on("#lesson-typed, #lesson-output", kind, self._widget.finish_edit)

    def show(self, form: Mapping[str, str]) -> None:
        """Show the form's pasted words, with their corrections."""
        self._typed, preview = form["typed"], None
        if form["lesson"] == "words" and not form["source"]:
            with suppress(JobFailed):
                self._widget.show(preview := preview_of(form))
        page.draw(show("#pasted-preview", preview is not None))

    def _take_change(self, preview: Preview) -> None:
        page.draw(change("#lesson-corrections", value=json.dumps(preview.answers)))
        events.send_input("#lesson-corrections")

    def _follow_typing(self) -> None:
        """Keep the answers that still hold for the new text, before the form is saved."""
        form = forms.read("#lesson-typed-part")
        before, self._typed = self._typed, form["typed"]
        answers = answers_after_typing(form | {"typed": before}, form["typed"])
        text = "" if answers == NO_ANSWERS else json.dumps(answers)
        page.draw(change("#lesson-corrections", value=text), change("#lesson-entries", value=""))


def preview_of(form: Mapping[str, str]) -> Preview:
    """A form's pasted words, corrected. Raises `JobFailed` if there is nothing to show.

    A form that was made from a link has the link's `entries`, which stand until it is typed in.
    """
    if len(form["typed"]) > LONGEST_TYPED and not form["entries"]:
        raise JobFailed(Phrase("builder.too.much"))
    answers = _answers_in(form)
    lines, guess = _read(form["typed"], form["entries"], answers.choices)
    return Preview(lines, guess, answers)


def answers_after_typing(form: Mapping[str, str], typed: str) -> Answers:
    """A form's answers once its text is `typed`. Another list starts with none."""
    answers, old_words = _answers_in(form), set(form["typed"].split())
    if 2 * len(old_words & set(typed.split())) < len(old_words):
        return NO_ANSWERS
    if "rows" in answers.settled:
        with suppress(JobFailed):
            after = {**form, "typed": typed, "entries": ""}
            if _doubtful_rows(after) <= _doubtful_rows(form):
                return answers
    return answers._replace(settled=tuple(name for name in answers.settled if name != "rows"))


def entries_of(form: Mapping[str, str], lists: Mapping[str, ListInfo]) -> list[Entry]:
    """The entries that are typed or chosen. Raises `JobFailed` or `NotHereYet`."""
    if form["source"]:
        if form["source"] not in lists:
            raise JobFailed(Phrase("builder.source.gone"))
        entries = _stored(lists[form["source"]].text, form["from"], form["to"])
    elif (preview := preview_of(form)).question:
        raise JobFailed(Phrase("builder.asks"))
    elif not (entries := preview.entries()):
        raise JobFailed(refusal("none"))
    if len(entries) > MOST_ROUNDS:
        key = "builder.too.many" if form["source"] else "builder.too.many.typed"
        raise JobFailed(Phrase(key, n=number(len(entries)), most=number(MOST_ROUNDS)))
    return entries


def accents_switch(name: str) -> Change:
    """The change that sets the accents switch to match a stored list. Raises `NotHereYet`."""
    try:
        joins_accents = bool(name) and own_lists.joins_accents(word_lists.packed(name))
    except BadInput:
        joins_accents = False
    return change("#lesson-form [name=accents]", checked=joins_accents)


def changes(form: Mapping[str, str], entries: list[Entry]) -> Iterator[Change]:
    """Say how many entries there are, and show where those from a stored list begin and end."""
    phrases = own_lists.count_phrases([term for term, _ in entries])
    size, meanings = list_size(len(entries) - phrases, phrases), sum(bool(m) for _, m in entries)
    said = [Phrase("builder.read", size=size, n=number(meanings))] if entries else []
    rows = _sample(entries) if form["source"] else []
    yield change("#lesson-read", said)
    yield change("#lesson-sample", rows, hidden=not rows)
    yield show("#lesson-typed-part", not form["source"])
    yield show("#lesson-range", bool(form["source"]))
    yield show("#lesson-accents-part", has_accents("".join(term for term, _ in entries)))


def _sample(entries: list[Entry]) -> list[Node]:
    """The first few entries and the last one."""
    first, rest = entries[:ENTRIES_SHOWN], entries[ENTRIES_SHOWN:]
    rows = [make("li", make("b", term), " ", quote(meaning)) for term, meaning in first + rest[-1:]]
    if len(rest) > 1:
        rows.insert(-1, make("li", "…"))
    return rows


def _answers_in(form: Mapping[str, str]) -> Answers:
    with suppress(*UNREADABLE):
        answers: Answers = from_json(Answers, json.loads(form["corrections"]))
        return answers
    return NO_ANSWERS


def _doubtful_rows(form: Mapping[str, str]) -> set[str]:
    lines = preview_of(form).lines
    return set(map(lines.row, lines.marked(DOUBTFUL)))


@lru_cache(maxsize=2)
def _read(typed: str, entries: str, choices: Choices) -> tuple[Lines, Guess]:
    if entries:
        return Lines(entries), NO_GUESS
    if not typed.strip():
        raise JobFailed(Phrase("builder.empty"))
    reading = Reading(typed, choices=choices)
    list(steps_of(reading))
    return Lines(*rows_and_marks(reading.rows)), guess_of(reading, choices, typed)


def _stored(name: str, first_text: str, last_text: str) -> list[Entry]:
    try:
        lines = own_lists.lines_in(word_lists.packed(name))
    except BadInput:
        raise JobFailed(Phrase("lists.elsewhere")) from None
    first = parse_whole_number(first_text.strip() or "1")
    last = parse_whole_number(last_text) if last_text.strip() else len(lines)
    if not first or not last or first > min(last, len(lines)):
        raise JobFailed(Phrase("builder.bad.range", n=number(len(lines))))
    return list(map(own_lists.entry_of, lines[first - 1 : last]))
