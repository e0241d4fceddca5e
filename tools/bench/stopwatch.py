"""Time the search on some positions. It runs as a script, beside whichever engine is measured.

It reads a JSON list of positions, and prints the answer and the processor's seconds for each.
"""

import json
import sys
from time import process_time
from typing import NamedTuple

from engine import Rules, built_in, new_game, suggest
from engine.effort import Pause, listening
from engine.search import solver_for

PATIENCE = 30  # seconds for one position


class Position(NamedTuple):
    words: str
    length: int
    guesses: int
    cost: str
    moves: str
    call: str  # "reply" times the perfect host's last answer; "suggest" times the next letter


class Timing(NamedTuple):
    answer: str  # empty if patience ran out
    seconds: float


def timed(position: Position) -> Timing:
    """The time of one call. The solver knows only the book, and this game's earlier replies."""
    is_reply = position.call == "reply"
    rules = Rules(position.length, position.guesses, position.cost)
    solver_for.cache_clear()
    game = new_game(built_in(position.words), rules, "perfect" if is_reply else "greedy")
    solver_for(game.words, rules.length, rules.cost)  # reading the book is not searching
    for letter in position.moves[:-1] if is_reply else position.moves:
        game = game.guess(letter)
    if game.status != "playing":
        return Timing(game.status, 0)

    def watch_the_clock() -> None:
        if process_time() - start > PATIENCE:
            raise Pause

    start = process_time()
    try:
        with listening(watch_the_clock):
            answer = game.guess(position.moves[-1]).pattern if is_reply else suggest(game)
    except Pause:
        answer = ""
    return Timing(answer, process_time() - start)


if __name__ == "__main__":
    json.dump([timed(Position(*position)) for position in json.load(sys.stdin)], sys.stdout)
