"""The best lines of the few ladder deals whose proof would keep a phone waiting.

`python -m tools ladder` writes them to data/hard-deals.txt, as a level, a pattern and a line.
"""

from functools import cache

from ..data import data_file
from ..game import Game

HARD_DEALS = "hard-deals.txt"


def stored_line(level: int | None, game: Game) -> str | None:
    """The best line from a level's position, if it is the start of a hard deal.

    With no misses, the level and the pattern settle which words are left.
    """
    return None if game.misses else hard_deals().get((level, game.pattern))


@cache
def hard_deals() -> dict[tuple[int | None, str], str]:
    """Each stored line, by its level and its pattern."""
    rows = map(str.split, data_file(HARD_DEALS).read_text("utf-8").splitlines())
    return {(int(level), pattern): line for level, pattern, line in rows}
