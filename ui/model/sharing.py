"""What a shared result says, and the challenge that its link makes."""

from typing import NamedTuple

from ui.model import phrases
from ui.model.formats import number
from ui.model.link import LOST, query_of
from ui.model.round import Round
from ui.platform.phrase import Phrase

HIT, MISS, SPLASH = "🟪", "⚪", "💦"  # distinct without colour. SPLASH marks where a game was lost


class Shared(NamedTuple):
    """The parts of a shared result. None of them gives away a letter, or a mystery host."""

    terms: Phrase
    row: str
    outcome: list[Phrase]
    query: str  # of the link that challenges a friend


def shared(finished: Round) -> Shared:
    """What to share of a finished round."""
    marks = [HIT if game.guessed[-1] in game.keyed else MISS for game in finished.positions[1:]]
    if finished.official.status == "lost":
        marks.insert(len(finished.official_positions) - 1, SPLASH)
    beat = query_of({"beat": LOST if finished.score is None else str(finished.score)})
    query = f"{finished.query(with_moves=False)}&{beat}"
    return Shared(_terms(finished), "".join(marks), _outcome(finished), query)


def challenge(current: Round, to_beat: str) -> Phrase:
    """The score to beat from a friend's link or, at the end, how the player's compares."""
    if to_beat == LOST:
        return Phrase("beat.lost" if current.score is None else "beat.lost.done")
    theirs = phrases.score(current.game, int(to_beat))
    if current.score is None:
        return Phrase("beat.score", score=theirs)
    if current.score > int(to_beat):
        return Phrase("beat.behind", score=theirs)
    if current.aided:
        return Phrase("beat.aided", score=theirs)
    return Phrase("beat.tied" if current.score == int(to_beat) else "beat.ahead", score=theirs)


def _terms(finished: Round) -> Phrase:
    settings = finished.settings
    if settings.is_dealt:
        return phrases.title(settings)
    return Phrase(
        f"share.terms.{settings.cost}",
        n=str(settings.length),
        guesses=number(settings.guesses),
        host=Phrase(f"host.{settings.host}"),
    )


def _outcome(finished: Round) -> list[Phrase]:
    if finished.score is None:
        said = [Phrase("share.lost")]
    else:
        key = "share.cornered" if finished.loss else "share.won"
        said = [Phrase(key, score=phrases.score(finished.game, finished.score))]
    if finished.called_right is not None:
        said.append(Phrase("share.right" if finished.called_right else "share.wrong"))
    if finished.aided:
        said.append(Phrase("share.aided"))
    if finished.host != "honest" and not finished.settings.opponent.is_mystery:
        said.append(Phrase("share.dodges", n=str(len(finished.alibis) - 1)))
    return said
