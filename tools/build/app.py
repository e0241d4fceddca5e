"""The game's own Python and data: what the page starts with, and what it fetches later."""

import lzma
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from zipfile import ZIP_STORED

from engine import read_words
from engine.data import PLACEHOLDER
from engine.lists import FILES
from engine.search.book import PARS
from tools.build import bytecode, runtime
from tools.build.archive import Files, matching, zipped
from tools.project import ROOT, cached

LATER_CODE = ("solve", "lab", "teach", "importer")  # packages in ui/


def files(source: Path) -> Files:
    code = bytecode.compiled(matching(source, "engine/**/*.py", "ui/**/*.py"))
    library = runtime.rest_of_the_library()
    xml = {name: text for name, text in library.items() if name.startswith("xml/")}
    later = {
        **matching(source / "data", "levels.tsv", "books/*-*.txt"),
        **_definitions((source / "data/definitions.tsv").read_bytes()),
        "code/library.zip": zipped(library, ZIP_STORED),  # for students' code
        "code/xml.zip": zipped(xml, ZIP_STORED),  # for xlsx
    }
    for package in LATER_CODE:
        names = [name for name in code if name.startswith(f"ui/{package}/")]
        later[f"code/{package}.zip"] = zipped({name: code.pop(name) for name in names}, ZIP_STORED)
    start = {
        **code,
        **runtime.pyscript_bytecode(),
        **matching(source, "data/blocked.txt", f"data/{PARS}"),
        **{
            f"data/{name}": _packed((source / "data" / name).read_bytes())
            for name in FILES.values()
        },
        **{f"data/{name}{PLACEHOLDER}": b"" for name in later},
    }
    squeezed = {f"later/{name}.xz": _squeezed(content) for name, content in later.items()}
    return {"app.zip": zipped(start), **squeezed}


def _definitions(table: bytes) -> Files:
    """A file for each first letter, so that a look-up downloads only a little."""
    by_letter = groupby(table.splitlines(keepends=True), key=itemgetter(0))
    return {f"definitions/{chr(letter)}.tsv": b"".join(lines) for letter, lines in by_letter}


def _packed(words: bytes) -> bytes:
    packer = matching(ROOT, "engine/**/*.py", "data/levels.tsv", "data/blocked.txt").values()
    return cached(lambda: read_words(words).packed(with_levels=True), words, *packer)


def _squeezed(content: bytes) -> bytes:
    return cached(partial(lzma.compress, content), b"xz", content)
