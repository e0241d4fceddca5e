"""How to get a move out of each player in the tables of ui/model/players.py."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from engine.game import untried_letter
from ui.model.players import GUESSERS, OPPONENTS
from ui.model.round import Round
from ui.model.watch import Question
from ui.platform.phrase import Phrase
from ui.work.background import compute
from ui.work.jobs import JobFailed

AskHost = Callable[[Round, str], Awaitable[Round]]  # gives the round after a letter
AskGuesser = Callable[[Question], Awaitable[str]]  # gives a letter


class Players:
    """A function for each opponent and each guesser. Any of them may raise `JobFailed`.

    One that runs a student's code refuses to play until the Lab's editor puts that code in its
    place. So no link can make code run.
    """

    def __init__(self) -> None:
        self.hosts = {name: _host(name) for name in OPPONENTS}
        self.guessers = {name: _guesser(name) for name in GUESSERS}

    async def answer(self, current: Round, typed: str) -> Round:
        """The round after its host has answered a guess. Raises `BadInput` or `JobFailed`."""
        letter = untried_letter(typed, current.game.words, current.game.guessed)
        is_redo = current.undone.startswith(letter)  # so the answer is on record
        ask = _ask_engine_host if is_redo else self.hosts[current.settings.host]
        return await ask(current, letter)


def _host(name: str) -> AskHost:
    if OPPONENTS[name].runs_code:
        return _refuse
    return _ask_engine_host


def _guesser(name: str) -> AskGuesser:
    if GUESSERS[name].runs_code:
        return _refuse
    return partial(_ask_engine_guesser, name)


async def _ask_engine_host(current: Round, letter: str) -> Round:
    return await compute(partial(current.guess, letter))


async def _ask_engine_guesser(name: str, question: Question) -> str:
    puzzle = question.puzzle()
    return await compute(lambda: puzzle.suggest(name, question.left, question.cost, question.seed))


async def _refuse(*_: object) -> NoReturn:
    raise JobFailed(Phrase("own.unarmed"))
