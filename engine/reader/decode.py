"""Stage 1: turn a file's bytes into text, or say why the file is not text."""

import re
from typing import NamedTuple

from ..errors import BadWordList

LARGEST_FILE = 32 * 2**20  # bytes

# What chardet chooses among. With more, it goes wrong on more of the short files.
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CHINESE = ("gb18030", "big5hkscs")
LIKELY = (*UNICODE, *CHINESE, "cp1252", "cp1251", "cp1253", "cp1254", "cp1255")
ENCODINGS = (*LIKELY, "cp1250", "cp1256", "mac_roman")  # what a person may choose

# How some files that hold no word list begin, so that a message can name them.
SIGNATURES = {
    "pdf": rb"%PDF-",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:heic|avif|mif1)|II\*\0",
    "document": rb"\xd0\xcf\x11\xe0|\{\\rtf|\s*<(?i:!doctype html|html|\?xml)",
}


class Decoded(NamedTuple):
    """A file's text, and the encoding in which it was read."""

    text: str
    encoding: str


def check_size(size: int) -> None:
    """Raise `BadWordList` if a file of this many bytes is too large to read."""
    if size > LARGEST_FILE:
        raise BadWordList(f"the file is larger than {LARGEST_FILE >> 20} MB; split it", "large")


def decode(data: bytes) -> str:
    """The text in `data`, whatever its encoding. Raises `BadWordList` if there is none."""
    return decoded(data).text


def decoded(data: bytes, encoding: str = "") -> Decoded:
    """As `decode`, in a given encoding or else in the one that chardet finds."""
    for cause, signature in SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise BadWordList(f"this is a {cause}; save the words as text, CSV or xlsx", cause)
    encoding = encoding or _detect(data)
    text = data.decode(encoding, "replace").replace("\ufeff", "")
    if not text.strip():
        raise BadWordList("the file has no words; it is empty", "empty")
    return Decoded(text, encoding)


def _detect(data: bytes) -> str:
    import chardet  # here, so that all the rest of the engine works without it

    found = chardet.detect(
        data, max_bytes=LARGEST_FILE, include_encodings=LIKELY, compat_names=False
    )
    if not found["encoding"]:
        raise BadWordList("this is not text; save the words as text, CSV or xlsx", "binary")
    return found["encoding"]
