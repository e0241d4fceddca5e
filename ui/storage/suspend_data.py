"""A student's attempts as one string, for the 4,096 characters that SCORM lets a lesson keep.

The string is "2." and then compressed lines: a header in JSON, and each attempt's moves and
practice moves. What matters most comes first, so a string that is cut short loses only its end,
and `decode` can tell.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from typing import NamedTuple

from engine.shallow_json import parse_shallow_json
from ui.model import packing
from ui.storage.kinds import PROGRESS
from ui.storage.upgrades import Record

LONGEST = 4096  # characters
START = "2."  # the 2 is the format's version
MOVES = ("moves", "practice_moves")
BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
FIRST_WIDE = 0x4E00  # 64 * 64 ordinary Chinese characters start here. Each stands for two digits


class Best(NamedTuple):
    """The finished attempt with the highest score."""

    name: str  # of its record
    percent: int


class Saved(NamedTuple):
    """What a course keeps for one student."""

    attempts: dict[str, Record]  # by name, the current one first
    best: Best | None = None
    is_cut: bool = False  # the current attempt has lost its last moves


def encode(saved: Saved) -> str:
    """The string, in ASCII. It may be longer than `LONGEST`."""
    attempts = saved.attempts
    outlines = {name: record | dict.fromkeys(MOVES, "") for name, record in attempts.items()}
    lines = "".join(record[field] + "\n" for record in attempts.values() for field in MOVES)
    letters = "".join(sorted(set(lines) - {"\n"}))
    header = {"attempts": outlines, "best": saved.best, "letters": letters}
    text = json.dumps(header) + "\n" + lines.translate(str.maketrans(letters, _symbols(letters)))
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)  # which suits text with few repeats
    data = packer.compress(text.encode()) + packer.flush()
    return START + urlsafe_b64encode(data).decode().rstrip("=")


def squeezed(text: str) -> str:
    """An encoded string within `LONGEST`, by writing as little of its end as need be two to one."""
    excess = min(max(0, len(text) - LONGEST), LONGEST * 3 // 4)  # the header stays in ASCII
    head, tail = text[: LONGEST - excess], text[LONGEST - excess : LONGEST + excess]
    digits = [BASE_64.index(digit) for digit in tail]
    pairs = zip(digits[::2], digits[1::2], strict=True)
    return head + "".join(chr(FIRST_WIDE + 64 * high + low) for high, low in pairs)


def decode(text: str) -> Saved:
    """What a string of either version holds. Raises one of `UNREADABLE` if it is damaged."""
    if not text.startswith(START):
        texts = packing.unpack(text) if text else {}
        return Saved({name: PROGRESS.decode(record) for name, record in texts.items()})
    first_line, _, rest = _decompress(text.removeprefix(START)).partition("\n")
    header, attempts, is_cut = parse_shallow_json(first_line), {}, False
    letters = header["letters"]
    lines = rest.translate(str.maketrans(_symbols(letters), letters)).split("\n")
    for i, (name, outline) in enumerate(header["attempts"].items()):
        own, later = lines[2 * i : 2 * i + 2], lines[2 * i + 2 :]
        record = PROGRESS.decode(PROGRESS.encode(outline)) | dict(zip(MOVES, own, strict=False))
        if later:  # so its own lines are whole
            attempts[name] = record
        elif i == 0:
            is_cut = len(own) < 2
            attempts[name] = _without_practice(record, is_cut)
    best = header["best"] and Best(str(header["best"][0]), int(header["best"][1]))
    return Saved(attempts, best, is_cut)


def _symbols(letters: str) -> str:
    """A stand-in for each letter that takes one byte, where a Russian letter would take two."""
    return "".join(chr(ord("!") + i) for i in range(len(letters)))


def _without_practice(record: Record, is_cut: bool) -> Record:
    is_finished = record["is_finished"] and not is_cut
    changes: Record = {"practice": [], "practice_moves": "", "is_finished": is_finished}
    return record | changes | {"has_moved_on": True}


def _decompress(text: str) -> str:
    """As much of a compressed text as is there, up to any character that a platform has mangled."""
    digits = re.split("[^A-Za-z0-9_-]", "".join(_unsqueezed(text)), maxsplit=1)[0]
    digits = digits[:-1] if len(digits) % 4 == 1 else digits  # a lone digit is less than a byte
    try:
        data = zlib.decompressobj().decompress(urlsafe_b64decode(digits + "=="), packing.LARGEST)
    except zlib.error as error:
        raise ValueError("it is damaged") from error
    return data.decode(errors="ignore")  # the cut may be in the middle of a letter


def _unsqueezed(text: str) -> Iterable[str]:
    """Undo `squeezed`."""
    for character in text:
        high, low = divmod(ord(character) - FIRST_WIDE, 64)
        yield BASE_64[high] + BASE_64[low] if 0 <= high < 64 else character
