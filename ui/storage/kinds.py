"""The table of all that the page stores.

A record is a JSON object with a `version`. Its name is its kind's name, or that, a dot and an id.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from engine.shallow_json import parse_shallow_json
from ui.storage import upgrades
from ui.storage.upgrades import Record

StoreName = Literal["tab", "device", "database"]

ASIDE = ".unreadable."  # in the name of a record that has been set aside
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)  # what a bad record may raise


@dataclass(frozen=True, eq=False)
class Kind:
    """A kind of record."""

    name: str
    version: int  # the one that is written. `upgrade` fills in what an earlier one lacks
    store: StoreName
    fields: Mapping[str, Any]  # the type of each. `Records.put` fills in one called `saved`
    upgrade: Callable[[Record], Record] = field(default=dict, repr=False)
    defaults: Mapping[str, object] = field(default_factory=dict)  # for fields that may be absent
    label: str = ""  # if it is a user's work. The phrases kind.<label> and notice.<label> name it
    has_ids: bool = False
    title: Callable[[Record], str] = lambda _: ""  # what the trash calls one
    merge: Callable[[Record, Record], Record] | None = None  # the device's with a backup's
    restore: Callable[[Record, Record], Record] | None = None  # it with one from the trash

    @property
    def is_work(self) -> bool:
        """Whether a user made it, so that it never goes without passing through the trash."""
        return bool(self.label)

    def name_of(self, record_id: str) -> str:
        """The name under which the record with this id is stored."""
        return f"{self.name}.{record_id}" if record_id else self.name

    def encode(self, fields: Mapping[str, object]) -> str:
        """The text of a record with these fields."""
        return json.dumps({**fields, "version": self.version})

    def decode(self, text: str) -> Record:
        """The record in a text, with today's fields. Raises one of `UNREADABLE` if it is bad."""
        record: Record = parse_shallow_json(text)
        if record["version"] not in range(1, self.version + 1):
            raise ValueError("this release does not know that version")
        if record["version"] < self.version:
            record = self.upgrade(record)
        record = {**self.defaults, **record}
        for name, expected in self.fields.items():
            if not _has_type(record[name], expected):
                raise TypeError(f"the field {name} is of the wrong type")
        return record


def _has_type(value: Any, expected: Any) -> bool:
    """As `isinstance`, but `expected` may also be `dict[str, T]`."""
    if getattr(expected, "__origin__", None) is dict:
        return all(isinstance(each, expected.__args__[1]) for each in value.values())
    return isinstance(value, expected)


def _most_counts(ours: Record, theirs: Record) -> Record:
    """The learned words of two records, each at its higher count."""
    both = ours["words"].keys() | theirs["words"].keys()
    counts = ours["words"], theirs["words"]
    return {"words": {word: max(each.get(word, 0) for each in counts) for word in sorted(both)}}


def _with_old_files(now: Record, old: Record) -> Record:
    """An assignment with some earlier files and texts put back. Any others stay as they are."""
    paper = now["paper"] or old["paper"]
    if now["paper"] and old["paper"]:
        (name, files, *more), *marks = paper
        paper = [[name, files | old["paper"][0][1], *more], *marks]
    return {"paper": paper, "texts": now["texts"] | old["texts"], "is_checked": False}


def _theirs(_: Record, theirs: Record) -> Record:
    return theirs


Texts = dict[str, str]  # such as what each field of a form holds

# What one tab is showing
SHOWING = Kind("showing", 1, "tab", {"id": str}, has_ids=True)
EXPERIMENT = Kind("experiment", 1, "tab", {"texts": Texts})
SOLVE = Kind("solve", 1, "tab", {"texts": Texts})
THINK = Kind("think", 1, "tab", {"pattern": str, "moves": str})

# Preferences
APPEARANCE = Kind("appearance", 1, "device", {}, merge=_theirs)
SETTINGS = Kind("settings", 1, "device", {"settings": Texts}, merge=_theirs)
VOICE = Kind("voice", 1, "device", {"id": str}, has_ids=True)
RESUME = Kind("resume", 1, "device", {"id": str | None})

# A player's work
GAME = Kind(
    "game",
    5,
    "device",
    {"settings": Texts, "moves": str, "pattern": str, "name": str, "began": str, "saved": int}
    | {"undone": str, "call": str, "aided": bool, "played_on": bool}
    | {"is_counted": bool, "is_over": bool, "has_progress": bool, "line": str, "line_start": int},
    upgrades.game,
    defaults={"line": "", "line_start": 0},
    label="game",
    has_ids=True,
)
RESULT = Kind(
    "result",
    3,
    "device",
    {"time": int, "link": str, "won": bool, "used": int, "aided": bool, "daily": str}
    | {"par": int | None, "called_right": bool | None, "score": int | None, "stars": int | None},
    upgrades.result,
    label="result",
    has_ids=True,
)
LEARNED = Kind(
    "learned", 1, "device", {"words": dict[str, int]}, label="learned", merge=_most_counts
)
LIST = Kind(
    "list",
    3,
    "device",
    {"name": str, "words": int, "phrases": int, "text": str},
    upgrades.word_list,
    label="list",
    has_ids=True,
    title=lambda record: record["name"],
)
IMPORT = Kind(
    "import",
    1,
    "database",
    {"name": str, "data": str, "is_text": bool, "answers": list},
    label="import",
    has_ids=True,
    title=lambda record: record["name"],
)

# A student's work
PROGRESS = Kind(
    "progress",
    2,
    "device",
    {"seed": int, "moves": str, "practice": list, "practice_moves": str, "has_moved_on": bool}
    | {"name": str, "is_finished": bool, "saved": int},
    upgrades.progress,
    label="progress",
    has_ids=True,
)
STRATEGY = Kind("strategy", 1, "device", {"code": str}, label="strategy")
REPORT = Kind(
    "report",
    1,
    "device",
    {"plan": Texts, "code": str, "report": list, "circumstances": list},
    label="report",
    has_ids=True,
)
ASSIGNMENT = Kind(
    "assignment",
    3,
    "database",
    {"paper": list | None, "texts": Texts, "is_checked": bool},
    upgrades.assignment,
    label="assignment",
    title=lambda record: "" if record["texts"] else ", ".join(record["paper"][0][1]),
    restore=_with_old_files,
)

# A teacher's work
BUILDER = Kind(
    "builder",
    3,
    "device",
    {"texts": Texts, "given": Texts, "saved": int},
    upgrades.builder,
    label="builder",
    has_ids=True,
    title=lambda record: record["texts"].get("title", ""),
)
LESSON = Kind("lesson", 2, "device", {"link": str}, has_ids=True)
CODES = Kind("codes", 1, "device", {"text": str}, label="codes")
SCHEME = Kind(
    "marking",
    3,
    "database",
    {"cost": str, "ties": str, "points": dict, "columns": list},
    upgrades.scheme,
    label="scheme",
)
PAPER = Kind(
    "marking",
    3,
    "database",
    {"paper": list, "rules": list},
    upgrades.paper,
    label="paper",
    has_ids=True,
    title=lambda record: record["paper"][0][0],
)
ROSTER = Kind(
    "roster",
    1,
    "database",
    {"name": str, "data": str, "encoding": str}
    | {"choices": dict[str, int], "answers": Texts, "submissions": list},
    label="roster",
    title=lambda record: record["name"],
)
LEFTOVERS = Kind("leftovers", 1, "database", {"unowned": list, "set_aside": list})

TRASH = Kind("trash", 1, "database", {"cause": str, "records": Texts, "saved": int}, has_ids=True)

# Every kind above, so that a new one is declared only once.
KINDS = [kind for kind in globals().values() if isinstance(kind, Kind)]


def kind_of(name: str) -> Kind | None:
    """The kind of the record with this name. One that has been set aside has none.

    >>> kind_of("marking") is SCHEME, kind_of("marking.1f") is PAPER, kind_of("game.unreadable.1")
    (True, True, None)
    """
    stem, _, record_id = name.partition(".")
    fitting = (kind for kind in KINDS if kind.name == stem and (kind.has_ids or not record_id))
    return None if ASIDE in name else next(fitting, None)


def id_of(name: str) -> str:
    """The id in a record's name, or "" if it has none."""
    return name.partition(".")[2]
