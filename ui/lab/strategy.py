"""Run a student's code, and explain how it fails. This only ever runs in a worker."""

import random
import sys
from collections.abc import Callable, Iterator
from functools import lru_cache, partial, wraps
from traceback import walk_tb
from types import ModuleType
from typing import Any, ParamSpec

from engine import AlreadyGuessed, NotALetter, Puzzle, Rules, Turn, built_in, new_game
from engine.data import NotHereYet
from engine.game import untried_letter
from engine.guessers import Guesser
from engine.lab.match import HostFunction, Match, hosted
from ui import parts, wordlists
from ui.jobs import Report
from ui.phrases import Phrase, quote
from ui.settings import read_settings

FILE = "strategy.py"
ROLES = ("guesser", "host")
LONGEST_MESSAGE = 300

Arguments = ParamSpec("Arguments")


class Fault(Exception):
    """The argument is what to tell the student."""


class Strategy:
    """The student's `guesser` and `host`, each wrapped so that a failure becomes a `Fault`."""

    def __init__(self, code: str) -> None:
        parts.add("library")
        self._lines = code.splitlines()
        module = sys.modules["strategy"] = ModuleType("strategy")  # a dataclass looks for it there
        self._names = vars(module)
        self.by_chance = set(ROLES if ".luck" in code else ())  # as far as has been seen
        random.seed(0)
        self._guarded(lambda: exec(compile(code, FILE, "exec"), self._names))

    def has(self, name: str) -> bool:
        return callable(self._names.get(name))

    def guesser(self, turn: Turn) -> str:
        letter = self._call("guesser", turn)
        try:
            return untried_letter(letter, turn.words, turn.guessed)
        except (NotALetter, AlreadyGuessed) as error:
            key = "own.repeat" if isinstance(error, AlreadyGuessed) else "own.letter"
            raise Fault(Phrase(key, answer=quote(repr(letter)), pattern=turn.pattern)) from None

    def host(self, turn: Turn, letter: str, families: dict[str, tuple[str, ...]]) -> str:
        legal = [repr(pattern) for pattern in families]
        pattern = self._call("host", turn, letter, families)
        if not isinstance(pattern, str) or repr(str(pattern)) not in legal:
            answer = quote(repr(pattern))
            raise Fault(Phrase("own.family", answer=answer, letter=letter, patterns=legal[:3]))
        return pattern

    def _call(self, name: str, turn: Turn, *more: object) -> Any:
        if not self.has(name):
            raise Fault(Phrase(f"own.no.{name}"))
        random.seed(f"{name} {turn.luck} {len(turn.guessed)}")  # so `random` repeats with the seed
        before = random.getstate()
        answer = self._guarded(partial(self._names[name], turn, *more))
        if random.getstate() != before:
            self.by_chance.add(name)
        return answer

    def _guarded(self, task: Callable[[], object]) -> object:
        try:
            return task()
        except NotHereYet:
            raise
        except BaseException as error:  # even exit()
            raise Fault(self._explained(error)) from None
        finally:
            if getattr(sys.stdout, "flush", None):
                sys.stdout.flush()

    def _explained(self, error: BaseException) -> Phrase:
        frames = walk_tb(error.__traceback__)
        lines = [number for frame, number in frames if frame.f_code.co_filename == FILE]
        message = str(error)
        if isinstance(error, SyntaxError) and error.filename == FILE and error.lineno:
            lines, message = [error.lineno], error.msg
        problem = f"{type(error).__name__}: {message}".removesuffix(": ")[:LONGEST_MESSAGE]
        if not lines:
            return Phrase("own.error.call", problem=problem)
        source = "".join(self._lines[lines[-1] - 1 : lines[-1]]).strip()[:LONGEST_MESSAGE]
        return Phrase("own.error", line=str(lines[-1]), source=source, problem=problem)


def reporting_faults(
    job: Callable[Arguments, Iterator[Report]],
) -> Callable[Arguments, Iterator[Report]]:
    @wraps(job)
    def careful(*arguments: Arguments.args, **named: Arguments.kwargs) -> Iterator[Report]:
        try:
            yield from job(*arguments, **named)
        except Fault as fault:
            yield {"fault": vars(fault.args[0])}

    return careful


@reporting_faults
def try_job(code: str) -> Iterator[Report]:
    """One game for each function that the code defines."""
    strategy = Strategy(code)
    if not any(map(strategy.has, ROLES)):
        raise Fault(Phrase("own.no.guesser"))
    start = new_game(built_in("common"), Rules(5, 26, "miss"))
    sides: dict[str, tuple[str | HostFunction, str | Guesser]] = {
        "guesser": ("honest", strategy.guesser),
        "host": (strategy.host, "frequency"),
    }
    for role in filter(strategy.has, sides):
        host, guesser = sides[role]
        game = Match(start, host, guesser, 0, {}).game(seed=1)
        yield {"role": role, "word": game.answer, "misses": len(game.misses)}


_kept = lru_cache(maxsize=1)(Strategy)  # from one turn of a game to the next


@reporting_faults
def answer_job(code: str, texts: dict[str, str], moves: str, letter: str) -> Iterator[Report]:
    game = read_settings(texts)[0].game(moves)
    yield {"result": hosted(game, letter, _kept(code).host).pattern}


@reporting_faults
def letter_job(
    code: str, words: str, pattern: str, guessed: list[str], left: int, cost: str
) -> Iterator[Report]:
    turn = Puzzle(wordlists.named(words), pattern, tuple(guessed)).turn(left, cost)
    yield {"result": _kept(code).guesser(turn)}
