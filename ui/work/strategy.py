"""Run a student's code, and explain how it fails. In the page, this only ever runs in a worker."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from types import ModuleType
from typing import Any, Literal, NamedTuple

from engine import AlreadyGuessed, NotALetter, Rules, Turn, built_in, new_game
from engine.data import NotHereYet
from engine.effort import listening
from engine.game import untried_letter
from engine.guessers import Guesser
from engine.lab.match import HostFunction, Match, hosted
from marker.harness import Harness, crash_of
from ui.model.formats import quote
from ui.model.settings import read_settings
from ui.model.watch import Question
from ui.platform.phrase import Phrase
from ui.work import lazy_modules
from ui.work.jobs import JobFailed

FILE = "strategy.py"  # the file name that the student's code is compiled under
LONGEST_LINE = 300  # characters of the code that an error quotes

Role = Literal["guesser", "host"]  # the functions that the code may define


class Strategy:
    """A student's `guesser` and `host`, each wrapped so that any failure raises `JobFailed`."""

    def __init__(self, code: str, seed: int = 0) -> None:
        """Run the code's top level, with `random` seeded from `seed`."""
        lazy_modules.add_bundle(lazy_modules.LIBRARY)
        self._lines = code.split("\n")
        module = sys.modules["strategy"] = ModuleType("strategy")  # a dataclass looks for it there
        self._names = vars(module)
        self._mentions_chance = ".luck" in code or ".rng" in code
        self._used_random: set[Role] = set()
        self._harness = Harness(partial(print, end="", file=sys.stdout, flush=True))
        with self._running(seed):
            exec(compile(code, FILE, "exec"), self._names)

    def has(self, role: Role) -> bool:
        """Whether the code defines one of the two functions."""
        return callable(self._names.get(role))

    def is_random(self, role: Role) -> bool:
        """Whether one of the two functions has been seen to use random numbers."""
        return self._mentions_chance or role in self._used_random

    def guesser(self, turn: Turn) -> str:
        """Call the student's guesser, and check that it returns an untried letter."""
        letter = self._call("guesser", turn)
        try:
            return untried_letter(letter, turn.words, turn.guessed)
        except (NotALetter, AlreadyGuessed) as error:
            key = "own.repeat" if isinstance(error, AlreadyGuessed) else "own.letter"
            raise JobFailed(Phrase(key, answer=quote(repr(letter)), pattern=turn.pattern)) from None

    def host(self, turn: Turn, letter: str, families: dict[str, tuple[str, ...]]) -> str:
        """Call the student's host, and check that it returns a family's pattern."""
        legal = list(families)  # before the code can change the dict
        pattern = self._call("host", turn, letter, families)
        if not isinstance(pattern, str) or pattern not in legal:
            answer, examples = quote(repr(pattern)), [repr(each) for each in legal[:3]]
            raise JobFailed(Phrase("own.family", answer=answer, letter=letter, patterns=examples))
        return pattern

    def _call(self, role: Role, turn: Turn, *more: object) -> Any:
        if not self.has(role):
            raise JobFailed(Phrase(f"own.no.{role}"))
        with self._running(f"{role} {turn.luck} {len(turn.guessed)}"):
            before = random.getstate()
            answer = self._names[role](turn, *more)
        if random.getstate() != before:
            self._used_random.add(role)
        return answer

    @contextmanager
    def _running(self, seed: int | str) -> Iterator[None]:
        """A block that calls the student's code. The engine does not pause inside it."""
        try:
            with self._harness.running(seed), listening(None):
                yield
        except NotHereYet:
            raise
        except BaseException as error:  # even exit()
            raise JobFailed(self._explain(error)) from None

    def _explain(self, error: BaseException) -> Phrase:
        """A message that gives an exception and quotes the student's line that led to it."""
        kind, message, _, line = crash_of(error, FILE)
        problem = f"{kind}: {message}".removesuffix(": ")
        if not line:
            return Phrase("own.error.call", problem=problem)
        source = "".join(self._lines[line - 1 : line]).strip()[:LONGEST_LINE]
        if isinstance(error, EOFError):
            return Phrase("own.input", line=str(line), source=source)
        return Phrase("own.error", line=str(line), source=source, problem=problem)


class TryOut(NamedTuple):
    """The result of one test game with one of the student's functions."""

    role: Role
    word: str
    misses: int


def try_job(code: str) -> Iterator[TryOut]:
    """Play one game with each function that the code defines."""
    strategy = Strategy(code)
    if not strategy.has("guesser") and not strategy.has("host"):
        raise JobFailed(Phrase("own.no.guesser"))

    def play(role: Role, host: str | HostFunction, guesser: str | Guesser) -> TryOut:
        start = new_game(built_in("common"), Rules(length=5, guesses=26, cost="miss"))
        game = Match(start, host, guesser, 0, {}).game(seed=1)
        return TryOut(role, game.alibi, len(game.misses))

    if strategy.has("guesser"):
        yield play("guesser", "honest", strategy.guesser)
    if strategy.has("host"):
        yield play("host", strategy.host, "frequency")


def answer_job(code: str, texts: dict[str, str], moves: str, letter: str) -> Iterator[str]:
    """Report the pattern with which the code's host answers a letter."""
    settings, _ = read_settings(texts)
    game = settings.game(moves)
    yield hosted(game, letter, _strategy_of(code, game.seed).host).pattern


def letter_job(code: str, question: Question) -> Iterator[str]:
    """Report the letter that the code's guesser chooses."""
    turn = question.puzzle().turn(question.left, question.cost, question.seed)
    yield _strategy_of(code, question.seed).guesser(turn)


@lru_cache(maxsize=1)
def _strategy_of(code: str, seed: int) -> Strategy:
    """The code's `Strategy`, cached so that its variables last from turn to turn."""
    return Strategy(code, seed)
