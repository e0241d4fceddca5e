"""Split Python source into statements of tokens.

`tokenize` would stop at a syntax error, and splits f-strings differently from Python 3.12 on.

>>> [[token.text for token in each] for each in split("if n > 10: say(f'{n}!')  # many")]
[['if', 'n', '>', '0', ':'], ['say', '(', '""', ')']]
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

STRING, NUMBER = '""', "0"  # what every string and every number becomes
OPENING, CLOSING = {"(", "[", "{"}, {")", "]", "}"}
HEADS = {"if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class"}
NEVER_IN_BRACKETS = {"def", "class", "while", "return", "elif", "try", "import"}

TOKEN = re.compile(
    r"""
    (?P<comment> \#[^\r\n]* | \\ (?: \r\n? | \n ) )
  | (?P<newline> \r\n? | \n )
  | (?P<string>
        [rbuft]{0,2} (?P<triple> "{3} | '{3} ) (?: \\. | [^\\] )*? (?P=triple)
      | (?: r?[ft] | [ft]r ) (?P<formatted> ["'] )
        (?: \\. | \{\{ | \{ [^{}\r\n]* \} | (?!(?P=formatted)) [^\r\n] )* (?P=formatted)?
      | [rbu]{0,2} (?P<quote> ["'] ) (?: \\. | (?!(?P=quote)) [^\r\n] )* (?P=quote)?
        (?: \s* , \s* (?: "\w+" | '\w+' ) )*+  # a list of words is one token, for speed
    )
  | (?P<number> \.? \d [\w.]* )
  | \w+ | -> | (?: \*\* | // | << | >> | [-+*/%&|^<>=!:] ) =? | \S
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
LINE_BREAK = re.compile(r"\r\n?|\n")


class Token(NamedTuple):
    """A name, an operator, `STRING` or `NUMBER`, and the line that it starts on, from 1."""

    text: str
    line: int


def split(source: str) -> Iterator[list[Token]]:
    """Each simple statement, and each head of a compound statement, such as `while x:`."""
    tokens = list(_tokens(source.removeprefix("\ufeff")))
    closers = _closers(tokens)
    statement: list[Token] = []
    closed_at = -1  # the position at which the outermost open bracket closes
    for position, token in enumerate(tokens):
        closed_at = max(closed_at, closers.get(position, -1))
        is_break = token.text in ("\n", ";")
        if not is_break:
            statement.append(token)
        if statement and position > closed_at:
            ends_head = token.text == ":" and statement[0].text in HEADS
            if is_break or ends_head:
                yield statement
                statement = []
    if statement:
        yield statement


def _tokens(source: str) -> Iterator[Token]:
    stand_ins: dict[str | None, str] = {"string": STRING, "number": NUMBER, "newline": "\n"}
    line = 1
    for match in TOKEN.finditer(source):
        if match.lastgroup != "comment":
            yield Token(stand_ins.get(match.lastgroup, match[0]), line)
        if match.lastgroup:
            line += len(LINE_BREAK.findall(match[0]))


def _closers(tokens: list[Token]) -> dict[int, int]:
    """The position at which each bracket closes. One that never does is left out."""
    closers: dict[int, int] = {}
    still_open: list[int] = []
    for position, token in enumerate(tokens):
        if token.text in OPENING:
            still_open.append(position)
        elif token.text in CLOSING and still_open:
            closers[still_open.pop()] = position
        elif token.text in NEVER_IN_BRACKETS:
            still_open.clear()
    return closers
