"""Find which of a program's functions call which. A call that could mean several is left out."""

import ast
from pathlib import PurePosixPath

from ui.model.assignment.documents.scopes import (
    Place,
    Scope,
    around,
    inside,
    local_names,
    name_of,
    own_nodes,
)

BUILT_IN_METHODS = {name for kind in (str, list, dict, set) for name in dir(kind)}


def calls_from(place: Place, scopes: dict[Place, Scope]) -> list[Place]:
    """The program's own functions that a scope calls, or passes on to be called."""
    nodes, hidden = list(own_nodes(scopes[place])), local_names(scopes[place])
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    calls = []
    for node in nodes:
        found = []
        if isinstance(node, ast.Name) and node.id not in hidden:
            found = _named(node.id, place, scopes)
        elif isinstance(node, ast.Attribute) and node in called:
            found = _attributes(node, place, scopes)
        if len(found) != 1:
            continue
        if not isinstance(scopes[found[0]], ast.ClassDef):
            calls.append(found[0])
        elif node in called:
            maker = inside(found[0], "__init__")
            calls.append(maker if maker in scopes else found[0])
    return list(dict.fromkeys(calls))


def _named(name: str, place: Place, scopes: dict[Place, Scope]) -> list[Place]:
    """What a plain name may stand for: something defined round its place, or else imported."""
    while True:
        if inside(place, name) in scopes and not isinstance(scopes[place], ast.ClassDef):
            return [inside(place, name)]
        if not place.name:
            break
        place = around(place)
    return [
        found
        for node in own_nodes(scopes[place])
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if (alias.asname or alias.name) in (name, "*")
        for found in _in_module(node.module or "", alias.name.replace("*", name), scopes)
    ]


def _attributes(node: ast.Attribute, place: Place, scopes: dict[Place, Scope]) -> list[Place]:
    """What `owner.name` may stand for: a module's function, or a method."""
    owner = name_of(node.value)
    if owner in ("self", "cls") and (method := inside(around(place), node.attr)) in scopes:
        return [method]
    for each in own_nodes(scopes[Place(place.file)]):
        for alias in each.names if isinstance(each, ast.Import | ast.ImportFrom) else ():
            if owner == (alias.asname or alias.name):
                found = _in_module(alias.name, node.attr, scopes)
                if found or isinstance(each, ast.Import):
                    return found
    return [
        method
        for outer, scope in scopes.items()
        if isinstance(scope, ast.ClassDef) and node.attr not in BUILT_IN_METHODS
        if (method := inside(outer, node.attr)) in scopes
    ]


def _in_module(module: str, name: str, scopes: dict[Place, Scope]) -> list[Place]:
    stem = module.rpartition(".")[2]
    return [p for p in scopes if p.name == name and PurePosixPath(p.file).stem == stem]
