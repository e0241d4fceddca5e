"""One game as the page knows it: with its settings, and what the player has done besides guess."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from engine import Entry, Game
from engine.words.alphabets import DOTLESS_I, lowercase, normal_form
from engine.words.entries import MARKS, WITHOUT_MARKS
from ui.model import playing_on
from ui.model.link import query_of
from ui.model.phrases import named_word
from ui.model.settings import Settings
from ui.model.stars import best_possible, is_proved, spent_between, stars_for

KNOWN = "known"  # in place of a call, when the player goes back after making one


@dataclass(frozen=True)
class Round:
    """A game and its story. Like a `Game`, it never changes: each step returns a new one.

    After a loss the player may *play on*, with no limit, until the host is cornered. Then `game`
    goes further than `official`, which is the game that counts. A lesson is a series of these.
    """

    settings: Settings
    game: Game
    aided: bool = False  # by a hint, undo or X-ray, or by moves from a link
    undone: str = ""  # the letters that redo would play, the next one first
    line: str = ""  # all the guesses of a win that Hint or the review has found, from the first
    line_start: int = 0  # how many of them had been made by then
    call: str = ""  # "honest" or "cheating", once the player has said what a mystery host was
    name: str = ""  # its results are named after this, in whichever tab it ends
    began: str = ""  # the date on which it was first on the board
    is_counted: bool = False  # it has ended before, and that ending is in the statistics
    loss: Game | None = None  # where it was lost, if the player has played on from there
    entries: tuple[Entry, ...] = ()  # in a word set: those that the host may name, the first first
    has_clue: bool = False  # which has pinned the host to one entry
    clue: str = ""  # that entry's meaning, with its own words masked

    def guess(self, letter: str, answer: str | None = None) -> Round:
        """The round after one more guess, whose answer may be known. Raises `BadInput`."""
        before = self.game
        game = before.answered(letter, answer) if answer else self.settings.after(before, letter)
        is_redo = self.undone[:1] == game.guessed[-1]
        return replace(self, game=game, undone=self.undone[1:] if is_redo else "")

    def played_on(self) -> Round:
        """The lost round, going on again with a guess for every letter that there is."""
        return replace(self, game=playing_on.without_limit(self.game), loss=self.game)

    def rewound(self, moves: int) -> Round:
        """The round after only so many of the player's own moves."""
        game = self.positions[moves]
        undone = "".join(self.game.guessed[len(game.guessed) :]) + self.undone
        loss = self.loss if len(game.guessed) >= len(self.official.guessed) else None
        call = KNOWN if self.call else ""
        return replace(self, game=game, aided=True, undone=undone, call=call, loss=loss)

    def with_line(self, letters: str) -> Round:
        """The round, remembering that these letters win from its position."""
        guessed = "".join(self.game.guessed)
        return replace(self, line=guessed + letters, line_start=len(guessed))

    @property
    def line_ahead(self) -> str:
        """The rest of the remembered win, or "" if the player is not on its way."""
        guessed = "".join(self.game.guessed)
        is_on_it = len(guessed) >= self.line_start and self.line.startswith(guessed)
        return self.line[len(guessed) :] if is_on_it else ""

    @property
    def official(self) -> Game:
        """The game that counts: without any playing on."""
        return self.loss or self.game

    @property
    def positions(self) -> list[Game]:
        """The position before each of the player's own moves, and then this one."""
        return self._after_the_opening(self.game)

    @property
    def official_positions(self) -> list[Game]:
        """As `positions`, but only as far as `official`."""
        return self._after_the_opening(self.official)

    def _after_the_opening(self, game: Game) -> list[Game]:
        """A game's history, without the letters that a deal or a daily puzzle starts with."""
        opening = len(self.settings.game().guessed) if self.settings.is_dealt else 0
        return game.history[opening:]

    @property
    def is_over(self) -> bool:
        """Whether there is nothing more to guess: the game is won or lost, or the host cornered."""
        return self.game.status != "playing"

    @property
    def entries_left(self) -> list[Entry]:
        """The entries that fit every answer so far."""
        candidates = set(self.game.candidates) if self.entries else ()
        return [entry for entry in self.entries if self.letters_in(entry.term) in candidates]

    def letters_in(self, term: str) -> str:
        """The letters of a term that have to be guessed, in lowercase."""
        return letters_in(term, is_turkish=DOTLESS_I in self.game.words.letters)

    @property
    def shape(self) -> str:
        """A `_` for each letter, among the marks that a phrase shows from the start."""
        return shape_of(self.entries[0].term) if self.entries else "_" * len(self.game.pattern)

    @property
    def answer(self) -> str:
        """The word or phrase that the host names, or "" while the game goes on."""
        if self.entries and self.is_over:
            return self.entries_left[0].term
        return named_word(self.game) or ""

    @property
    def ending(self) -> str:
        """How a finished round ended: "won", "cornered", or "lost." and then the cost rule."""
        if self.game.status == "lost":
            return f"lost.{self.game.rules.cost}"
        return "cornered" if self.loss else "won"

    @property
    def can_play_on(self) -> bool:
        """Whether the game has just been lost to one of our own hosts that cheat."""
        return playing_on.is_allowed(self.settings, self.game)

    @property
    def spent(self) -> int:
        """The player's own guesses so far or, under the classic rule, their own misses."""
        return spent_between(self.positions[0], self.game)

    @property
    def score(self) -> int | None:
        """What it took to find the word, by playing on or not. None until it is found."""
        return self.spent if self.game.status == "won" else None

    @property
    def best(self) -> int | None:
        """The best possible score, if this is a level or a daily puzzle. It may take a search."""
        return best_possible(self.settings) if self.settings.is_dealt else None

    @property
    def awaits_proof(self) -> bool:
        """Whether asking for `best` or `stars` would start a search, which can take seconds."""
        return self.settings.is_dealt and not is_proved(self.settings)

    @property
    def stars(self) -> int:
        """From 1 to 3 for a level or a daily puzzle that has been won, and otherwise 0."""
        if self.official.status != "won" or self.best is None:
            return 0
        return stars_for(self.spent, self.best, self.aided)

    def score_at(self, par: int) -> int:
        """Par, which is an allowance, as a score: the most that flawless play would spend."""
        start = self.positions[0]
        left = par - (start.rules.guesses - start.left)
        return left if start.rules.cost == "every" else left - 1  # the last miss would lose

    @property
    def alibis(self) -> list[str]:
        """Each word that the host would have named, in turn. A change of word is a *dodge*."""
        words = [game.alibi for game in self.positions]
        return words[:1] + [after for before, after in pairwise(words) if after != before]

    @property
    def is_secret(self) -> bool:
        """Whether the page must not give away which host this is."""
        return self.settings.opponent.is_mystery and not self.call

    @property
    def host(self) -> str:
        """The name of whoever really answers, even if that is still a secret."""
        return self.settings.host if self.settings.opponent.runs_code else self.game.host

    @property
    def is_predictable(self) -> bool:
        """Whether the host's answers follow from a rule that the player may know."""
        return not (self.settings.opponent.runs_code or self.is_secret or self.host == "honest")

    @property
    def called_right(self) -> bool | None:
        """Whether the player saw through a mystery host, or None if there is no call to judge."""
        if self.call in ("", KNOWN):
            return None
        return (self.call == "honest") == (self.host == "honest")

    def query(self, with_moves: bool) -> str:
        """A link to the same deal or, with the moves, to the official game as it stands."""
        moves = "".join(game.guessed[-1] for game in self.official_positions[1:])
        if with_moves and moves:
            return query_of(self.settings.link() | {"moves": moves})
        return query_of(replace(self.settings, answers="").link())

    def replay_query(self) -> str:
        """A link to the round as it stands, with any moves that were made while playing on."""
        official = self.query(with_moves=True)
        if not self.loss:
            return official
        later_moves = "".join(self.game.guessed[len(self.loss.guessed) :])
        return f"{official}&{query_of({'playon': later_moves})}"


@lru_cache(maxsize=1024)  # each move asks about the same terms again
def letters_in(term: str, is_turkish: bool) -> str:
    """A term as it is played: in lowercase, and without its marks.

    >>> letters_in("¿Qué tal?", is_turkish=False), letters_in("Işık", is_turkish=True)
    ('quétal', 'ışık')
    """
    return lowercase(term, is_turkish).translate(WITHOUT_MARKS)


@lru_cache(maxsize=1024)
def shape_of(term: str) -> str:
    """What is known of a word or a phrase before any guess.

    >>> shape_of("Wi-Fi zone"), shape_of("help sb.")
    ('__-__ ____', '____ __.')
    """
    return "".join(char if char in MARKS else "_" for char in normal_form(term))
