"""What the teacher's checker says about a wrong turn, and the test cases that it saves."""

from itertools import pairwise

from engine import Game
from marker.checker import Fault, expected
from marker.transcript import Claim
from ui.model.formats import capital, number
from ui.platform.phrase import Phrase

INVALID_GUESS = ("repeat", "over")  # the kinds of fault where the guess should have been rejected


def verdict(claims: list[Claim], found: list[Fault]) -> list[Phrase]:
    """Report the first wrong turn (or none), any different tie rule, and any unchecked counts."""
    ties = [fault for fault in found if fault.kind == "tie"]
    wrong = [fault for fault in found if fault.kind != "tie"]
    said = explanation(wrong[0]) if wrong else [Phrase("check.right", n=str(len(claims)))]
    if ties:
        said += explanation(ties[-1])  # the last one's tie rules fit the earlier ties too
    if not wrong and (unread := sum(claim.words is None for claim in claims)):
        said.append(Phrase("check.uncounted", n=str(unread)))
    return said


def explanation(fault: Fault) -> list[Phrase]:
    """What is wrong with a turn, and any tie rule under which it would be right."""
    kind, claim, before, tie_rules = fault
    values = {
        "turn": str(len(before.guessed) + 1),
        "letter": capital(claim.letter, before.words.alphabet),
    }
    if kind not in INVALID_GUESS:
        after = expected(before, claim)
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
