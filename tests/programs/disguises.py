"""Seeded ways to disguise a copy of a program. Each changes a syntax tree in place."""

import ast
import builtins
from random import Random

FILLER = [
    "{a} = {n}",
    "{a} = [{n}, 'x']",
    "pass",
    "print('-' * {n})",
    "{a} = {n}\n{a} += 1",
    "if False:\n    {a} = {n}",
    "{a} = {n}\nif {a} < 0:\n    print({a})",
    "for {a} in range(0):\n    pass",
]
OPERATORS = ["+", "-", "*", "//", "%", "&", "|", "^", "<<", ">>", "**"]


def fresh_name(random):
    return "".join(random.choices("bcdfgklmnprstvz", k=7))


def rename(trees, random):
    nodes = [node for tree in trees for node in ast.walk(tree)]
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    own |= {n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}
    own -= {"self", "__init__", *dir(builtins)}
    names = {name: fresh_name(random) for name in sorted(own)}
    for node in nodes:
        for field in ("id", "arg", "attr", "name"):
            if getattr(node, field, None) in names:
                setattr(node, field, names[getattr(node, field)])


def reword(trees, random):
    """Other strings and docstrings, and f-strings in place of plain ones and of commas."""
    for node in [node for tree in trees for node in ast.walk(tree)]:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = f"{fresh_name(random)}: 请 (#'"
        elif isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(ast.Constant(f"for {fresh_name(random)} in it:\nreturn")))
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "input"):
            names = [arg for arg in node.args if isinstance(arg, ast.Name)]
            parts = [ast.FormattedValue(name, -1) for name in names]
            node.args = [ast.JoinedStr([ast.Constant(fresh_name(random)), *parts])]


def annotate(trees, random):
    for node in [node for tree in trees for node in ast.walk(tree)]:
        for argument in node.args.args if isinstance(node, ast.FunctionDef) else ():
            argument.annotation = ast.Name(random.choice(["int", "str", "list"]))


def reorder(trees, random):
    for node in [node for tree in trees for node in ast.walk(tree)]:
        if isinstance(node, ast.Module | ast.ClassDef):
            places = [i for i, each in enumerate(node.body) if isinstance(each, ast.FunctionDef)]
            shuffled = random.sample([node.body[i] for i in places], len(places))
            for place, function in zip(places, shuffled, strict=True):
                node.body[place] = function


def pad(trees, random):
    """Dead code after every third statement, and functions that nobody calls."""
    for node in [node for tree in trees for node in ast.walk(tree)]:
        if isinstance(getattr(node, "body", None), list):
            for place in range(len(node.body), 0, -1):
                if random.random() < 1 / 3:
                    code = random.choice(FILLER).format(a=fresh_name(random), n=place)
                    node.body[place:place] = ast.parse(code).body
    trees[0].body[:0] = ast.parse(unrelated_code(random, functions=4)).body


def split(trees, random):
    """Move about half of the functions to a new module, and call them through its name."""
    main, module = trees[0], f"part{len(trees)}"
    moved = [n for n in main.body if isinstance(n, ast.FunctionDef) and random.random() < 0.5]
    main.body = [ast.Import([ast.alias(module)]), *(n for n in main.body if n not in moved)]
    for node in ast.walk(main):
        if isinstance(node, ast.Name) and node.id in [function.name for function in moved]:
            node.id = f"{module}.{node.id}"
    trees.append(ast.Module(moved, []))


def reformat(code, random):
    """Tabs, comments, blank lines, brackets around conditions, and breaks inside brackets."""
    lines = []
    for line in code.split("\n"):
        text = line.lstrip(" ")
        head, _, condition = text.partition(" ")
        if head in ("if", "elif", "while") and text.endswith(":"):
            text = f"{head} (\n{condition[:-1]}\n):"
        comment = random.choice(["", "", "\n", f"  # it's {fresh_name(random)}("])
        lines.append("\t" * ((len(line) - len(line.lstrip(" "))) // 4) + text + comment)
    return "\n".join(lines)


def unrelated_code(random, functions):
    """Functions of random arithmetic, which no two seeds share."""

    def expression():
        terms = [random.choice(["a", "b", "c", "abs(a)", "len(b)", "c[0]", "7"]) for _ in range(4)]
        return "".join(term + random.choice(OPERATORS) for term in terms) + "a"

    def function():
        body = "".join(f"    {name} = {expression()}\n" for name in "abc")
        return f"def {fresh_name(random)}(a, b, c):\n{body}    return {expression()}\n"

    return "\n\n".join(function() for _ in range(functions))


DISGUISES = {each.__name__: each for each in (rename, reword, annotate, reorder, pad, split)}


def disguised(files, seed, disguises=tuple(DISGUISES)):
    """A reformatted copy of a submission's Python files. Raises `SyntaxError`."""
    random = Random(seed)
    sources = {path: code for path, code in files.items() if path.endswith(".py")}
    trees = [ast.parse(code) for code in sources.values()]
    for name in disguises:
        DISGUISES[name](trees, random)
    paths = [*sources, f"part{len(sources)}.py"]
    return {
        path: reformat(ast.unparse(ast.fix_missing_locations(tree)), random)
        for path, tree in zip(paths, trees, strict=False)
    }
