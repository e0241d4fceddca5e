"""The entries in one cell or line, without their numbers, bullets, quotes and glosses.

>>> entries_in("12. ally n. 盟友"), entries_in("'beta'; cool"), entries_in("ice cream")
(['ally'], ['beta', 'cool'], ['ice cream'])
"""

import re
from collections.abc import Iterator
from itertools import islice

from ..words import normal_form

HAN = "[\u3400-\u9fff]"
SEPARATORS = ",;，；、|"
BULLET = r"[(（]?\d+[.)）、．:]\s*|\d+\s+(?=[^\W\d])|[-*–—+]\s+|[•·]\s*"
PART_OF_SPEECH = r"(?:n|v|vt|vi|a|adj|adv|prep|conj|pron|num|art|int|interj|aux|abbr|pl)\."
GLOSS = "|".join(
    (
        rf"\s(?:{PART_OF_SPEECH}|[-–—]\s|[(/]|{HAN})",
        rf"[\t：=（\[]|:(?!/)|/[^/]+/|\({PART_OF_SPEECH}|(?<=\w\w)(?<!{HAN}){HAN}",
    )
)
QUOTED = r"""[\[(]?(?:["'“‘](.+)["'”’])[\])]?"""


def entries_in(cell: str) -> list[str]:
    """The words in a cell, which is usually one. A cell with none is returned whole."""
    cell = cell.strip()
    if cell.isascii() and cell.isalpha():
        return [cell]
    head = re.split(GLOSS, _unbulleted(cell), maxsplit=1)[0]
    parts = [_unquoted(part.strip()) for part in re.split(f"[{SEPARATORS}]", head) if part.strip()]
    if parts and all(map(is_word, parts)):
        return parts
    return parts[:1] if parts and is_word(parts[0]) else [_unquoted(cell)]


def tokens_in(cell: str) -> Iterator[str]:
    """Each piece of a cell between spaces and separators, without bullets and quotes."""
    for token in re.finditer(rf"[^\s{SEPARATORS}]+", cell):
        if entry := _unquoted(_unbulleted(token[0] + " ").strip()):
            yield entry


def first_token(cell: str) -> list[str]:
    """A list of the cell's first token, which is empty if it has none."""
    return list(islice(tokens_in(cell), 1))


def is_word(text: str) -> bool:
    """Whether `text` is all letters. Chinese does not count, as it is usually a gloss."""
    return normal_form(text).isalpha() and not re.search(HAN, text)


def is_plain(cell: str) -> bool:
    """Whether a cell could be an entry, even a bad one, and not a number or a gloss."""
    cell = _unquoted(_unbulleted(cell.strip()))
    return bool(re.search(r"[^\W\d]", cell)) and not re.search(rf"\s|{HAN}|^[\[/]|\.$", cell)


def _unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := re.match(BULLET, text)) else text


def _unquoted(text: str) -> str:
    return quoted[1] if (quoted := re.fullmatch(QUOTED, text)) else text
