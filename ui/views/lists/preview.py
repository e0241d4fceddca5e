"""The changes that show what was read from a file, and which lists are stored."""

from collections.abc import Iterator

from engine import WordList
from engine.reader.layout import EVERYWHERE
from ui.model.formats import number, spans
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.lists import Entry
from ui.work.list_reading import FoundList, Skipped


def changes(found: FoundList, words: WordList) -> Iterator[Change]:
    """A sample of the words, some facts about them, and what was skipped."""
    lengths, letters = ", ".join(spans(words.lengths)), str(len(words.alphabet))
    skipped = [_skipped_row(each) for each in found.skipped]
    yield show("#lists-preview")
    yield change("#lists-sample", [" ".join(found.sample)])
    yield say("#lists-facts", Phrase("lists.facts", lengths=lengths, letters=letters))
    yield change("#lists-skipped", skipped or [make("li", Phrase("skipped.none"))])
    yield show("#lists-drop-part", found.offensive > 0)
    yield say("#lists-drop-label", Phrase("lists.drop", n=number(found.offensive)))


def controls(found: FoundList, title: str) -> Iterator[Change]:
    """The preview's fields, as they are when a file has first been read."""
    key = "lists.column" if len(found.columns) > 1 else "lists.lines"
    options = [make("option", Phrase("lists.everywhere"), value=str(EVERYWHERE))]
    for i, text in enumerate(found.columns):
        options.append(make("option", Phrase(key, i=str(i + 1), title=text), value=str(i)))
    yield change("#lists-name", value=title)
    yield change("#lists-drop", checked=False)
    yield change("#lists-column", options, value=str(found.column))


def stored_lists(entries: dict[str, Entry]) -> Iterator[Change]:
    """A row for each stored list, with a button to remove it."""
    yield show("#lists-stored-part", bool(entries))
    yield change("#lists-stored", [_stored_row(name, entry) for name, entry in entries.items()])


def _skipped_row(skipped: Skipped) -> Node:
    examples = [make("code", text) for text in skipped.examples]
    return make("li", Phrase(f"skipped.{skipped.reason}", n=number(skipped.entries)), *examples)


def _stored_row(name: str, entry: Entry) -> Node:
    size = make("span", Phrase("xray.count", n=number(entry.words)), class_="soft small")
    label = Phrase("lists.remove.label", name=entry.name)
    text = make("span", Phrase("lists.remove"))
    remove = make("button", text, type="button", value=name, data_label=label)
    return make("li", make("b", entry.name), size, remove)
