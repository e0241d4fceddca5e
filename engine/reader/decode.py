"""Turn a file's bytes into text, or say why the file is not text."""

import codecs
import re
from itertools import islice

from ..errors import BadWordList

LARGEST_FILE = 32 * 2**20  # bytes
GLANCE = 100_000  # bytes; enough to tell encodings apart

SIGNATURES = {
    "pdf": rb"%PDF-",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:heic|avif|mif1)|II\*\0",
    "document": rb"\xd0\xcf\x11\xe0|\{\\rtf|\s*<(?i:!doctype html|html)",
}
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def check_size(size: int) -> None:
    """Raise `BadWordList` if a file of this many bytes is too large to read."""
    if size > LARGEST_FILE:
        raise BadWordList(f"the file is larger than {LARGEST_FILE >> 20} MB; split it", "large")


def decode(data: bytes) -> str:
    """The text in `data`, whatever its encoding. Raises `BadWordList` if there is none."""
    for cause, signature in SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise BadWordList(f"this is a {cause}; save the words as text, CSV or xlsx", cause)
    text = data.decode(_encoding(data), "replace").replace("\ufeff", "").rstrip("\0\x1a")
    if "\0" in text:
        raise BadWordList("this is not text; save the words as text, CSV or xlsx", "binary")
    if not text.strip():
        raise BadWordList("the file has no words; it is empty", "empty")
    return text


def _encoding(data: bytes) -> str:
    """The name of the encoding that `data` is most likely written in."""
    if marked := next((name for mark, name in MARKS.items() if data.startswith(mark)), None):
        return marked
    start = data[:GLANCE]
    for name, high_bytes in ("utf-16-le", start[1::2]), ("utf-16-be", start[::2]):
        if 2 * high_bytes.count(0) > len(high_bytes):
            return name
    if _is_valid(data, "utf-8"):
        return "utf-8"
    return "gb18030" if _looks_chinese(data) and _is_valid(data, "gb18030") else "cp1252"


def _looks_chinese(data: bytes) -> bool:
    """Whether most runs of non-ASCII bytes look like GBK's characters, and not like accents."""
    runs = re.finditer(rb"([A-Za-z]?)([\x80-\xff]+)(?=([A-Za-z]?))", data)
    votes = []
    for run in islice(runs, 1000):
        letter_before, high_bytes, letter_after = run.groups()
        # GBK's characters are pairs of bytes. Accents stand in ones and twos inside words.
        is_in_pairs = len(high_bytes) % 2 == 0
        is_in_a_word = bool(letter_before or letter_after)
        could_be_accents = is_in_a_word and len(high_bytes) < 4 and min(high_bytes) >= 0xC0
        votes.append(is_in_pairs and not could_be_accents)
    return 2 * sum(votes) > len(votes)


def _is_valid(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
