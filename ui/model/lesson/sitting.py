"""All that a student has done in a lesson: the attempt that counts, and any practice after it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ui.model.lesson.attempt import CLUE, Attempt, begin
from ui.model.round import Round


@dataclass(frozen=True)
class Sitting:
    """The state of the lesson's view."""

    scored: Attempt
    practice: Attempt | None = None
    name: str = ""  # the student's, for their code

    @property
    def current(self) -> Attempt:
        """The attempt that is showing."""
        return self.practice or self.scored

    def guessed(self, after: Round) -> Sitting:
        """The state after a guess. `after` is the round with the host's answer."""
        return self._with_current(self.current.guessed(after))

    def with_clue(self) -> Sitting:
        """The state with the clue shown. Raises `NoClue`."""
        return self._with_current(self.current.moved(CLUE))

    def with_clue_text(self, clue: str) -> Sitting:
        """The state with a text for a clue that the lesson itself has none for."""
        current = self.current
        return self._with_current(replace(current, round=replace(current.round, clue=clue)))

    def moved_on(self) -> Sitting:
        """Advance from a finished round to the next one, or to the end."""
        return self._with_current(self.current.moved_on())

    def practising(self) -> Sitting:
        """Start a practice of the rounds that were lost in the current attempt."""
        places = [outcome.place for outcome in self.current.missed]
        return replace(self, practice=begin(self.scored.lesson, self.scored.seed, places))

    def without_practice(self) -> Sitting:
        """Give up the practice, and go back to the score."""
        return replace(self, practice=None)

    def _with_current(self, attempt: Attempt) -> Sitting:
        return replace(self, practice=attempt) if self.practice else replace(self, scored=attempt)
