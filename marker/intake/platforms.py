"""How each learning platform names the files in a class's download."""

import re
from functools import lru_cache
from typing import NamedTuple

# Each pattern matches the start of a name, and the student's own name for the file follows it.
#   name     the student, as the platform writes them
#   key      tells two students of one name apart
#   login    does that too, and is in the platform's roster
#   attempt  sorts whole attempts
#   upload   sorts the versions of one file, whose later names end in -1, -2 and so on, or in a UUID
PLATFORMS = {
    "Moodle": r"(?P<name>.+?)(?:_(?P<key>\d+))?_assign(?:submission|feedback)_[a-z]+(?:_|\b)",
    "Blackboard": r"(?P<key>.+)_(?P<login>(?P<name>[^_]+))_[^\W\d_]+"
    r"_(?P<attempt>\d{4}(?:-\d\d){5})(?:_|(?=\.txt$))",
    "Brightspace": r"(?P<key>\d+)-\d+ - (?P<name>.+?) ?- (?P<attempt>[^-]*\d{4}[^-]*)(?: - |$)",
    # Two numbers that begin alike are a team's student numbers.
    "Canvas": r"(?P<name>\d*[^\W\d_].*?)_(?:(?i:late)_)?(?!(?P<alike>\d{4})\d+_(?P=alike))"
    r"(?P<login>\d+)_(?:(?P<upload>\d{3,})_|(?=(?:text|link)\.html$))",
}
UPLOAD_SUFFIX = r"(?<=.)-(?:\d{1,2}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.\w+)*$)"
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
TIME = r"\d{4}(?:-\d\d){4}"  # one that sorts in order
RECEIPT = r"(?m)\A\W*\w+ ?[:：] *(?P<name>.+?) *\((?P<login>[^()\s]+)\)\s*$"  # Blackboard's


class Stamp(NamedTuple):
    """What a platform has put in front of a file's name."""

    name: str
    key: str  # the same for all of one student's files
    login: str
    attempt: str
    upload: int
    rest: str  # the name that the student gave the file


@lru_cache(maxsize=4096)  # every row of a class is compared with every arrival
def stamp_of(name: str) -> Stamp | None:
    """Parse a file's or a folder's name, if it is in a platform's form.

    >>> stamp_of("doejane_LATE_101_9001_hangman-1.py")
    Stamp(name='doejane', key='101', login='101', attempt='', upload=9001, rest='hangman.py')
    """
    for pattern in PLATFORMS.values():
        if match := re.match(pattern, name):
            found, rest = match.groupdict(""), name[match.end() :]
            login, upload = found.get("login", ""), int(found.get("upload") or 0)
            rest = re.sub(UPLOAD_SUFFIX, "", rest) if upload else rest
            key = found.get("key", "") + login
            return Stamp(
                found["name"], key, login, _sortable(found.get("attempt", "")), upload, rest
            )
    return None


def _sortable(time: str) -> str:
    """A time in the form of `TIME`, or as it is if it does not name an English month.

    >>> _sortable("Oct 1, 2026 930 PM"), _sortable("1 October 2026 2130")
    ('2026-10-01-21-30', '2026-10-01-21-30')
    """
    months = [n for n, month in enumerate(MONTHS, 1) if re.search(rf"(?i)\b{month}", time)]
    found = re.search(r"(?i)\b(\d\d?)\D+(\d{4})\D+(\d\d?)\D?(\d\d)\s*(?:([ap])\.?\s*m)?", time)
    if len(months) != 1 or not found:
        return time
    day, year, hour, minute, half = found.groups("")
    hours = int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)
    return f"{year}-{months[0]:02}-{int(day):02}-{hours:02}-{minute}"
