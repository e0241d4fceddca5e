"""The file in a hand-in that says whose work it is, and how the program is started.

>>> read_manifest(Manifest((Member("张三", "2026001"),)).encode())
Manifest(members=(Member(name='张三', id='2026001'),), main='', opening=None)
>>> read_manifest(b'{"scores": [3]}') is None
True
"""

import json
from typing import NamedTuple

MANIFEST = "hand-in.json"
MOST_MEMBERS = 5


class Member(NamedTuple):
    """One of the students who wrote a program."""

    name: str
    id: str  # the student number


class Manifest(NamedTuple):
    """The members, and the main file and opening answers if they have chosen any."""

    members: tuple[Member, ...]
    main: str = ""
    opening: list[str] | None = None

    def encode(self) -> bytes:
        """The file's content."""
        fields = self._asdict() | {"members": [member._asdict() for member in self.members]}
        return json.dumps(fields, ensure_ascii=False, indent=2).encode(errors="replace")


def read_manifest(data: bytes) -> Manifest | None:
    """Parse the file. None if it is something else, which only has the same name."""
    try:
        fields = json.loads(data)
        members = tuple(Member(each["name"], each["id"]) for each in fields["members"])
        main, opening = fields.get("main", ""), fields.get("opening")
        texts = [main, *(opening or []), *(text for member in members for text in member)]
        "".join(texts).encode()  # which fails unless all are strings that can be saved
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return Manifest(members, main, list(opening) if opening else None)
