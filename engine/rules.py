"""The rules of one game, and the order in which they rank families."""

from collections.abc import Callable
from dataclasses import dataclass

from .errors import BadSetting, one_of
from .index import Families, Spots

COSTS = (
    "every",  # each guess spends one of the allowance: the assignment's rule
    "miss",  # only wrong guesses do: the classic rule
)


def _fewest(spots: Spots) -> tuple[int, ...]:
    """Fewest letters revealed, then the pattern first in string order (UT CS314)."""
    return spots.bit_count(), spots


def _first(spots: Spots) -> tuple[int, ...]:
    """The pattern first in string order, with blanks before letters (UW CSE143)."""
    return (spots,)


def _rightmost(spots: Spots) -> tuple[int, ...]:
    """Fewest letters revealed, then the rightmost of them, then the next (BYU CS240)."""
    distances_from_right = (i for i in range(spots.bit_length()) if spots >> i & 1)
    return spots.bit_count(), *distances_from_right


# Sort keys for families of equal size. Courses differ, and a student must match their own.
TIES: dict[str, Callable[[Spots], tuple[int, ...]]] = {
    "fewest": _fewest,
    "first": _first,
    "rightmost": _rightmost,
}


@dataclass(frozen=True)
class Rules:
    """The word's length, the allowance of guesses, one of `COSTS` and one of `TIES`."""

    length: int
    guesses: int
    cost: str = "every"
    ties: str = "fewest"

    def __post_init__(self) -> None:
        for name, number in ("length", self.length), ("guesses", self.guesses):
            if type(number) is not int or number < 1:
                raise BadSetting(f"{name} must be a positive whole number")
        one_of(COSTS, self.cost, "cost")
        one_of(TIES, self.ties, "tie rule")

    def ranked(self, families: Families) -> list[Spots]:
        """The families from largest to smallest, with equals ordered by the tie rule."""
        tie = TIES[self.ties]
        return sorted(families, key=lambda spots: (-families[spots].bit_count(), tie(spots)))
