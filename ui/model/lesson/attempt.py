"""One student's attempt at a lesson, determined by the lesson, a seed and the moves.

>>> from ui.model.lesson.plan import read_lesson
>>> lesson = read_lesson({"lesson": "words", "entries": "cat\\ncow", "misses": "2"})
>>> attempt = begin(lesson, seed=1).moved("a").moved("t")  # the host dodges to "cow"
>>> attempt.outcomes
(RoundResult(place=1, answer='cow', is_found=False, misses=2, had_clue=False, wrong='at'),)
>>> attempt.moved_on().moved("c").moved("a").moved("t").found
1
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine import BLANK, GameOver
from ui.model.lesson.plan import Lesson
from ui.model.lesson.rounds import new_round, shuffled, with_clue
from ui.model.round import Round

CLUE = "?"  # the move that asks for a clue
SEEDS = 62**7  # so many that two students never get the same one


class RoundResult(NamedTuple):
    """How one round ended."""

    place: int  # the index in the lesson's entries or games
    answer: str
    is_found: bool
    misses: int
    had_clue: bool  # the player asked for the clue
    wrong: str  # the letters that missed, in order


@dataclass(frozen=True)
class Attempt:
    """The rounds that are over, and the one that is showing."""

    lesson: Lesson
    seed: int
    to_come: tuple[int, ...]  # the indexes of the unfinished rounds, in playing order
    round: Round
    points: tuple[int, ...]  # of each team: one for each letter that it has uncovered
    moves: str = ""
    outcomes: tuple[RoundResult, ...] = ()
    is_at_end: bool = False  # the player has moved on from the last round

    @property
    def rounds(self) -> int:
        """How many rounds it has in all."""
        return len(self.outcomes) + len(self.to_come)

    @property
    def round_number(self) -> int:
        """Which round is showing, from 1."""
        return len(self.outcomes) + (not self.round.is_over)

    @property
    def found(self) -> int:
        """The score: how many rounds have been won."""
        return sum(outcome.is_found for outcome in self.outcomes)

    @property
    def missed(self) -> list[RoundResult]:
        """The rounds that were lost."""
        return [outcome for outcome in self.outcomes if not outcome.is_found]

    @property
    def team(self) -> int:
        """Whose guess it is, from 0. The turn passes after each letter."""
        return len(self.moves.replace(CLUE, "")) % max(1, self.lesson.teams)

    def moved(self, move: str) -> Attempt:
        """The attempt after a guess or a `CLUE`. Raises `BadInput` if that is not allowed."""
        if move == CLUE:
            return replace(self, round=with_clue(self.lesson, self.round), moves=self.moves + CLUE)
        return self.guessed(self.round.guess(move))

    def guessed(self, after: Round) -> Attempt:
        """The attempt after a guess. `after` is the round with the host's answer."""
        before = self.round
        points = list(self.points)
        points[self.team] += before.game.pattern.count(BLANK) - after.game.pattern.count(BLANK)
        moves = self.moves + after.game.guessed[-1]
        attempt = replace(self, round=after, moves=moves, points=tuple(points))
        return attempt._with_outcome() if after.is_over else attempt

    def moved_on(self) -> Attempt:
        """Advance from a finished round to the next one, or to the end."""
        if not self.round.is_over:
            return self
        if not self.to_come:
            return replace(self, is_at_end=True)
        return replace(self, round=new_round(self.lesson, self.to_come, self.seed))

    def replayed(self, move: str) -> Attempt:
        """Apply a recorded move, first advancing to the next round if this one is over."""
        if not self.to_come:
            raise GameOver("the lesson is over")
        return self.moved_on().moved(move)

    def _with_outcome(self) -> Attempt:
        ended, game = self.round, self.round.game
        had_clue = ended.has_clue and self.lesson.clue == "request"
        entries = self.lesson.entries
        place = entries.index(ended.entries_left[0]) if entries else self.to_come[0]
        is_found, wrong = game.status == "won", "".join(game.misses)
        outcome = RoundResult(place, ended.answer, is_found, len(wrong), had_clue, wrong)
        to_come = tuple(other for other in self.to_come if other != place)
        return replace(self, outcomes=(*self.outcomes, outcome), to_come=to_come)


def begin(lesson: Lesson, seed: int, only: Sequence[int] = ()) -> Attempt:
    """Start a whole lesson, or `only` the rounds with some indexes. A word set is shuffled."""
    places = sorted(only or range(lesson.rounds))
    if lesson.entries:
        places = shuffled(places, seed)
    to_come, points = tuple(places), (0,) * max(1, lesson.teams)
    return Attempt(lesson, seed, to_come, new_round(lesson, to_come, seed), points)
