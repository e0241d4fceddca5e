"""Fingerprints: a few nearby statements, as a string that renaming does not change.

The statements need not be next to each other, so a line that is added, changed or moved spoils
only some of the fingerprints around it.
"""

from collections.abc import Iterator
from itertools import combinations

from marker.similarity.statements import NAME_SIGN, Statement

REACH = 4  # a statement is combined with some of this many that follow it
LEAST_TOKENS = 12  # anything shorter turns up in many programs by chance

Positions = tuple[int, ...]  # in a program's list of statements


def fingerprints_of(statements: list[Statement]) -> Iterator[tuple[str, Positions]]:
    """Each fingerprint of a program, with the statements that it is made of."""
    for first, statement in enumerate(statements):
        following = range(first + 1, min(first + 1 + REACH, len(statements)))
        near = [each for each in following if statements[each].is_in_function_of(statement)]
        for others in _choices(near):
            positions = (first, *others)
            tokens = [token for each in positions for token in statements[each].tokens]
            if len(tokens) >= LEAST_TOKENS:
                yield with_numbered_names(tokens), positions


def _choices(near: list[int]) -> list[Positions]:
    """None, one or two of the statements that follow, and all of them, in case they are short."""
    few = [each for count in range(3) for each in combinations(near, count)]
    return [*few, tuple(near)] if len(near) > 2 else few


def with_numbered_names(tokens: list[str]) -> str:
    """Some tokens as a string, in which the names are numbered as they first appear.

    >>> with_numbered_names("$left = $left - len $word".split())
    '1 = 1 - len 2'
    """
    numbers: dict[str, str] = {}
    for token in tokens:
        if token[0] == NAME_SIGN and token not in numbers:
            numbers[token] = str(len(numbers) + 1)
    return " ".join([numbers.get(token, token) for token in tokens])
