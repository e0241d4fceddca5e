"""The words that players have thought of, each with how often."""

from ui import browser, notices, records
from ui.browser import fill, find, say
from ui.phrases import Phrase, number
from ui.saved import learned_from

# The device comes first, and is read afresh each time, so that two tabs lose nothing.
SHELVES = [browser.device, browser.tab]


def read() -> dict[str, int]:
    return records.load(SHELVES, "learned", learned_from, notices.tell) or {}


def add(word: str) -> None:
    words = read()
    _keep({**words, word: words.get(word, 0) + 1})


def clear() -> None:
    _keep({})


def draw() -> None:
    words = read()
    find("learned").hidden = not words
    say(find("learned-count"), Phrase("think.learned.count", n=number(len(words))))
    fill(find("learned-words"), " ".join(sorted(words)))


def _keep(words: dict[str, int]) -> None:
    records.store(SHELVES, "learned", words=words)
    draw()
