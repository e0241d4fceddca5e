"""What the student types for the hand-in: the members, and an answer to each prompt."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from marker.manifest import MOST_MEMBERS, Member
from ui.model.assignment.documents.blocks import (
    Block,
    Document,
    Gap,
    Line,
    Paragraph,
    Table,
    Text,
    numbered,
)
from ui.platform.phrase import Phrase

PARTS = ("design", "source", "report", "talk")
MEMBER_NUMBERS = range(1, MOST_MEMBERS + 1)

Texts = Mapping[str, str]  # what has been typed, by the name of its field


class Prompt(NamedTuple):
    """One thing that only the student can write."""

    field: str
    label: Text
    question: Phrase
    is_short: bool = False  # it goes into a table
    section: Phrase | None = None  # the title of a group of short ones that begins with it

    def answer(self, texts: Texts) -> str:
        """What has been written, or ""."""
        return texts.get(self.field, "").strip()

    def block(self, texts: Texts) -> Block:
        """The answer as a paragraph, or else a gap that asks the question."""
        answer = self.answer(texts)
        return Paragraph(answer) if answer else Gap(Phrase("hand.gap", question=self.question))

    def cell(self, texts: Texts) -> Line:
        """The answer for a table, or else a small gap."""
        return self.answer(texts) or Gap(Phrase("hand.gap.short"))


def field_name(*parts: str) -> str:
    """A name for a field, which can also be its id.

    >>> field_name("purpose", "Game.play")
    'purpose-Game-play'
    """
    return re.sub(r"\W", "-", "-".join(parts))


def members_in(texts: Texts) -> tuple[Member, ...]:
    """The members of whom anything has been typed."""
    typed = (
        Member(texts.get(f"name-{n}", "").strip(), texts.get(f"number-{n}", "").strip())
        for n in MEMBER_NUMBERS
    )
    return tuple(member for member in typed if any(member))


def members_table(texts: Texts) -> Table:
    """The names and student numbers, with a gap for each that is missing."""
    gap = Gap(Phrase("hand.gap.short"))
    members = members_in(texts) or [Member("", "")]
    rows: list[list[Line]] = [[member.name or gap, member.id or gap] for member in members]
    return Table([Phrase("hand.name"), Phrase("hand.number")], [1, 1], rows)


def document(part: str, blocks: Sequence[Block]) -> Document:
    """One of `PARTS`, with its title and with numbers on its headings."""
    subtitle = Phrase("hand.subtitle", n=str(PARTS.index(part) + 1))
    return Document(Phrase(f"hand.{part}"), subtitle, numbered(blocks))
