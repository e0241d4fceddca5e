"""Parse JSON from outside. In the browser, very deep JSON kills Python instead of raising."""

import json
import re
from typing import Any

MAX_DEPTH = 20
NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def parse_shallow_json(text: str) -> Any:
    """Parse JSON. Raises `ValueError` if it is invalid or nested more than `MAX_DEPTH` deep."""
    if is_too_deep(text):
        raise ValueError("the JSON is nested too deeply")
    return json.loads(text)


def is_too_deep(text: str) -> bool:
    """Whether the brackets in some JSON are nested more than `MAX_DEPTH` deep."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return False
    unquoted = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", text, flags=re.DOTALL).encode(errors="ignore")
    brackets = unquoted.translate(bytes.maketrans(b"{}", b"[]"), NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")  # each round takes away the deepest level
    return b"[]" in brackets or brackets.count(b"[") > MAX_DEPTH
