"""JSON and JSON Lines as a table. Each field, however deep, is a column."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from ..errors import BadWordList
from ..shallow_json import MAX_DEPTH, is_too_deep
from .cells import has_cjk
from .columns import WORDS_HEADER
from .table import (
    MAX_COLUMNS,
    MOST_ENTRIES,
    SAMPLE_ROWS,
    Aside,
    Row,
    Source,
    Table,
    share,
    too_many_error,
)

# Comments, a fence or `words =` may come before the first bracket.
JSON_START = r"""(?:\s*+(?:(?://|#|```).*|[\w. ]+=))*+\s*+(?=\[\s*[\[{"\]]|\{\s*["}])"""
UNITS = r"(?i)book|unit|chapter|lesson|week|单元"  # in the key of an array of them
LARGE_GROUP = 8  # with more members than this, a key is the name of a group and not a word


def read_json(source: Source) -> Table | None:
    """An array of words, rows or objects; an object with words as keys; or a value on each line."""
    start = re.match(JSON_START, source.text)
    if not start:
        return None
    text = source.text[start.end() :]
    if is_too_deep(text):
        raise BadWordList(f"the JSON is over {MAX_DEPTH} levels deep; save a plain array", "deep")
    values = _values(text)
    items = list(islice(values, 2))
    size = source.size
    if isinstance(items[-1], Aside):
        items = [*_items(items[0]), items[-1]]
        size = len(items)
    if size > MOST_ENTRIES:
        raise too_many_error()
    names: Row = []  # filled in as the rows are read
    has_keys = any(isinstance(item, dict) for item in items[:SAMPLE_ROWS])
    items.insert(0, Aside(start[0]))
    return Table(_rows(chain(items, values), names), size, names if has_keys else None)


def _values(text: str) -> Iterator[Any]:
    """Each top-level array or object in a text, as in JSON Lines, and then what follows."""
    decoder, gap, place = json.JSONDecoder(strict=False), re.compile(r"[\s,;]*+(?=[\[{])"), 0
    while found := gap.match(text, place):
        try:
            value, place = decoder.raw_decode(text, found.end())
        except ValueError as error:
            raise _invalid_json_error(str(error)) from error
        yield value
    if re.search(r"(?m)^ *+[\[{]", text[place:]):  # a broken line, with more entries below it
        raise _invalid_json_error("a line is no array or object")
    yield Aside(text[place:], reason="unused")


def _invalid_json_error(reason: str) -> BadWordList:
    return BadWordList(f"the JSON is not valid ({reason}); correct it or save it again", "json")


def _items(value: Any) -> list[Any]:
    """The values in a JSON document that each become a row."""
    if isinstance(value, list):
        if _are_units(value):
            units = (_items(unit) if isinstance(unit, dict) else [unit] for unit in value)
            return list(chain.from_iterable(units))
        return value
    if words := _named_words(value):  # {"title": "Unit 3", "words": […]}
        return [*_others(value, *words), *chain.from_iterable(map(_items, words))]
    groups = {key: each for key, each in value.items() if isinstance(each, list | dict)}
    if not groups:  # {"ally": "friend"}
        return [{"": key, " ": each} for key, each in value.items()]
    if len(groups) < len(value) and max(map(len, groups.values())) < 2:  # one entry, with fields
        return [value]
    if len(groups) == 1:
        return [*_others(value, *groups.values()), *_items(*groups.values())]
    if _are_groups_of_words(list(islice(groups.values(), SAMPLE_ROWS))):
        members = ((name, item) for name, group in groups.items() for item in _items(group))
        rows = [{"": item, " ": name} if isinstance(item, str) else item for name, item in members]
        return [*_others(value, *groups.values()), *rows]
    return [{"": key, " ": each} for key, each in value.items()]  # {"ally": ["n. 盟友"]}


def _others(value: dict[str, Any], *used: Any) -> Iterator[Aside]:
    """The fields of an object that lie beside its words, such as a title."""
    ids = set(map(id, used))
    for key, each in value.items():
        if id(each) not in ids:
            texts = (text for _, text in _fields(each, ""))
            yield Aside(key, *texts, reason="unused" if isinstance(each, list) else "heading")


def _named_words(value: dict[str, Any]) -> list[list[Any]]:
    """An object's first array whose key is like "words", or else all its arrays of units."""
    arrays = [(key, each) for key, each in value.items() if isinstance(each, list) and each]
    words = [each for key, each in arrays if re.search(WORDS_HEADER, key)]
    return words[:1] or [each for key, each in arrays if re.search(UNITS, key) and _are_units(each)]


def _are_units(array: list[Any]) -> bool:
    """Whether an array's objects have words inside them, as in `[{"words": […]}, …]`."""
    return bool(array and isinstance(array[0], dict) and _named_words(array[0]))


def _are_groups_of_words(groups: list[Any]) -> bool:
    """Whether an object's values are groups of words, rather than details of their keys."""
    if all(isinstance(group, dict) for group in groups):  # fields have the same names in each
        keys = [key for group in groups for key in islice(group, SAMPLE_ROWS)]
        return len(set(keys)) > 0.9 * len(keys)
    members = [member for group in groups for member in islice(group, SAMPLE_ROWS)]
    first_texts = (next(_fields(member, ""), ("", ""))[1] for member in members[:SAMPLE_ROWS])
    are_words = (
        share(len(text) > 2 and text.isalpha() and not has_cjk(text) for text in first_texts) > 0.7
    )
    return are_words or len(members) > LARGE_GROUP * len(groups)


def _rows(items: Iterable[Any], names: Row) -> Iterator[Row]:
    """A row for each item. `names` gets the path of each field, in the order that they are met."""
    columns: dict[str, int] = {}
    for item in items:
        if isinstance(item, Aside):
            yield item
            continue
        if not isinstance(item, dict):
            cells = item if isinstance(item, list) else [item]
            yield ["; ".join(text for _, text in _fields(cell, "")) for cell in cells]
            continue
        texts: dict[int, list[str]] = {}
        for path, text in _fields(item, ""):
            if path not in columns and len(names) < MAX_COLUMNS:
                columns[path] = len(names)
                names.append(path.strip(". "))
            if path in columns:
                texts.setdefault(columns[path], []).append(text)
        row = [""] * (max(texts, default=-1) + 1)
        for column, parts in texts.items():
            row[column] = "; ".join(parts)
        yield row


def _fields(value: Any, path: str) -> Iterator[tuple[str, str]]:
    """Each string or number inside a value, with the path of keys that leads to it.

    >>> list(_fields({"word": "ally", "trans": [{"cn": "盟友"}]}, ""))
    [('.word', 'ally'), ('.trans.cn', '盟友')]
    """
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _fields(inner, f"{path}.{key[:50]}")
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(inner, path)
    elif type(value) in (str, int, float):
        yield path, str(value)
