"""What the teacher's checker says about a wrong turn, and the test cases that it saves."""

from itertools import pairwise

from engine import Game
from engine.checker import Fault
from ui.model.formats import capital, number
from ui.platform.phrase import Phrase

NO_TURN = ("repeat", "over")  # the kinds of fault in which the guess should not have been taken


def explanation(fault: Fault) -> list[Phrase]:
    """What is wrong with a turn, and any tie rule under which it would be right."""
    kind, claim, before, tie_rules = fault
    values = {"turn": str(len(before.guessed) + 1), "letter": capital(claim.letter)}
    if kind not in NO_TURN:
        after = before.guess(claim.letter)
        values |= {
            "theirs": claim.pattern,
            "size": number(before.families(claim.letter).get(claim.pattern, 0)),
            "said": number(claim.words or 0),
            "ours": after.pattern,
            "count": number(after.count),
        }
    agreeing = [Phrase("check.tie.rule", rule=Phrase(f"ties.{name}")) for name in tie_rules]
    return [Phrase(f"check.{kind}", **values), *agreeing]


def cases_of(game: Game) -> dict[str, object]:
    """A game's turns as JSON data, for a course's own tests."""
    turns = [
        {
            "guess": after.guessed[-1],
            "families": before.families(after.guessed[-1]),
            "pattern": after.pattern,
            "count": after.count,
            "left": after.left,
            "status": after.status,
        }
        for before, after in pairwise(game.history)
    ]
    return {
        "version": 1,
        "words": {"count": len(game.words), "hash": game.words.digest},
        **vars(game.rules),
        "host": game.host,
        "count": game.history[0].count,
        "turns": turns,
    }
