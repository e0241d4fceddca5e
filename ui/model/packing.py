"""Pack a dict of strings into one short, URL-safe string.

>>> unpack(pack({"entries": "ally\\t盟友"}))
{'entries': 'ally\\t盟友'}
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping

from engine.shallow_json import parse_shallow_json

LARGEST = 2_000_000  # bytes, once unpacked
END = "0"  # a chat program would leave a last - or _ out of the link


def pack(texts: Mapping[str, str]) -> str:
    """The dict as JSON, compressed, in base 64."""
    return urlsafe_b64encode(zlib.compress(_as_json(texts), 9)).decode().rstrip("=") + END


def fits(texts: Mapping[str, str]) -> bool:
    """Whether the dict is within the size limit of `unpack`."""
    return len(_as_json(texts)) < LARGEST


def unpack(packed: str) -> dict[str, str]:
    """The reverse of `pack`. Raises `ValueError` if the text is cut off, changed or too large."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(packed.removesuffix(END) + "=="), LARGEST)
    except zlib.error as error:
        raise ValueError("it is damaged") from error
    texts = parse_shallow_json(data.decode()) if unpacker.eof else None
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        raise ValueError("it is cut off, or holds something else")
    return {name: text.encode(errors="replace").decode() for name, text in texts.items()}


def _as_json(texts: Mapping[str, str]) -> bytes:
    return json.dumps(texts, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
