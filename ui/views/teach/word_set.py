"""The part of the builder's form that gives a word set its entries."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine import BadInput, BadWordList, Entry
from engine.reader import Reading
from engine.words.alphabets import has_accents, is_word
from ui.model import own_lists, word_lists
from ui.model.formats import number, parse_whole_number, quote
from ui.model.lesson.plan import MOST_ROUNDS
from ui.model.phrases import list_size, sentences
from ui.platform.nodes import Change, change, make, show
from ui.platform.phrase import Phrase
from ui.storage.lists import ListInfo
from ui.work.jobs import JobFailed
from ui.work.list_reading import refusal

LONGEST_TYPED = 100_000  # characters
ENTRIES_SHOWN = 3


def entries_of(form: Mapping[str, str], lists: Mapping[str, ListInfo]) -> list[Entry]:
    """The entries that are typed or chosen. Raises `JobFailed` or `NotHereYet`."""
    if form["source"]:
        if form["source"] not in lists:
            raise JobFailed(Phrase("builder.source.gone"))
        entries = _stored(lists[form["source"]].text, form["from"], form["to"])
    elif len(form["typed"]) > LONGEST_TYPED:
        raise JobFailed(Phrase("builder.too.much"))
    else:
        entries = _parse(form["typed"]).entries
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
    """Preview the parsed entries, so that the teacher can check them."""
    words, meanings = sum(is_word(term) for term, _ in entries), sum(bool(m) for _, m in entries)
    size = list_size(words, len(entries) - words)
    said = [Phrase("builder.read", size=size, n=number(meanings))] if entries else []
    if entries and form["lesson"] == "words" and not form["source"]:
        reading = _parse(form["typed"])
        skipped = [quote(line.term) for line in reading.lines if line.reason]
        if skipped:
            said.append(Phrase("builder.skipped", n=number(reading.skipped.total()), texts=skipped))
        if reading.doubts:
            said.append(Phrase("builder.doubt"))
    rows = [
        make("li", make("b", term), " ", quote(meaning))
        for term, meaning in entries[:ENTRIES_SHOWN]
    ]
    yield change("#lesson-read", sentences(said))
    yield change("#lesson-sample", rows, hidden=not rows)
    yield show("#lesson-typed-part", not form["source"])
    yield show("#lesson-range", bool(form["source"]))
    yield show("#lesson-accents-part", has_accents("".join(term for term, _ in entries)))


@lru_cache(maxsize=1)
def _parse(typed: str) -> Reading:
    try:
        return Reading(typed).finished()
    except BadWordList as error:
        raise JobFailed(
            refusal(error.cause) if typed.strip() else Phrase("builder.empty")
        ) from None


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
