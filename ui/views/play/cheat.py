"""The part of the review that shows how the host cheated: the words that it had to drop."""

from collections.abc import Iterator
from itertools import pairwise

from engine import Game
from engine.words.familiarity import censored
from ui.model.formats import capital
from ui.model.phrases import named_word
from ui.model.review import cheat_story, why_dropped
from ui.model.round import Round
from ui.platform.nodes import Change, Child, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import letters


def changes(finished: Round) -> Iterator[Change]:
    """A summary, and a row for each position to show that the final word fits it."""
    start, word = finished.positions[0], named_word(finished.game) or ""
    rows = [make("li", make("span"), letters.small(start.pattern, (), word), _holding(start))]
    for before, after in pairwise(finished.positions):
        is_dodge = before.alibi != after.alibi
        chip = letters.chip(after.keyed, after.guessed[-1])
        pattern = letters.small(after.pattern, after.guessed, word)
        story = _dodge(before.alibi, after) if is_dodge else _holding(after)
        rows.append(make("li", chip, pattern, story, class_="dropped" if is_dodge else None))
    yield say("#cheat-note", cheat_story(finished.alibis, start.words.alphabet))
    yield change("#cheat", rows)
    yield say("#cheat-fits", Phrase("cheat.fits", word=word))
    yield show("#cheat-card, #cheat-fold")


def _holding(game: Game) -> Node:
    return make("p", Phrase("cheat.holds", word=censored(game.alibi)))


def _dodge(dropped: str, game: Game) -> Node:
    """A paragraph on the word that the host had to drop, and the one that it switched to."""
    told: list[Child] = [
        Phrase(
            why_dropped(dropped, game),
            word=censored(dropped),
            letter=capital(game.guessed[-1], game.words.alphabet),
        ),
        Phrase("spoken.gap"),
        make("b", Phrase("cheat.takes", word=censored(game.alibi))),
    ]
    return make("p", *told)
