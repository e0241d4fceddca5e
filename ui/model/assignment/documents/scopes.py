"""The scopes of a syntax tree: a file's top level, and each function and class in it."""

import ast
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Defining: TypeAlias = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
Scope: TypeAlias = ast.Module | Defining


class Place(NamedTuple):
    """A function or a class or, with no name, the top level of a file."""

    file: str
    name: str = ""  # with those of what it is inside, as in "Game.play"


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """The nodes in a scope, in order, without the insides of what it defines."""
    waiting = list(ast.iter_child_nodes(scope))[::-1]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, Defining):
            waiting += list(ast.iter_child_nodes(node))[::-1]


def scopes_in(place: Place, scope: Scope) -> Iterator[tuple[Place, Scope]]:
    """A scope and every scope inside it, each with its place."""
    yield place, scope
    for node in own_nodes(scope):
        if isinstance(node, Defining):
            yield from scopes_in(inside(place, node.name), node)


def inside(place: Place, name: str) -> Place:
    """The place of something that is defined in a place."""
    return Place(place.file, f"{place.name}.{name}".lstrip("."))


def around(place: Place) -> Place:
    """The place in which something is defined."""
    return Place(place.file, place.name.rpartition(".")[0])


def local_names(scope: Scope) -> set[str]:
    """A scope's parameters, and the variables that it assigns to."""
    nodes = list(own_nodes(scope))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return (stored | {node.arg for node in nodes if isinstance(node, ast.arg)}) - shared


def name_of(node: ast.AST) -> str:
    """The name of a variable, or of an attribute such as `self.words`. Otherwise ""."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name("self"), name):
            return f"self.{name}"
    return ""
