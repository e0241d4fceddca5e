"""Ask for runs of one submission. What comes back is a stranger's word, so it is checked."""

import json
from typing import Literal, NamedTuple, Protocol

from engine.words.word_list import WordList
from marker.dictionary import WORDS
from marker.submissions import Submission

FIRST_SECONDS = 10  # for a sandbox's first run, which has the program's imports to make
SECONDS = 3  # for each later one
MOST_BYTES = 512 * 2**20  # of memory
MOST_MESSAGES = 500  # in one run
MOST_RUNS = 400
MOST_RESTARTS = 3

Ending = Literal["waiting", "ended", "crashed", "flooded", "hung"]
CallSite = frozenset[str]  # the program's lines that were running when it asked, as "main.py:12"


class Sandbox(Protocol):
    """A process of its own, in which runner.py has one submission."""

    async def ask(self, setup: str, request: str) -> list[str]:
        """The runner's messages about one run. `setup` is sent first, to a runner that is new.

        If the last message does not come in time, the runner is ended and the rest are returned.
        """


class GaveUp(Exception):
    """A program has used up its runs, or has hung too often."""


class Launch(NamedTuple):
    """How a program is started."""

    main: str
    seed: int = 0
    capitals: bool = False  # in the dictionary
    arguments: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()  # packages that it imports and that are not there


class Error(NamedTuple):
    """What a program stopped with."""

    kind: str = ""
    message: str = ""
    file: str = ""
    line: str = ""


class ProgramRun(NamedTuple):
    """A program's run. Screen i came before answer i, and there is one more screen than answers."""

    answers: tuple[str, ...]  # only those that it took
    screens: tuple[str, ...]
    places: tuple[CallSite, ...]  # of each question, including one that was left open
    ending: Ending
    error: Error = Error()

    @property
    def has_failed(self) -> bool:
        """Whether it ended with a traceback, or would never have ended."""
        return self.ending not in ("waiting", "ended")

    def place(self, i: int) -> CallSite:
        """Where it asked for answer i. If it never did, that is empty."""
        return self.places[i] if i < len(self.places) else CallSite()

    def dialogue(self, answers: int | None = None) -> list[str]:
        """Screens and answers by turns, as far as the screen after so many answers."""
        pairs = zip(self.answers[:answers], self.screens[1:], strict=False)
        return [self.screens[0], *(text for pair in pairs for text in pair)]


class Console:
    """Runs one submission. A run is the same each time, so none is made twice."""

    def __init__(self, submission: Submission, sandbox: Sandbox, words: WordList = WORDS) -> None:
        self._sandbox = sandbox
        given = {"files": submission.files, "lists": submission.lists, "words": list(words)}
        self._setup = json.dumps(given)
        self._runs: dict[str, ProgramRun] = {}
        self._restarts = 0

    async def run(self, launch: Launch, answers: tuple[str, ...]) -> ProgramRun:
        """The run with these answers. Raises `GaveUp`."""
        request = json.dumps({**launch._asdict(), "answers": answers})
        if request not in self._runs:
            if len(self._runs) >= MOST_RUNS or self._restarts >= MOST_RESTARTS:
                raise GaveUp
            messages = await self._sandbox.ask(self._setup, request)
            self._restarts += not (messages and is_last(messages[-1]))
            self._runs[request] = read_run(messages, answers)
        return self._runs[request]


def is_last(message: str) -> bool:
    """Whether a message is the one that ends a run."""
    return message.startswith('["end"')


def read_run(messages: list[str], answers: tuple[str, ...]) -> ProgramRun:
    """The run that some messages report. One that breaks off has hung."""
    screens: list[str] = []
    places: list[CallSite] = []
    for message in messages:
        if len(screens) > len(answers):
            break
        match _parsed(message):
            case ["screen", str(text), [*place]]:
                screens.append(_sound(text))
                places.append(frozenset(map(str, place)))
            case [
                "end",
                "ended" | "crashed" | "flooded" as how,
                str(text),
                [_, _, _, _] | None as e,
            ]:
                error = Error(*(_sound(str(part)) for part in e or ()))
                taken = answers[: len(screens)]
                return ProgramRun(taken, (*screens, _sound(text)), tuple(places), how, error)
    if len(screens) > len(answers):
        return ProgramRun(answers, tuple(screens), tuple(places), "waiting")
    return ProgramRun(answers[: len(screens)], (*screens, ""), tuple(places), "hung")


def _parsed(message: str) -> object:
    try:
        return json.loads(message)
    except (ValueError, RecursionError):
        return None


def _sound(text: str) -> str:
    """The text without any half of a surrogate pair, which could not be saved."""
    return text.encode(errors="replace").decode()
