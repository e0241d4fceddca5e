"""The tables of who can play: opponents, which answer, and guessers, which ask.

They hold the engine's hosts and guessers and the page's own. A student's strategy is the entry
"own" in each.
"""

from random import Random
from typing import NamedTuple

import engine
from engine.guessers import traits_of

OWN = "own"


class Opponent(NamedTuple):
    """An opponent, as named by a link's `host` parameter."""

    hosts: tuple[str, ...]  # names of the engine's hosts. If there are several, the seed picks one
    uses_seed: bool = True  # if not, the same guesses always get the same answers
    runs_code: bool = False  # a student's code chooses the answers, so a game has to record them

    @property
    def is_mystery(self) -> bool:
        """Whether the player is left to work out which host it is."""
        return len(self.hosts) > 1

    def host(self, seed: int) -> str:
        """The engine's host for the game with this seed."""
        if not self.is_mystery:
            return self.hosts[0]
        return self.hosts[int(Random(f"mystery {seed}").random() * len(self.hosts))]


class GuesserInfo(NamedTuple):
    """The traits of a guesser in Watch and the Lab."""

    is_random: bool = False  # as far as is known before it runs
    runs_code: bool = False  # a student's code chooses the letters


OPPONENTS = {
    **{name: Opponent((name,), host.uses_seed) for name, host in engine.HOSTS.items()},
    "mystery": Opponent(("honest", "greedy")),
    OWN: Opponent(("greedy",), runs_code=True),
}
GUESSERS = {
    **{name: GuesserInfo(traits_of(name).is_random) for name in engine.GUESSERS},
    OWN: GuesserInfo(runs_code=True),
}
