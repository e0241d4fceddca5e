"""Stage 1: decode a file's bytes. One call to chardet names the encoding, or the type of file."""

from typing import NamedTuple

from ..errors import BadWordList

LARGEST_FILE = 32 * 2**20  # bytes
CONFIDENT = 0.9  # chardet's confidence is above this for ASCII and Unicode, and low for a guess

# The encodings that chardet chooses among. With more, it misreads more short files.
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
DETECTED = (*UNICODE, "gb18030", "big5hkscs", "cp1252", "cp1251", "cp1253", "cp1254", "cp1255")
ENCODINGS = (*DETECTED, "cp1250", "cp1256", "mac_roman")  # the ones that the user may choose


class Decoded(NamedTuple):
    """A file's text, and the encoding in which it was read."""

    text: str
    encoding: str
    is_doubtful: bool  # whether the user should check the encoding


def check_size(size: int) -> None:
    """Raise `BadWordList` if a file of this many bytes is too large to read."""
    if size > LARGEST_FILE:
        raise BadWordList(f"the file is larger than {LARGEST_FILE >> 20} MB; split it", "large")


def decode(data: bytes) -> str:
    """The text in `data`, whatever its encoding. Raises `BadWordList` if it is binary or empty."""
    return decode_with(data).text


def decode_with(data: bytes, encoding: str = "") -> Decoded:
    """Decode `data` with the given encoding, or with the one that chardet detects if it is ""."""
    encoding, confidence = (encoding, 1) if encoding else _detect(data)
    text = data.decode(encoding, "replace").replace("\ufeff", "")
    if not text.strip():
        raise BadWordList("the file has no words; it is empty", "empty")
    # Other bytes are hardly ever valid UTF-8 by chance, however few accents a text has.
    return Decoded(text, encoding, is_doubtful=confidence < CONFIDENT and encoding != "utf-8")


def _detect(data: bytes) -> tuple[str, float]:
    """chardet's encoding and its confidence. Raises `BadWordList` for a binary file."""
    import chardet  # imported here so that the rest of the engine works without it

    found = chardet.detect(
        data,
        max_bytes=LARGEST_FILE,
        include_encodings=("ascii", *DETECTED),
        prefer_superset=True,  # reports ASCII as cp1252, which is in the menu
        compat_names=False,
    )
    if found["encoding"]:
        return found["encoding"], found["confidence"]
    kind = found["mime_type"] or ""
    raise BadWordList(
        f"this is not text but {kind}; save the words as text, CSV or xlsx",
        "pdf" if kind == "application/pdf" else "picture" if "image/" in kind else "binary",
    )
