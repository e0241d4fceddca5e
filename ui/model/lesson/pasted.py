"""Undo what mail and chat programs do to a text, and find the lessons' links in it."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby, islice
from typing import NamedTuple

from ui.model.link import parameters

DASHES = r"[\u2010-\u2015\u2043\u2212\u2500\u2e3a\u2e3b]"
INVISIBLE = r"[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]|<wbr>"
HTML = {"&gt;": ">", "&nbsp;": " ", "&amp;": "&", "<br>": " "}
QUOTE_MARKS = " \t>|》"
QUERY = r"\?[^?\t ]*"  # it may go on over several lines
# Where a link may end: with its line, at a punctuation mark, or where Chinese follows it.
LINK_END = r"(?m)$|[^\w%=&+#-]|(?<=[!-~])[^!-~]"
MOST_ENDS = 1000  # that are tried for a packed link, which has one for each of its lines
MOST_READINGS = 30


class Link(NamedTuple):
    """A lesson's link in a paste. Where it ends may not be clear, so it has several readings."""

    line: int  # from 1
    readings: list[dict[str, str]]  # its parameters, shortest first; none if it is cut off


class Squeezed:
    """Only the ASCII letters, digits and hyphens of a text, and where each was.

    >>> squeezed = Squeezed("a-b, 你好 c")
    >>> squeezed.text, squeezed.place_of(3)
    ('a-bc', 8)
    """

    def __init__(self, text: str) -> None:
        self._runs = list(re.finditer("[0-9A-Za-z-]+", text))
        self._starts = [0, *accumulate(len(run[0]) for run in self._runs)]
        self.text = "".join(run[0] for run in self._runs)

    def place_of(self, index: int) -> int:
        """The index in the original text of one character of `text`."""
        run = bisect_right(self._starts, index) - 1
        return self._runs[run].start() + index - self._starts[run]


def cleaned(text: str) -> str:
    r"""A text with plain characters and no quoting. Each line keeps its number.

    >>> cleaned("> ＥＨ１\u200b–4\r\n> > 42 ")
    'EH1-4\n42'
    """
    plain = re.sub(DASHES, "-", re.sub(INVISIBLE, "", unicodedata.normalize("NFKC", text)))
    for markup, character in HTML.items():
        plain = plain.replace(markup, character)
    return "\n".join(line.lstrip(QUOTE_MARKS).rstrip() for line in plain.splitlines())


def line_at(text: str, index: int) -> int:
    """The number of the line that a character is on, from 1."""
    return text.count("\n", 0, index) + 1


def links_in(pasted: str) -> Iterator[Link]:
    r"""Each lesson's link, even if it is wrapped or quoted.

    >>> [link] = links_in("> https://x.org/?lesson=levels&la\n> st=2\nThanks")
    >>> [reading.get("last") for reading in link.readings]
    [None, '2', '2Thanks']
    """
    text = cleaned(pasted)
    for query in re.finditer(QUERY, text):
        if re.search("[?&]lesson=", query[0].replace("\n", "")):
            readings = islice(_readings(query[0]), MOST_READINGS)
            yield Link(line_at(text, query.start()), list(readings))


def _readings(query: str) -> Iterator[dict[str, str]]:
    is_packed = "packed=1" in query.replace("\n", "")
    ends = islice(re.finditer(LINK_END, query), MOST_ENDS)
    for link, _ in groupby(query[: end.start()].replace("\n", "") for end in ends):
        given = parameters(link)
        if not is_packed and "lesson" in given:
            yield given
        elif is_packed and "#" in link and "packed" not in given:
            yield given
            return  # it unpacks only when it is whole
