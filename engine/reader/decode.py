"""From bytes to text, or to the reason why there is none."""

import codecs
import re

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
    if size > LARGEST_FILE:
        raise BadWordList(f"the file is larger than {LARGEST_FILE >> 20} MB; split it", "large")


def decode(data: bytes) -> str:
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
    """Accents stand in ones and twos inside words. GBK's characters come in pairs of high bytes."""
    runs = re.finditer(rb"([A-Za-z]?)([\x80-\xff]+)(?=([A-Za-z]?))", data)
    votes = [
        len(run[2]) % 2 == 0
        and not ((run[1] or run[3]) and len(run[2]) < 4 and min(run[2]) >= 0xC0)
        for run, _ in zip(runs, range(1000), strict=False)
    ]
    return 2 * sum(votes) > len(votes)


def _is_valid(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
