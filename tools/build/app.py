"""The game's own Python and data: what the page starts with, and what it fetches later."""

import json
import lzma
from functools import partial
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_STORED

from engine import WordList
from engine.data import PLACEHOLDER
from engine.deals.daily import DEALS
from engine.deals.hard_deals import HARD_DEALS
from engine.search.book import PARS
from engine.words.built_in import FILES
from marker.runtime import RUNNER
from tools.build import bytecode, runtime
from tools.build.archive import Files, matching, zipped
from tools.imports import import_graph, needed_by, source_files
from tools.project import ROOT, cached
from ui.model.views import VIEWS
from ui.work.lazy_modules import FILE_READERS, INDEX, LIBRARY


def files(source: Path) -> Files:
    """app.zip, and a compressed file in later/ for each thing that it has a placeholder for."""
    first_code, bundles = _code(source)
    bundles[LIBRARY] = runtime.rest_of_the_library()
    bundles[FILE_READERS] = runtime.file_readers()
    bundles["runner"] = matching(source, *RUNNER)
    later = {
        **matching(source / "data", "levels.tsv", "books/*-*.txt", "examples/*.json"),
        **_definitions((source / "data/definitions.tsv").read_bytes()),
        **{f"code/{name}.zip": zipped(bundle, ZIP_STORED) for name, bundle in bundles.items()},
    }
    word_lists = matching(source, *(f"data/{name}" for name in FILES.values()))
    first = {
        **first_code,
        **runtime.pyscript_bytecode(),
        **matching(source, "data/blocked.txt", f"data/{PARS}", f"data/{DEALS}"),
        **matching(source, f"data/{HARD_DEALS}"),
        **{path: _packed(words) for path, words in word_lists.items()},
        **{f"data/{name}{PLACEHOLDER}": b"" for name in later},
    }
    compressed = {f"later/{name}.xz": _compressed(content) for name, content in later.items()}
    return {"app.zip": zipped(first), **compressed}


def lazy_bundles(source: Path) -> dict[str, set[str]]:
    """For each lazy view, the modules that it needs and the first game does not."""
    graph = import_graph(source, top_level_only=True)
    eager = [f"ui.views.{name}" for name, view in VIEWS.items() if not view.is_lazy]
    first = needed_by(["main", *eager], graph)
    return {
        name: needed_by([f"ui.views.{name}"], graph) - first
        for name, view in VIEWS.items()
        if view.is_lazy
    }


def _code(source: Path) -> tuple[Files, dict[str, Files]]:
    """The compiled code that the page starts with, and that of each lazy view's bundle."""
    paths = {
        name: path.relative_to(source).as_posix() for name, path in source_files(source).items()
    }
    del paths["main"]  # which PyScript fetches itself
    compiled = bytecode.compiled(matching(source, *paths.values()))

    def code_of(modules: set[str]) -> Files:
        return {f"{paths[name]}c": compiled[f"{paths[name]}c"] for name in modules}

    bundles = lazy_bundles(source)
    index = {module: view for view, modules in bundles.items() for module in modules}
    first = code_of(paths.keys() - index.keys())
    first[f"data/{INDEX}"] = json.dumps(index, sort_keys=True).encode()
    return first, {view: code_of(modules) for view, modules in bundles.items()}


def _definitions(table: bytes) -> Files:
    """A file for each first letter, so that a look-up downloads only a little."""
    by_letter = groupby(table.splitlines(keepends=True), key=lambda line: chr(line[0]))
    return {f"definitions/{letter}.tsv": b"".join(lines) for letter, lines in by_letter}


def _packed(words: bytes) -> bytes:
    packer = matching(ROOT, "engine/**/*.py", "data/levels.tsv", "data/blocked.txt").values()
    return cached(lambda: WordList(words.decode().split()).packed(with_levels=True), words, *packer)


def _compressed(content: bytes) -> bytes:
    return cached(partial(lzma.compress, content), b"xz", content)
