"""A list as it was read, with what the user has said about it. Each action gives the next state.

>>> preview = Preview(Lines("river\\ta stream\\nof water\\nbridge"))
>>> preview.joined(1, "meaning").dropped(2).entries()
[Entry(term='river', meaning='a stream of water')]
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from engine import Entry
from engine.reader import NO_CHOICES, Choices, Line, meanings_of
from engine.reader.cells import has_cjk, tidy_term
from engine.reader.lines import fault_of
from engine.words.entries import LONGEST_MEANING
from ui.model.preview.guess import NO_GUESS, QUESTIONS, Card, Guess
from ui.model.preview.lines import DOUBTFUL, ENTRY, SET_ASIDE, Lines

FARTHEST_JOIN = 20  # lines that are set aside, between a line and the entry that it joins


class Correction(NamedTuple):
    """What one line should be. It follows its row when the list is read again."""

    place: int
    row: str  # as it was read
    line: Line


class Answers(NamedTuple):
    """All that the user has said about a list."""

    choices: Choices = NO_CHOICES
    settled: tuple[str, ...] = ()  # the questions that they have answered
    steps: tuple[tuple[Correction, ...], ...] = ()  # Undo takes the last one back


NO_ANSWERS = Answers()


class Preview:
    """The lines of a list with their corrections. It never changes."""

    def __init__(
        self, lines: Lines, guess: Guess = NO_GUESS, answers: Answers = NO_ANSWERS
    ) -> None:
        self.lines, self.guess, self.answers = lines, guess, answers
        self.corrected: dict[int, Line] = {}
        self.unplaced: set[Correction] = set()  # their rows are not in this reading
        corrections = list(chain(*answers.steps))
        moved = {c for c in corrections if c.place >= len(lines) or lines.row(c.place) != c.row}
        found = lines.places_of({correction.row for correction in moved})
        for step in answers.steps:
            lost = {each for each in step if each in moved and not found[each.row]}
            if lost and any(each.line.reason == "joined" for each in step):
                lost = set(step)  # half of a join would lose text, or double it
            self.unplaced |= lost
            for each in step:
                if each not in lost:
                    places = found[each.row] if each in moved else [each.place]
                    self.corrected[min((abs(p - each.place), p) for p in places)[1]] = each.line

    def __getitem__(self, place: int) -> Line:
        line = self.corrected.get(place) or self.lines[place]
        return line._replace(is_doubtful=False) if "rows" in self.answers.settled else line

    @property
    def is_stale(self) -> bool:
        """Whether the file has to be read again, with new choices."""
        return self.answers.choices != self.guess.given

    @property
    def question(self) -> str:
        """The first of `QUESTIONS` that is open, or "" if the list may be used."""
        asked = [*self.guess.cards, *(["rows"] if self.doubts else [])]
        return next((q for q in QUESTIONS if q in asked and q not in self.answers.settled), "")

    @cached_property
    def doubts(self) -> int:
        """How many lines the user has still to look at."""
        return 0 if "rows" in self.answers.settled else self._count_uncorrected(DOUBTFUL)

    @cached_property
    def set_aside(self) -> int:
        """How many lines are no entries."""
        by_the_user = sum(bool(line.reason) for line in self.corrected.values())
        return self._count_uncorrected(SET_ASIDE) + by_the_user

    def doubtful_places(self, start: int = 0) -> Iterator[int]:
        """The lines, from `start` on, that the user has still to look at."""
        places = self.lines.marked(DOUBTFUL, start) if self.doubts else ()
        return (place for place in places if place not in self.corrected)

    def entries(self) -> list[Entry]:
        """The entries, as they are corrected. For a long list, use a job instead."""
        lines = (self[place] for place in range(len(self.lines)))
        return list(map(Entry._make, meanings_of(lines).items()))

    def fault_in(self, term: str) -> str:
        """Why a text cannot be a term of this list, or "" if it can."""
        first = next(self.lines.marked(ENTRY), None)
        return fault_of(term, allows_cjk=first is not None and has_cjk(self.lines[first].term))

    # Questions

    def with_answers(self, answers: Answers) -> Preview:
        """The same reading, with other answers."""
        return Preview(self.lines, self.guess, answers)

    def chosen(self, choices: Choices, question: str) -> Preview:
        """With new choices, which answer a question and open the later ones again."""
        earlier = QUESTIONS[: QUESTIONS.index(question or "rows")]
        settled = [name for name in self.answers.settled if name in earlier]
        settled += [question] if question else []
        return self.with_answers(self.answers._replace(choices=choices, settled=tuple(settled)))

    def answered(self, card: Card) -> Preview:
        """With the open question answered. The reading that is shown need not be made again."""
        after = self.chosen(card.choices, self.question)
        guess = self.guess._replace(given=card.choices) if card.is_shown else self.guess
        return Preview(self.lines, guess, after.answers)

    def accepted(self) -> Preview:
        """With every doubtful line left as it is."""
        return self.with_answers(self.answers._replace(settled=(*self.answers.settled, "rows")))

    # Corrections

    def edited(self, place: int, term: str, meaning: str) -> Preview:
        """With a line as an entry that the user has typed. Check its term with `fault_in`."""
        meaning = " ".join(meaning.encode(errors="replace").decode().split())
        return self._changed({place: Line(tidy_term(term), meaning, self[place].aside)})

    def kept(self, *places: int) -> Preview:
        """With some lines as entries. Check their terms with `fault_in`."""
        return self._changed({place: self[place]._replace(reason="") for place in places})

    def dropped(self, *places: int, reason: str = "dropped") -> Preview:
        """With some lines set aside."""
        lines = {place: self[place] for place in places}
        return self._changed({i: x._replace(reason=x.reason or reason) for i, x in lines.items()})

    def joins(self, place: int) -> dict[str, tuple[int, Line]]:
        """For each cell of the entry above that a line can join: its place, and the result."""
        line, found = self[place], {}
        nearby = range(place - 1, max(-1, place - FARTHEST_JOIN), -1)
        target = next((each for each in nearby if not self[each].reason), None)
        if target is None or line.reason == "joined":
            return {}
        above = self[target]
        meaning = _run_together(above.meaning, line.term, line.meaning)
        if above.meaning != meaning and len(meaning) <= LONGEST_MEANING:
            found["meaning"] = target, above._replace(meaning=meaning)
        term = _run_together(above.term, line.term)
        if line.term and not above.meaning and not self.fault_in(term):
            found["term"] = target, above._replace(term=term, meaning=line.meaning)
        return found

    def joined(self, place: int, cell: str) -> Preview:
        """With a line added to one of the cells that `joins` offers."""
        target, above = self.joins(place)[cell]
        return self._changed({target: above, place: self[place]._replace(reason="joined")})

    def undone(self) -> Preview:
        """Without the last correction."""
        return self._with_steps(self.answers.steps[:-1])

    def without_unplaced(self) -> Preview:
        """Without the corrections whose rows are not in this reading."""
        steps = (tuple(c for c in step if c not in self.unplaced) for step in self.answers.steps)
        return self._with_steps(filter(None, steps))

    def _changed(self, lines: Mapping[int, Line]) -> Preview:
        step = tuple(
            Correction(place, self.lines.row(place), line._replace(is_doubtful=False))
            for place, line in lines.items()
        )
        return self._with_steps([*self.answers.steps, step])

    def _with_steps(self, steps: Iterable[tuple[Correction, ...]]) -> Preview:
        return self.with_answers(self.answers._replace(steps=tuple(steps)))

    def _count_uncorrected(self, marks: str) -> int:
        corrected = sum(self.lines.marks[place] in marks for place in self.corrected)
        return self.lines.count(marks) - corrected


def _run_together(*texts: str) -> str:
    """Some texts with spaces between them, except where Chinese meets Chinese."""
    whole = ""
    for text in filter(None, texts):
        whole += text if not whole or (has_cjk(whole[-1]) and has_cjk(text[0])) else f" {text}"
    return whole
