"""One student's work, as it is marked and stored. `marker.intake` makes these from a class."""

import re
from typing import NamedTuple

from marker.manifest import MANIFEST, Member

LARGEST_SUBMISSION = 2**20  # bytes of code and data


class Origin(NamedTuple):
    """Where a file was in the drop that it came in."""

    path: str  # in which a zip is a folder, as in "class.zip/ann.zip/main.py"
    size: int


class Note(NamedTuple):
    """Something that the teacher should know about how a file was read."""

    key: str  # of a phrase that has the slot {file}
    file: str


class Submission(NamedTuple):
    """One student's work, or one team's."""

    name: str
    files: dict[str, str]  # the code and its small data files, by path
    lists: list[str]  # the paths of its word lists, which our dictionary replaces
    trouble: str = ""  # a phrase's key that says why it has no code to run, if that is known
    main: str = ""  # the file to run, if the teacher has said
    opening: list[str] | None = None  # the answers that start a game, likewise
    trouble_file: str = ""  # the file that is not text, if that is the trouble
    members: tuple[Member, ...] = ()  # from its hand-in.json, or else from its name
    logins: tuple[str, ...] = ()  # what a learning platform's roster calls its owner
    origins: dict[str, Origin] = {}  # noqa: RUF012, of every file that was handed in, by path
    notes: tuple[Note, ...] = ()
    former_names: tuple[str, ...] = ()  # before the teacher renamed or merged it

    @property
    def has_code(self) -> bool:
        """Whether it has a Python file."""
        return any(path.endswith(".py") for path in self.files)

    @property
    def has_several_programs(self) -> bool:
        """Whether it has more than one Python file, so that it matters which was marked."""
        return sum(path.endswith(".py") for path in self.files) > 1

    @property
    def documents(self) -> list[str]:
        """The paths of the files that are neither code nor its data, such as a report."""
        used = {*self.files, *self.lists}
        return [path for path in self.origins if path not in used and not path.endswith(MANIFEST)]

    @property
    def paths(self) -> list[str]:
        """The paths of all its files."""
        return list(dict.fromkeys([*self.files, *self.lists, *self.origins]))


def imports_of(source: str) -> set[str]:
    r"""Every name in a program's import lines. It works even if the program has syntax errors.

    >>> sorted(imports_of("import os; import game\nfrom a.b import c\nfrom 2 to 9 letters"))
    ['a', 'b', 'c', 'game', 'os']
    """
    statement = r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t(]+([^#;\n]+)"
    parts = [part for found in re.findall(statement, source) for part in found]
    return set(re.findall(r"\b[^\W\d]\w*", " ".join(parts)))
