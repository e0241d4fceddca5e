"""Part 2, the source: each file under its own heading, with its own line numbers."""

from collections.abc import Mapping

from ui.model.assignment.documents.blocks import Block, Document, Heading, Listing, Paragraph
from ui.model.assignment.documents.writing import Texts, document, members_table
from ui.platform.phrase import Phrase


def source(files: Mapping[str, str], main: str, texts: Texts) -> Document:
    """The document, with the file `main` first. Data files are named, but not listed."""
    programs = [name for name, code in files.items() if name.endswith(".py") and code.strip()]
    blocks: list[Block] = [members_table(texts)]
    if others := [name for name in files if name not in programs]:
        blocks.append(Paragraph(Phrase("hand.other.files", files=others)))
    if not programs:
        blocks.append(Paragraph(Phrase("hand.no.code"), tone="note"))
    for name in sorted(programs, key=lambda name: name != main):
        blocks += [Heading(name), Listing(files[name].removeprefix("\ufeff").rstrip("\n"))]
    return document("source", blocks)
