"""A program's statements, without the wording, layout and padding that are easy to change.

>>> code = "left: int = 5; unused = 1; print(left); left -= len(self.word); return left"
>>> [" ".join(statement.tokens) for statement in statements_of({"main.py": code})]
['$left = 0', '$left = $left - len $word', 'return $left']
"""

import builtins
import keyword
from collections.abc import Iterator
from typing import NamedTuple

from marker.similarity.lexer import NUMBER, STRING, Token, split

NAME_SIGN = "$"  # begins each name that a student can change
MOST_TOKENS = 30  # of one statement, so that a table of data does not outweigh the code

KEYWORDS = set(keyword.kwlist)
BUILT_IN = {name for owner in (builtins, str, list, dict, set) for name in dir(owner)}
PUNCTUATION = {"(", ")", ",", ".", ":"}
AUGMENTED = {"+=", "-=", "*=", "/=", "//=", "%=", "|=", "&="}
# A statement that starts with one of these says little about who wrote it. They include all that
# the starter file has, apart from its main guard.
SKIPPED = {"import", "from", "global", "nonlocal", "print", "pass", "raise", "assert", "@"}
SKIPPED |= {"def", "class", "else", "try", "finally"}


class Statement(NamedTuple):
    """A simplified statement, and where it is."""

    tokens: tuple[str, ...]
    path: str
    lines: range  # counted from 1
    function: int  # the line of the last `def` before it, or 0

    def is_in_function_of(self, other: "Statement") -> bool:
        """Whether the two are in one file, with no `def` between them."""
        return self.path == other.path and self.function == other.function


def python_files(files: dict[str, str]) -> dict[str, str]:
    """The files that are compared, in order."""
    return {path: files[path] for path in sorted(files) if path.lower().endswith(".py")}


def statements_of(files: dict[str, str]) -> list[Statement]:
    """The statements that count, in all of a submission's Python files."""
    found = [
        statement
        for path, source in python_files(files).items()
        for statement in _statements_in(path, source)
    ]
    read = {token for each in found for token in each.tokens if token != _target(each)}
    return [each for each in found if not _target(each) or _target(each) in read]


def _target(statement: Statement) -> str:
    """The variable that a plain assignment sets, or "" for any other statement."""
    return statement.tokens[0] if statement.tokens[1:2] == ("=",) else ""


def _statements_in(path: str, source: str) -> Iterator[Statement]:
    function, prefixes = 0, {"self"}
    for tokens in split(source):
        texts = [token.text for token in tokens]
        if texts[0] == "def":
            function = tokens[0].line
        elif texts[0] in ("import", "from"):
            prefixes |= _modules_in(texts)
        if texts[0] not in SKIPPED and "__name__" not in texts:
            simple = _simplified(_without_annotation(texts), prefixes)
            if simple and not _is_constant_call(simple):
                yield Statement(simple[:MOST_TOKENS], path, _lines_of(tokens), function)


def _lines_of(tokens: list[Token]) -> range:
    return range(tokens[0].line, tokens[-1].line + 1)


def _modules_in(texts: list[str]) -> set[str]:
    """The names in an import that stand for modules, as far as its text shows."""
    is_modules = texts[0] == "import" or texts[1:3] == [".", "import"]
    return {text for text in texts if text.isidentifier()} if is_modules else set()


def _without_annotation(texts: list[str]) -> list[str]:
    """`left: int = 5` as `left = 5`."""
    colon = 3 if texts[1:2] == ["."] else 1
    if texts[colon : colon + 1] == [":"] and texts[0] not in KEYWORDS and "=" in texts:
        return texts[:colon] + texts[texts.index("=") :]
    return texts


def _simplified(texts: list[str], prefixes: set[str]) -> tuple[str, ...]:
    """Without punctuation, prompts, or prefixes such as `self.`. `a += b` is `a = a + b`."""
    tokens: list[str] = []
    prompt_depth = 0
    for text, following in zip(texts, [*texts[1:], ""], strict=True):
        if prompt_depth or (text == "(" and tokens[-1:] in (["input"], ["print"])):
            prompt_depth += (text == "(") - (text == ")")
        elif text in PUNCTUATION or (text in prefixes and following == "."):
            continue
        elif text in AUGMENTED:
            tokens += ["=", *tokens[:MOST_TOKENS], text.removesuffix("=")]
        elif text in KEYWORDS or (text in BUILT_IN and following == "("):
            tokens.append("if" if text == "elif" else text)
        elif text.isidentifier():
            tokens.append(NAME_SIGN + text)
        elif text != STRING or tokens[-1:] != [STRING]:
            tokens.append(text)
    return tuple(tokens)


def _is_constant_call(tokens: tuple[str, ...]) -> bool:
    """Whether it is like `main()`, `sleep(1)` or `log("Hi")`, or is a docstring."""
    return tokens[0] not in KEYWORDS and all(token in (STRING, NUMBER) for token in tokens[1:])
