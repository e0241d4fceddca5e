"""The state of Watch, in which a guesser plays a typed word or a host, a step at a time."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine import BadInput, Game, Puzzle, Turn, WordList, new_game, read_word
from ui.model import phrases, word_lists
from ui.model.formats import capital
from ui.model.phrases import StatusLine, complaint, named_word
from ui.model.settings import RULES, Settings, error_for, read_values
from ui.platform.phrase import Phrase


class Question(NamedTuple):
    """A guesser's input, in a form that can be sent to a worker."""

    words: str  # the list's name
    pattern: str
    guessed: str
    left: int
    cost: str
    seed: int  # for a guesser that uses randomness

    def puzzle(self) -> Puzzle:
        """The position as a `Puzzle`, in which the hidden word need not be in the list."""
        return Puzzle(word_lists.named(self.words), self.pattern, tuple(self.guessed))


@dataclass(frozen=True)
class WatchState:
    """Everything that Watch shows. Each event returns a new state."""

    words: str = Settings.words  # the name of the list that the guesser knows
    guesser: str = ""
    host: str = ""  # empty if the word was typed
    games: tuple[Game, ...] = ()  # the position after each step; none while the form is showing
    is_running: bool = False  # stepping automatically, until the game ends
    error: Phrase | None = None
    unproved: frozenset[int] = frozenset()  # the steps, from 1, at which the search stopped early

    @property
    def game(self) -> Game:
        """The position that is showing. Raises `IndexError` before a game has begun."""
        return self.games[-1]

    @property
    def can_step(self) -> bool:
        """Whether a game has begun and is still going on."""
        return bool(self.games) and self.game.status == "playing"

    @property
    def question(self) -> Question:
        """The guesser's input for its next letter."""
        game = self.game
        guessed, seed = "".join(game.guessed), Turn.of(game).luck
        return Question(self.words, game.keyed, guessed, game.left, game.rules.cost, seed)

    @property
    def unproved_letters(self) -> list[str]:
        """The letters so far that were tried because the guesser's search stopped early."""
        steps = enumerate(self.game.guessed, 1)
        return [
            capital(letter, self.game.words.alphabet)
            for step, letter in steps
            if step in self.unproved
        ]

    @property
    def status(self) -> StatusLine:
        """The error message, or else a commentary on the last step."""
        if self.error:
            return complaint(self.error)
        if not self.games:
            return StatusLine()
        return StatusLine(self._commentary(), spoken=[phrases.spelled(self.game.pattern)])

    def with_words(self, words: str) -> WatchState:
        """The state once a word list is chosen. Changing the list ends the game."""
        if words != self.words:
            return WatchState(words)
        return replace(self, is_running=False, error=None)

    def started(self, form: Mapping[str, str], seed: int) -> WatchState:
        """A new game from the form's `guesser`, `host`, `word` and rules, or else its error."""
        game = _read_game(word_lists.named(self.words), form, seed)
        if isinstance(game, Phrase):
            return self.failed(game)
        return WatchState(self.words, form["guesser"], form["host"], (game,))

    def stepped(self, after: Game, is_proved: bool = True) -> WatchState:
        """The state with one more guess played. `after` is the game once it is answered."""
        is_running = self.is_running and after.status == "playing"
        games, step = (*self.games, after), {len(self.games)}
        unproved = self.unproved - step if is_proved else self.unproved | step
        return replace(self, games=games, is_running=is_running, error=None, unproved=unproved)

    def stepped_back(self) -> WatchState:
        """The state with the last step undone, if there is one."""
        return replace(self, games=self.games[:-1] or self.games, is_running=False, error=None)

    def running(self) -> WatchState:
        """The state in which the game plays by itself."""
        return replace(self, is_running=self.can_step)

    def paused(self) -> WatchState:
        """The state in which the game waits for the next press."""
        return replace(self, is_running=False)

    def failed(self, reason: Phrase) -> WatchState:
        """The paused state with an error message, about the form or the guesser."""
        return replace(self, is_running=False, error=reason)

    def at_form(self) -> WatchState:
        """The state with no game, in which the form shows."""
        return WatchState(self.words)

    def _commentary(self) -> list[Phrase]:
        game, said = self.game, []
        if game.guessed:
            letter = game.guessed[-1]
            key = "watch.hit" if letter in game.keyed else "watch.miss"
            said.append(Phrase(key, letter=capital(letter, game.words.alphabet)))
        if word := named_word(game):
            key = "watch.won" if game.status == "won" else "watch.lost"
            return [*said, Phrase(key, word=word, n=str(len(game.misses)))]
        said.append(phrases.left(game))
        if not self.question.puzzle().count:
            said.append(Phrase("watch.unlisted"))
        return said


def _read_game(words: WordList, form: Mapping[str, str], seed: int) -> Game | Phrase:
    """The game that the form describes, or an error message if it is invalid."""
    values = read_values(form)
    if not form["host"]:
        try:
            word = read_word(words, form["word"])
        except BadInput as error:
            return phrases.bad_text(error, "solve.stray", words.alphabet)
        if not word:
            return Phrase("watch.no.word")
        words, values["length"] = words.only([word]), len(word)
    if values.get("length") not in words.lengths:
        return error_for("length", words.lengths)
    for name in RULES:
        if name in form and name not in values:
            return error_for(name, words.lengths)
    return new_game(words, Settings(**values).rules, form["host"] or "honest", seed)
