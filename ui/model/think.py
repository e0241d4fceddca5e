"""The state of "Think of a word", in which the computer asks and the player answers.

Choosing the next letter can be slow, so the view does that. After a step that leaves the state
`is_waiting`, it works the letter out and calls `asked`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from engine import BLANK, LONGEST_WORD, BadInput, Puzzle, WordList, read_word
from ui.model import phrases
from ui.model.formats import capital, number, parse_whole_number, quote
from ui.model.phrases import StatusLine, complaint
from ui.platform.phrase import Phrase

Stage = Literal["begin", "ask", "end"]


@dataclass(frozen=True)
class ThinkState:
    """Everything that "Think of a word" shows. Each event returns a new state."""

    words: WordList
    puzzle: Puzzle | None = None  # the answers so far, once the player has given a length
    stage: Stage = "begin"
    letter: str = ""  # the one that is being asked about
    marked: frozenset[int] = frozenset()  # the positions where the player says that it goes
    status: StatusLine = field(default_factory=StatusLine)
    word: str = ""  # what the player says they thought of
    contradicted: tuple[str, ...] = ()  # the letters whose answers do not fit that word
    before_reopening: Puzzle | None = None  # while a question is asked again: with its old answer

    @property
    def answers(self) -> Puzzle | None:
        """Every answer given. A reopened question keeps its old answer until it has a new one."""
        return self.before_reopening or self.puzzle

    @property
    def is_waiting(self) -> bool:
        """Whether the next letter has yet to be chosen."""
        return self.stage == "ask" and not self.letter

    def with_puzzle(self, puzzle: Puzzle | None) -> ThinkState:
        """A state that waits for the puzzle's next question. None returns to the first screen."""
        return ThinkState(self.words, puzzle, "ask" if puzzle else "begin")

    def with_learned(self, learned: Mapping[str, int]) -> ThinkState:
        """The state with the words that players have taught the computer added to its puzzle."""
        return replace(self, puzzle=replace(self.puzzle, learned=learned)) if self.puzzle else self

    def started(self, typed_length: str) -> ThinkState:
        """The player has said how long the word is."""
        length = parse_whole_number(typed_length)
        if not length or length > LONGEST_WORD:
            return self._complain(Phrase("think.bad.length", most=str(LONGEST_WORD)))
        return self.with_puzzle(Puzzle(self.words, BLANK * length))

    def asked(self, letter: str | None) -> ThinkState:
        """The computer has chosen its next letter, or None if there is nothing left to ask."""
        if not self.puzzle:
            return self
        pattern = self.puzzle.pattern
        if letter:
            question = Phrase("think.question", letter=capital(letter, self.words.alphabet))
            status = StatusLine([question], spoken=[phrases.spelled(pattern)])
            return replace(self, letter=letter, status=status)
        if BLANK in pattern:
            return self._ended(Phrase("think.stumped"))
        misses = sum(tried not in pattern for tried in self.puzzle.guessed)
        return self._ended(Phrase("think.found", word=self.puzzle.spelled, n=number(misses)))

    def toggled(self, place: int) -> ThinkState:
        """The player has marked a blank, or unmarked it."""
        return replace(self, marked=self.marked ^ {place}) if self.letter else self

    def answered(self, has_letter: bool) -> ThinkState:
        """The player has pressed Yes or No, which has to agree with their marks."""
        if not self.puzzle or not self.letter:
            return self
        letter = capital(self.letter, self.words.alphabet)
        if has_letter and not self.marked:
            return self._complain(Phrase("think.unmarked", letter=letter))
        if self.marked and not has_letter:
            return self._complain(Phrase("think.marked", letter=letter))
        return self._continued(self.puzzle.answer(self.letter, self.marked))

    def undone(self) -> ThinkState:
        """Cancel a reopened question or "Tell the word", or else undo the last answer."""
        if self.before_reopening:
            return self._continued(self.before_reopening)
        puzzle = self.puzzle
        if puzzle and self.stage == "end" and not puzzle.is_over:
            return self.with_puzzle(puzzle)
        if puzzle and puzzle.guessed:
            return self.with_puzzle(puzzle.before(puzzle.guessed[-1]))
        return self.with_puzzle(None)

    def reopened(self, letter: str) -> ThinkState:
        """Ask about an earlier letter again, and keep the other answers.

        If the player has told the word, a wrong letter in this one's position is removed too.
        """
        answers = self.answers
        if not answers or letter not in answers.guessed:
            return self
        word = self.word if len(self.word) == len(answers.pattern) else ""
        positions = zip(answers.pattern, self.words.as_keys(word), strict=False)
        in_the_way = [shown for shown, true in positions if true == letter]
        state = self.with_puzzle(answers.without([letter, *in_the_way]))
        return replace(state, word=word, before_reopening=answers).asked(letter)

    def ended_early(self) -> ThinkState:
        """The player wants to tell the word before the computer has found it."""
        return self._ended(Phrase("think.told")) if self.puzzle else self

    def told(self, typed_word: str) -> ThinkState:
        """The player has typed their word. If it fits the answers, return to the first screen."""
        if not self.puzzle:
            return self
        try:
            word = read_word(self.words, typed_word)
        except BadInput as error:
            return self._complain(phrases.bad_text(error, "solve.stray", self.words.alphabet))
        state, length = replace(self, word=word, contradicted=()), len(self.puzzle.pattern)
        if not word:
            return state._complain(Phrase("think.no.word"))
        if len(word) != length:
            said, typed = str(length), str(len(word))
            return state._complain(Phrase("think.other.length", said=said, typed=typed))
        if wrong := self.puzzle.contradicted(word):
            state = replace(state, contradicted=tuple(wrong))
            return state._complain(Phrase("think.contradicts", word=quote(word), n=str(len(wrong))))
        return ThinkState(
            self.words, word=word, status=StatusLine([Phrase("think.learned", word=word)])
        )

    def _continued(self, puzzle: Puzzle) -> ThinkState:
        """Go on to the next question, or back to the list of answers that contradict the word."""
        if self.word and puzzle.contradicted(self.word):
            return self.with_puzzle(puzzle).ended_early().told(self.word)
        return self.with_puzzle(puzzle)

    def _ended(self, verdict: Phrase) -> ThinkState:
        return ThinkState(self.words, self.answers, "end", status=StatusLine([verdict]))

    def _complain(self, phrase: Phrase) -> ThinkState:
        return replace(self, status=complaint(phrase))
