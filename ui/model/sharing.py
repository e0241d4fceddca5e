"""What a shared result says, and the challenge that its link makes."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ui.model import phrases
from ui.model.formats import number
from ui.model.link import LOST, query_of
from ui.model.results import allowance_used
from ui.model.round import Round
from ui.platform.phrase import Phrase

HIT, MISS, SPLASH = "🟪", "⚪", "💦"  # distinct without colour. SPLASH marks where a game was lost
STAR = "⭐"


class Step(NamedTuple):
    """One guess of the chase, without its letter."""

    is_hit: bool
    is_dodge: bool


class Shared(NamedTuple):
    """The parts of a shared result. None of them gives away a letter, or a mystery host."""

    terms: Phrase
    steps: list[Step]
    words_left: list[int]  # at the start and after each step. Empty if the host is a mystery
    lost_after: int | None  # the number of steps after which the guesses ran out
    cost: str  # the rule that says what a score counts
    score: int | None
    best: int | None  # the best possible score, if it is known
    stars: int
    is_aided: bool
    outcome: list[Phrase]  # to be joined into one sentence
    dare: Phrase  # what it asks of a friend
    query: str  # of the link that challenges a friend

    @property
    def row(self) -> str:
        """The hits and misses, as emoji."""
        marks = [HIT if step.is_hit else MISS for step in self.steps]
        if self.lost_after is not None:
            marks.insert(self.lost_after, SPLASH)
        return "".join(marks)

    @property
    def dodges(self) -> int:
        """How many times the host changed its word."""
        return sum(step.is_dodge for step in self.steps)

    @property
    def rating(self) -> list[Phrase]:
        """The stars and the best possible score in words, as far as the game has them."""
        said = [Phrase("stars.count", n=str(self.stars))] if self.stars else []
        if self.best is not None:
            best = Phrase(f"score.{self.cost}", n=number(self.best))
            said.append(Phrase("share.best", score=best))
        return said


def shared(finished: Round, par: int | None = None) -> Shared:
    """What to share of a finished round. It may take a search, as `Round.best` does."""
    is_mystery = finished.settings.opponent.is_mystery
    if is_mystery:  # only a host that cheats lets the player play on
        finished = replace(finished, game=finished.official, loss=None)
    can_dodge = finished.host != "honest" and not is_mystery
    steps = [
        Step(after.guessed[-1] in after.keyed, can_dodge and after.alibi != before.alibi)
        for before, after in pairwise(finished.positions)
    ]
    is_lost = finished.official.status == "lost"
    beat = query_of({"beat": LOST if finished.score is None else str(finished.score)})
    return Shared(
        terms=_terms(finished),
        steps=steps,
        words_left=[] if is_mystery else [game.count for game in finished.positions],
        lost_after=len(finished.official_positions) - 1 if is_lost else None,
        cost=finished.game.rules.cost,
        score=finished.score,
        best=finished.best,
        stars=finished.stars,
        is_aided=finished.aided,
        outcome=_outcome(finished),
        dare=_dare(finished, par),
        query=f"{finished.query(with_moves=False)}&{beat}",
    )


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
    return said


def _dare(finished: Round, par: int | None) -> Phrase:
    """Ask a friend to beat a score only if a better one is known to be possible."""
    if finished.official.status == "lost":
        return Phrase("share.dare.lost")
    if finished.best is not None:
        can_be_beaten = finished.spent > finished.best
    else:
        can_be_beaten = par is not None and allowance_used(finished.game) > par
    return Phrase("share.dare.beat" if can_be_beaten else "share.dare.match")
