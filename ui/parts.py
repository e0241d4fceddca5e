"""Code that the page starts without: the other views, and the rest of the standard library."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

from engine.data import data_file


class Finder:
    """Finds modules in a zip file, even inside packages that came from somewhere else."""

    def __init__(self, archive: str) -> None:
        self.archive = archive

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return zipimporter("/".join([self.archive, *name.split(".")[:-1]])).find_spec(name)


def add(part: str) -> None:
    """Let a part be imported. Raises `NotHereYet`. On CPython everything is there already."""
    archive = data_file(f"code/{part}.zip")
    added = (finder.archive for finder in sys.meta_path if isinstance(finder, Finder))
    if archive.exists() and str(archive) not in added:
        sys.meta_path.append(Finder(str(archive)))


def module(name: str) -> ModuleType:
    """A module such as `ui.lab.view`, from the part that it belongs to."""
    add(name.split(".")[1])
    return import_module(name)
