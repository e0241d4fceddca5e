"""Playing on: after a loss, the player may go on guessing until the host is cornered."""

from engine import Game
from ui.model.settings import Settings


def is_allowed(settings: Settings, game: Game) -> bool:
    """Whether a game has just been lost to one of our own hosts that cheat."""
    return game.status == "lost" and not settings.opponent.runs_code and game.host != "honest"


def without_limit(lost: Game) -> Game:
    """A lost game, going on again with a guess for every letter that there is."""
    return lost.with_guesses(len(lost.words.alphabet))
