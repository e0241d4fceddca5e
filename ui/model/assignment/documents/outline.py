"""Read a program's files, functions, variables and calls from its source, without running it.

>>> outline = outline_of({"a.py": "def twice(n):\\n    return 2 * n\\nprint(twice(4))"})
>>> [(each.name, each.parameters, each.results) for each in outline.definitions]
[('twice', ['n'], ['2 * n'])]
>>> outline.calls[Place("a.py")]
[Place(file='a.py', name='twice')]
"""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ui.model.assignment.documents.calls import calls_from
from ui.model.assignment.documents.scopes import (
    Defining,
    Place,
    Scope,
    local_names,
    name_of,
    own_nodes,
    scopes_in,
)

LONGEST_EXPRESSION = 60  # characters


class Module(NamedTuple):
    """One Python file."""

    file: str
    lines: int
    docstring: str = ""
    imports: tuple[str, ...] = ()
    bad_line: int | None = None  # if it does not compile. 0 if no one line is to blame


class Definition(NamedTuple):
    """A function, a method or a class."""

    file: str
    name: str
    is_class: bool
    parameters: list[str]  # of a class, those of its __init__
    results: list[str]  # the type that it is annotated with, or else what it returns
    built_ins: set[str]  # which of input, open and print it calls itself
    docstring: str


class Variable(NamedTuple):
    """A variable or an attribute that is assigned to."""

    place: Place
    name: str
    first_value: str
    uses: int


class Outline(NamedTuple):
    """What a program is made of, in the order of its source."""

    modules: list[Module]
    definitions: list[Definition]
    variables: list[Variable]
    calls: dict[Place, list[Place]]  # only those whose target is certain


def outline_of(files: Mapping[str, str]) -> Outline:
    """The outline of the Python files that have any code."""
    modules, definitions, variables = list[Module](), list[Definition](), list[Variable]()
    scopes: dict[Place, Scope] = {}
    for file, code in files.items():
        if not file.endswith(".py") or not code.strip():
            continue
        code = code.removeprefix("\ufeff")
        lines = code.rstrip().count("\n") + 1
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(code)
            own = dict(scopes_in(Place(file), tree))
            defined = [
                _definition(p, s, code) for p, s in own.items() if not isinstance(s, ast.Module)
            ]
            assigned = [
                each for place, scope in own.items() for each in _variables(place, scope, code)
            ]
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            modules.append(Module(file, lines, bad_line=getattr(error, "lineno", 0) or 0))
            continue
        modules.append(Module(file, lines, _summary(tree), _imports(tree)))
        definitions += defined
        variables += assigned
        scopes |= own
    return Outline(modules, definitions, variables, {p: calls_from(p, scopes) for p in scopes})


def _summary(scope: Scope) -> str:
    """The first paragraph of a docstring, on one line."""
    return " ".join((ast.get_docstring(scope) or "").split("\n\n")[0].split())


def _shown(node: ast.AST, code: str) -> str:
    """An expression as the student wrote it, on one line."""
    text = re.sub(r"\s*\n\s*", " ", ast.get_source_segment(code, node) or "")
    return text if len(text) <= LONGEST_EXPRESSION else text[: LONGEST_EXPRESSION - 1] + "…"


def _imports(tree: ast.Module) -> tuple[str, ...]:
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names += [alias.name for alias in node.names]
    return tuple(dict.fromkeys(names))


def _definition(place: Place, scope: Defining, code: str) -> Definition:
    nodes = list(own_nodes(scope))
    if isinstance(scope, ast.ClassDef):
        makers = [n for n in nodes if isinstance(n, ast.FunctionDef) and n.name == "__init__"]
        parameters = _parameters(makers[0].args, code) if makers else []
        return Definition(*place, True, parameters, [], set(), _summary(scope))
    returned = [n.value for n in nodes if isinstance(n, ast.Return | ast.Yield) and n.value]
    shown = [_shown(each, code) for each in ([scope.returns] if scope.returns else returned)]
    results = list(dict.fromkeys(shown))
    called = {n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)}
    return Definition(
        *place,
        is_class=False,
        parameters=_parameters(scope.args, code),
        results=[] if results == ["None"] else results,
        built_ins=called & {"input", "open", "print"},
        docstring=_summary(scope),
    )


def _parameters(arguments: ast.arguments, code: str) -> list[str]:
    plain = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(plain) - len(arguments.defaults)) + [*arguments.defaults]
    pairs = zip([*plain, *arguments.kwonlyargs], [*defaults, *arguments.kw_defaults], strict=True)
    named = [
        _shown(each, code) + (f" = {_shown(default, code)}" if default else "")
        for each, default in pairs
        if each.arg not in ("self", "cls")
    ]
    starred = ("*", arguments.vararg), ("**", arguments.kwarg)
    return named + [stars + _shown(each, code) for stars, each in starred if each]


def _variables(place: Place, scope: Scope, code: str) -> Iterator[Variable]:
    """What a scope assigns to. A class has its methods' attributes, such as `self.words`."""
    is_class = isinstance(scope, ast.ClassDef)
    own = list(own_nodes(scope))
    everything = list(ast.walk(scope))
    shared = {name for node in own if isinstance(node, ast.Global) for name in node.names}
    inner = [node for node in everything if isinstance(node, Defining) and node is not scope]
    hidden = [node for each in inner for node in _local_nodes(each)]
    uses = Counter(map(name_of, everything)) - Counter(map(name_of, hidden))
    first_values: dict[str, ast.expr] = {}
    for node in sorted(everything, key=lambda n: getattr(n, "lineno", 0)) if is_class else own:
        for target, value in _assignments(node):
            name = name_of(target)
            is_own = "." in name or node in own if is_class else "." not in name
            if name and is_own and name not in shared:
                first_values.setdefault(name, value)
    for name, value in first_values.items():
        yield Variable(place, name, _shown(value, code), uses[name])


def _local_nodes(scope: Scope) -> list[ast.AST]:
    """The uses of a function's own parameters and variables."""
    names = local_names(scope)
    return [node for node in own_nodes(scope) if isinstance(node, ast.Name) and node.id in names]


def _assignments(node: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    """Each target of a statement, with the expression that its value comes from."""
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return list(zip(targets, values, strict=True))
        case ast.Assign([ast.Tuple(targets)], value) | ast.Assign(targets, value):
            return [(target, value) for target in targets]
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            return [(target, value)]
    return []
