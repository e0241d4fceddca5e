"""Pieces of the page as plain data, which `browser` hands over in one call.

Text stays text: nothing here is ever parsed as markup.

>>> to_json(make("p", make("b", "<hi>"), class_="soft"))
'["p", {"class": "soft"}, [["b", {}, ["<hi>"]]]]'
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from ui.phrases import Phrase


class Node(NamedTuple):
    tag: str
    attributes: Attributes
    children: list[Node | str]


class Change(NamedTuple):
    selector: str
    attributes: Attributes
    children: list[Node | str] | None


Child: TypeAlias = Node | Phrase | str
Attribute: TypeAlias = Phrase | str | bool | None
Attributes: TypeAlias = dict[str, str | bool | None]

to_json = json.JSONEncoder(default=vars, check_circular=False).encode


def make(tag: str, *children: Child, **attributes: Attribute) -> Node:
    """An element. In attribute names `_` stands for `-`, and `class_` for `class`.

    A phrase may be a child, or with `data_label` the element's name for screen readers.
    """
    if len(children) == 1 and isinstance(children[0], Phrase):
        return Node(tag, html_attributes({**attributes, "data_text": children[0]}), [])
    return Node(tag, html_attributes(attributes), content(*children))


def change(
    selector: str, children: Iterable[Child] | None = None, **attributes: Attribute
) -> Change:
    """What every element that matches is to become. Whatever is not named stays as it is.

    >>> to_json(change("#answer", ["good"], hidden=False))
    '["#answer", {"hidden": false}, ["good"]]'
    """
    wanted = None if children is None else content(*children)
    return Change(selector, html_attributes(attributes), wanted)


def content(*children: Child) -> list[Node | str]:
    return [make("span", child) if isinstance(child, Phrase) else child for child in children]


def html_attributes(attributes: Mapping[str, Attribute]) -> Attributes:
    """A phrase is named by its key, so that static/js/text.js can follow the page's language."""
    named: Attributes = {}
    for python_name, value in attributes.items():
        if isinstance(value, Phrase):
            named["data-values"] = to_json(value.values) if value.values else "{}"
            value = value.key
        named[python_name.rstrip("_").replace("_", "-")] = value
    return named


def bar(share: float) -> Node:
    """A bar that is filled from 0 to 1. It is only for the eye, so put the figure beside it."""
    return make("span", class_="bar", style=f"--share: {share:.4f}")
