"""Ask a sandbox for runs of one submission, and validate the untrusted messages that come back."""

import json
from typing import Any, Literal, NamedTuple, Protocol, get_args

from engine.words.word_list import WordList
from marker.dictionary import WORDS
from marker.harness import CUT as CUT
from marker.harness import Crash
from marker.submissions import Submission

# Steps are loop turns and calls. They are the same on any computer, however busy it is.
MOST_STEPS = 20_000_000  # with no question between them, after which a program has hung
LONG_LIST = 5000  # words, beyond which a program may take ten times as many
TIME_LIMITS = (10, 30, 30)  # seconds that each try at a run may go without a message
MOST_SECONDS = 180  # for a try that goes on sending messages
MOST_MESSAGES = 20_000  # in one run
LONGEST_MESSAGE = 2**24  # characters
MOST_RUNS = 1000
MOST_HANGS = 10
MOST_UNFINISHED = 3  # runs for which no try came to an end

DIED = '["died"]'  # the message from a sandbox whose Python has died

Ending = Literal["waiting", "ended", "crashed", "flooded", "hung"]
CallSite = frozenset[str]  # the program's lines that were running when it asked, as "main.py:12"


class Sandbox(Protocol):
    """A separate process or worker in which runner.py runs one submission."""

    async def ask(self, setup: str, request: str, seconds: float) -> list[str]:
        """The runner's messages about one run. `setup` is sent first, to a runner that is new.

        If it is silent for `seconds`, takes over `MOST_SECONDS` or dies, the runner is ended and
        the messages so far are returned. The time that it takes to start does not count.
        """


class GaveUp(Exception):
    """A run's outcome cannot be settled, or the program has had too many runs or hangs."""


class Launch(NamedTuple):
    """How a program is started."""

    main: str
    seed: int = 0
    capitals: bool = False  # in the dictionary
    arguments: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()  # packages that it imports and that are not there
    word_list: str = ""  # a path that it looks for and lacks, at which it is to find the dictionary
    # Answers that the runner types by itself, such as Enter at a pause, each with the call site
    # that gets it. Such a question and its answer become part of the next screen.
    replies: tuple[tuple[tuple[str, ...], str], ...] = ()


class ProgramRun(NamedTuple):
    """A program's run. Screen i came before answer i, and there is one more screen than answers."""

    answers: tuple[str, ...]  # only those that it took
    screens: tuple[str, ...]
    call_sites: tuple[CallSite, ...]  # of each question, including one that was left open
    ending: Ending
    error: Crash = Crash()  # of a hang, only the file and the line
    lacked: tuple[str, ...] = ()  # the paths of the files that it looked for and did not find

    @property
    def has_failed(self) -> bool:
        """Whether it ended with a traceback, or would never have ended."""
        return self.ending not in ("waiting", "ended")

    def call_site(self, i: int) -> CallSite:
        """The call site of question i, or an empty one if the run never got that far."""
        return self.call_sites[i] if i < len(self.call_sites) else CallSite()

    def dialogue(self, answers: int | None = None) -> list[str]:
        """Screens and answers alternately, up to the screen after `answers` answers."""
        pairs = zip(self.answers[:answers], self.screens[1:], strict=False)
        return [self.screens[0], *(text for pair in pairs for text in pair)]


class Console:
    """Runs one submission. Runs are deterministic, so their results are cached."""

    def __init__(self, submission: Submission, sandbox: Sandbox, words: WordList = WORDS) -> None:
        self._sandbox = sandbox
        given = {"files": submission.files, "lists": submission.lists, "words": list(words)}
        self._setup = json.dumps(given)
        self._steps = 10 * MOST_STEPS if len(words) > LONG_LIST else MOST_STEPS
        self._runs: dict[tuple[Launch, tuple[str, ...]], ProgramRun | None] = {}
        self._hangs = self._unfinished = 0
        self.files = submission.files
        self.lacked: dict[str, None] = {}  # the paths that any run has lacked, in order

    async def run(self, launch: Launch, answers: tuple[str, ...]) -> ProgramRun:
        """Run the program from its start with these answers. Raises `GaveUp`."""
        key = launch, answers
        if key not in self._runs:
            is_stuck = self._hangs >= MOST_HANGS or self._unfinished >= MOST_UNFINISHED
            if is_stuck or len(self._runs) >= MOST_RUNS:
                raise GaveUp
            self._runs[key] = run = await self._settle(launch, answers)
            if run:
                self._hangs += run.ending == "hung"
                self.lacked |= dict.fromkeys(run.lacked)
        if run := self._runs[key]:
            return run
        raise GaveUp

    async def _settle(self, launch: Launch, answers: tuple[str, ...]) -> ProgramRun | None:
        """Try a run until it comes to an end. None if its outcome is still in doubt."""
        request = {**launch._asdict(), "answers": answers, "steps": self._steps}
        tries: list[list[str]] = []
        for seconds in TIME_LIMITS:
            request["narrate"] = bool(tries)
            messages = await self._sandbox.ask(self._setup, json.dumps(request), seconds)
            if messages and is_last(messages[-1]):
                return read_run(messages[-1], answers)
            tries.append(messages)
        self._unfinished += 1
        return read_blocked_run(tries[-1], answers) if tries[-1] == tries[-2] else None


def is_last(message: str) -> bool:
    """Whether a message is the one that ends a run."""
    return message.startswith('["end"')


def read_run(message: str, answers: tuple[str, ...]) -> ProgramRun | None:
    """Parse the message that ends a run. None if it is malformed, or the runner could not tell."""
    match _parse_json(message):
        case ["end", how, [*screens], [*sites], crash, [*lacked]] if how in get_args(Ending):
            taken = len(sites) - (how == "waiting")
            is_whole = len(screens) == taken + 1 and all(isinstance(site, list) for site in sites)
            if is_whole and 0 <= taken <= len(answers):
                call_sites = tuple(CallSite(map(str, site)) for site in sites)
                error = _read_crash(crash)
                return ProgramRun(
                    answers[:taken], _texts(screens), call_sites, how, error, _texts(lacked)
                )
    return None


def read_blocked_run(messages: list[str], answers: tuple[str, ...]) -> ProgramRun | None:
    """Parse the narration of a run that timed out. None unless it stood still on some line."""
    screens: list[str] = []
    call_sites: list[CallSite] = []
    place = None
    for message in messages:
        match _parse_json(message):
            case ["screen", str(text), [*call_site]] if len(screens) < len(answers):
                screens.append(text)
                call_sites.append(CallSite(map(str, call_site)))
                place = None
            case ["at", str(file), int(line)]:
                place = Crash(file=replace_surrogates(file), line=line)
            case ["busy"]:
                place = None
            case _:
                return None
    if place is None:
        return None
    taken = answers[: len(screens)]
    return ProgramRun(taken, _texts([*screens, ""]), tuple(call_sites), "hung", place)


def _texts(values: list[Any]) -> tuple[str, ...]:
    return tuple([replace_surrogates(str(value)) for value in values])


def _read_crash(data: object) -> Crash:
    match data:
        case [str(kind), str(message), str(file), int(line)]:
            return Crash(
                replace_surrogates(kind),
                replace_surrogates(message),
                replace_surrogates(file),
                line,
            )
    return Crash()


def _parse_json(message: str) -> Any:
    try:
        return json.loads(message)
    except (ValueError, RecursionError):
        return None


def replace_surrogates(text: str) -> str:
    """The text with "?" for each lone surrogate, which could not be saved as UTF-8."""
    return text.encode(errors="replace").decode()
