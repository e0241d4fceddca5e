"""Ask any host or guesser in ui/model/players.py for its move."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NoReturn

from engine.game import untried_letter
from ui.model.players import GUESSERS, OPPONENTS
from ui.model.round import Round
from ui.model.watch import Question
from ui.platform.phrase import Phrase
from ui.work.ahead import Ahead
from ui.work.background import compute, compute_within
from ui.work.jobs import JobFailed

AskHost = Callable[[Round, str], Awaitable[Round]]  # gives the round after a letter
ShowProgress = Callable[[float], None]  # is told the share of the effort that is spent
AskGuesser = Callable[[Question, ShowProgress], Awaitable[str | None]]  # None if the effort ran out

MOST_STEPS = 30_000  # steps of search for one letter


class Players:
    """A function for each opponent and each guesser. Any of them may raise `JobFailed`.

    One that runs a student's code refuses to play until the Lab's editor puts that code in its
    place. So no link can make code run.
    """

    def __init__(self) -> None:
        self.ahead = Ahead()
        self.hosts = {name: self._host(name) for name in OPPONENTS}
        self.guessers = {name: _guesser(name) for name in GUESSERS}

    async def answer(self, current: Round, typed: str) -> Round:
        """The round after its host has answered a guess. Raises `BadInput` or `JobFailed`."""
        letter = untried_letter(typed, current.game.words, current.game.guessed)
        is_redo = current.undone.startswith(letter)  # so the answer is on record
        ask = self._ask_engine_host if is_redo else self.hosts[current.settings.host]
        return await ask(current, letter)

    def _host(self, name: str) -> AskHost:
        if OPPONENTS[name].runs_code:
            return _refuse
        return self._ask_engine_host

    async def _ask_engine_host(self, current: Round, letter: str) -> Round:
        """Compute a built-in host's reply, or use the one that was computed in advance."""
        return await compute(lambda: current.guess(letter, self.ahead.reply(current.game, letter)))


def _guesser(name: str) -> AskGuesser:
    if GUESSERS[name].runs_code:
        return _refuse
    return partial(_ask_engine_guesser, name)


async def _ask_engine_guesser(name: str, question: Question, progress: ShowProgress) -> str | None:
    def show_progress(share: float) -> bool:
        progress(share)
        return True

    suggest = partial(question.puzzle().suggest, name, question.left, question.cost, question.seed)
    return await compute_within(suggest, MOST_STEPS, show_progress)


async def _refuse(*_: object) -> NoReturn:
    raise JobFailed(Phrase("own.unarmed"))
