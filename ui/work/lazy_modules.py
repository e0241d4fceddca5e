"""Modules that are fetched on demand. They come in zip files, called bundles.

The build makes a bundle for each lazy view, with every module that the view needs and the first
game does not. On CPython there are no bundles, and every module can simply be imported.
"""

import json
import sys
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

from engine.data import data_file

INDEX = "code/bundles.json"  # in data/: maps each lazy module to its bundle
LIBRARY = "library"  # the bundle with all the rest of the standard library
FILE_READERS = "readers"  # chardet, and the standard modules that it and Excel files need


class BundleFinder:
    """Lets `import` find modules in a bundle, even inside packages that came from elsewhere."""

    def __init__(self, path: str) -> None:
        self.path = path

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        """Say where a module is, if it is in this bundle. Python's import system calls this."""
        folders = name.split(".")[:-1]
        return zipimporter("/".join([self.path, *folders])).find_spec(name)


def load(module: str) -> ModuleType:
    """Import a module, such as `ui.views.lab`. Raises `NotHereYet` until it is fetched."""
    if module not in sys.modules and module in _index():
        add_bundle(_index()[module])
    return import_module(module)


def add_bundle(name: str) -> None:
    """Let the modules in a bundle be imported. Raises `NotHereYet`."""
    path = data_file(f"code/{name}.zip")
    added = [finder.path for finder in sys.meta_path if isinstance(finder, BundleFinder)]
    if path.exists() and str(path) not in added:
        sys.meta_path.append(BundleFinder(str(path)))


@cache
def _index() -> dict[str, str]:
    path = data_file(INDEX)
    return dict(json.loads(path.read_bytes())) if path.exists() else {}
