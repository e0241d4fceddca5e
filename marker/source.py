"""Convert between a student's files and text."""

from importlib.util import decode_source
from io import BytesIO
from tokenize import detect_encoding

from engine.errors import BadInput, BadWordList
from engine.reader.decode import decode


class NotText(BadInput):
    """A file is binary, or is in an encoding that it does not declare and that is not detected."""


def decode_text(data: bytes) -> str:
    """A file's text as Python would read it: UTF-8, or what its coding line declares.

    If Python refuses it, as it does Notepad's GBK and UTF-16, the encoding is detected.
    Raises `NotText`.
    """
    try:
        return decode_source(data)
    except (SyntaxError, UnicodeError, LookupError):
        try:
            text = decode(data)
        except BadWordList:
            raise NotText from None
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise NotText
    return text.replace("\r\n", "\n")


def encode_source(code: str) -> bytes:
    """Python code in the encoding that it declares or, if that fails, in UTF-8 with a BOM."""
    try:
        return code.encode(detect_encoding(BytesIO(code.encode()).readline)[0])
    except (SyntaxError, UnicodeError, LookupError):
        return code.encode("utf-8-sig", "replace")
