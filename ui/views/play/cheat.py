"""The part of the review that replays the cheat: the word that the host could have held by then."""

from collections.abc import Iterator
from itertools import pairwise

from engine import Game
from engine.familiarity import decent
from ui.model.formats import capital
from ui.model.phrases import named_word
from ui.model.review import dropped_word, why_dropped
from ui.platform.nodes import Change, Child, Node, change, make, say
from ui.platform.phrase import Phrase
from ui.widgets import letters


def changes(positions: list[Game]) -> Iterator[Change]:
    """A row for each position of a finished game, with the final word laid under its pattern."""
    start, word = positions[0], named_word(positions[-1]) or ""
    rows = [make("li", make("span"), letters.small(start.pattern, (), word), _story(start, None))]
    drops = 0
    for before, after in pairwise(positions):
        dropped = dropped_word(before, after)
        drops += dropped is not None
        chip = letters.chip(after.pattern, after.guessed[-1])
        pattern = letters.small(after.pattern, after.guessed, word)
        story = _story(after, dropped)
        rows.append(make("li", chip, pattern, story, class_="dropped" if dropped else None))
    key = "cheat.drops" if drops else "cheat.never"
    if start.host == "honest":
        key = "cheat.honest"
    yield change("#cheat", rows)
    yield say("#cheat-note", Phrase(key, n=str(drops), word=word))
    yield say("#cheat-fits", Phrase("cheat.fits", word=word))


def _story(game: Game, dropped: str | None) -> Node:
    """What the host could be holding, and the word that it has just had to drop, if any."""
    if not dropped:
        return make("p", Phrase("cheat.holds", word=decent(game.alibi)))
    told: list[Child] = [
        Phrase(why_dropped(dropped, game), word=decent(dropped), letter=capital(game.guessed[-1])),
        Phrase("spoken.gap"),
        make("b", Phrase("cheat.takes", word=decent(game.alibi))),
    ]
    return make("p", *told)
