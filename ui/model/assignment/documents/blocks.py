"""A document as plain data. static/js/page/word.js tells the blocks apart by their `kind`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ui.platform.phrase import Phrase

Text: TypeAlias = Phrase | str


@dataclass(frozen=True)
class Heading:
    """The title of a section or, at level 2, of a part of one."""

    text: Text
    level: int = 1
    number: str = ""
    kind: str = "heading"


@dataclass(frozen=True)
class Paragraph:
    """Some text. Its line breaks are kept."""

    text: Text
    label: Text = ""  # in bold before it
    tone: str = ""  # "note", or a verdict whose colour the label takes
    kind: str = "paragraph"


@dataclass(frozen=True)
class Gap:
    """A marked place for something that the student has yet to write."""

    text: Phrase
    kind: str = "gap"


@dataclass(frozen=True)
class Code:
    """A name or an expression from the program."""

    text: str
    kind: str = "code"


@dataclass(frozen=True)
class Bullets:
    """A list of points."""

    items: Sequence[Text]
    kind: str = "bullets"


Line: TypeAlias = Text | Code | Gap


@dataclass(frozen=True)
class Table:
    """Rows under a row of headings. A cell is one line, or a list of them."""

    headings: Sequence[Text]
    widths: Sequence[int]  # of the columns, in proportion
    rows: Sequence[Sequence[Line | list[Line]]]
    kind: str = "table"


@dataclass(frozen=True)
class Picture:
    """An SVG image that stands alone. Its size is in CSS pixels."""

    svg: str
    width: int
    height: int
    caption: Text
    description: Text  # for a reader who cannot see it
    kind: str = "picture"


@dataclass(frozen=True)
class Listing:
    """A Python file, in colour and with line numbers."""

    text: str
    kind: str = "listing"


Block: TypeAlias = Heading | Paragraph | Gap | Bullets | Table | Picture | Listing


@dataclass(frozen=True)
class Document:
    """One part of the hand-in."""

    title: Phrase
    subtitle: Phrase
    blocks: Sequence[Block]


def numbered(blocks: Sequence[Block]) -> list[Block]:
    """The blocks with a number on each heading: 1, 1.1, 1.2, 2 and so on."""
    result: list[Block] = []
    section = part = 0
    for block in blocks:
        if isinstance(block, Heading):
            section, part = (section + 1, 0) if block.level == 1 else (section, part + 1)
            block = Heading(block.text, block.level, f"{section}.{part}".removesuffix(".0"))
        result.append(block)
    return result
