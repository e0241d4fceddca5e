"""Run a student's program from its start, with a list of answers, until it asks for one more.

This file shares a process with a stranger's code. So it imports nothing of the game's, judges
nothing, and only reports what was printed. It is no sandbox: that is the job of whoever starts it.

Every message is JSON. The first holds the submission's files, and each later one asks for a run. A
run is reported as ["screen", text, place] at each question, and then ["end", how, text, error].
"""

import builtins
import getpass
import importlib
import io
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

DICTIONARY = "dictionary.txt"
MOST_PRINTED = 300_000  # bytes, in one run
LONGEST_SCREEN = 6_000  # characters; of a longer one, only the end is reported
DECORATIONS = (
    "colorama",
    "termcolor",
    "pyfiglet",
    "playsound",
    "winsound",
)  # a game can do without
WINDOWS = ("tkinter", "turtle")  # treated as missing even where Python has them

real_open, real_seed = open, random.seed


class Stop(BaseException):
    """The run is over. It is no `Exception`, so most programs let it through."""


class Terminal(io.TextIOBase):
    """The keyboard and the screen of one run."""

    def __init__(self, answers: list[str], folder: str, send: Callable[[str], None]) -> None:
        self.ending = ""  # why the run was stopped, once it has been
        self._answers, self._folder, self._send = iter(answers), folder, send
        self._screen = Output(self)
        self.output = io.TextIOWrapper(self._screen, "utf-8", "replace", write_through=True)

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        """The next answer. `input` calls this."""
        if self.ending:
            self.stop(self.ending)
        frames = walk_stack(sys._getframe())
        place = sorted({f"{name}:{line}" for name, line in own_lines(frames, self._folder)})
        self._send(json.dumps(["screen", self.take_text(), place]))
        answer = next(self._answers, None)
        if answer is None:
            self.stop("waiting")
        return answer + "\n"

    def take_text(self) -> str:
        """What has been printed since the last question."""
        if not self.ending and hasattr(sys.stdout, "flush"):
            sys.stdout.flush()  # the program may have put a buffer of its own in front
        text = self._screen.getvalue().decode("utf-8", "replace")
        self._screen.seek(0)
        self._screen.truncate()
        return text[-LONGEST_SCREEN:]

    def stop(self, ending: str) -> NoReturn:
        """End the run. If a bare `except` catches this, its next line raises it again."""

        def again(frame: FrameType, event: str, _: object) -> Any:
            if event == "line" and frame.f_code.co_filename.startswith(self._folder):
                raise Stop
            return again

        self.ending = ending
        for frame, _ in walk_stack(sys._getframe()):
            frame.f_trace = again
        sys.settrace(again)
        raise Stop


class Output(io.BytesIO):
    """What a program prints. It stops a program that never does."""

    def __init__(self, terminal: Terminal) -> None:
        super().__init__()
        self._terminal, self._total = terminal, 0

    def write(self, data: Any, /) -> int:
        """Take some bytes."""
        self._total += len(data)
        if self._terminal.ending or self._total > MOST_PRINTED:
            self._terminal.stop(self._terminal.ending or "flooded")
        return super().write(data)

    def close(self) -> None:
        """Stay open, whatever becomes of the program's own wrappers."""


class Decoration(str):
    """Stands for anything in a package of colours or sounds. A call gives back its text."""

    def __getattr__(self, _: str) -> "Decoration":
        return self

    def __call__(self, *arguments: object, **_: object) -> object:
        """The first argument, as from `colored("text", "red")`."""
        return arguments[0] if arguments else self


class Missing(ModuleType):
    """A package that is not here. Editors add stray imports, so only using it is an error."""

    __path__: list[str] = []  # noqa: RUF012

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return Decoration() if self.__name__.startswith(DECORATIONS) else self

    def __call__(self, *_: object, **__: object) -> NoReturn:
        """Fail as the import would have."""
        raise ModuleNotFoundError(f"No module named {self.__name__!r}", name=self.__name__)


class Runner:
    """Runs one submission, as often as it is asked to. Its files go into the current folder."""

    def __init__(self, setup: str, send: Callable[[str], None]) -> None:
        given = json.loads(setup)
        self._send, self._folder = send, str(Path.cwd() / "program") + os.sep
        self._words: list[str] = given["words"]
        self._dictionary = Path.cwd() / DICTIONARY
        self._lists: list[str] = given["lists"]
        self._capitals: bool | None = None
        self._path = [str(Path(entry).absolute()) for entry in sys.path if entry]
        for name, text in given["files"].items():
            write(Path(self._folder, name), text)
        self._make_harmless()

    def run(self, request: str) -> None:
        """Make one run, and report it."""
        asked = json.loads(request)
        main = Path(self._folder, asked["main"])
        self._prepare(main, asked)
        terminal = Terminal(asked["answers"], self._folder, self._send)
        sys.stdin, sys.stdout, sys.stderr = terminal, terminal.output, terminal.output
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = str(main)
        ending, error = "ended", None
        try:
            exec(compiled(main), vars(module))
        except (Stop, SystemExit):
            pass
        except BaseException as raised:
            ending, error = "crashed", self._describe(raised)
        sys.settrace(None)
        self._send(json.dumps(["end", terminal.ending or ending, terminal.take_text(), error]))

    def _prepare(self, main: Path, asked: dict[str, Any]) -> None:
        """Put everything back as a new process would find it."""
        for name, module in list(sys.modules.items()):
            is_bare_folder = getattr(module, "__file__", "") is None
            if is_bare_folder or str(getattr(module, "__file__", "")).startswith(self._folder):
                del sys.modules[name]
        sys.modules.update({name: Missing(name) for name in asked["missing"]})
        if asked["capitals"] != self._capitals:
            self._capitals = asked["capitals"]
            self._write_dictionaries(main.parent)
            importlib.invalidate_caches()
        os.chdir(main.parent)
        sys.path[:] = [str(main.parent), self._folder, *self._path]
        sys.argv = [main.name, *asked["arguments"]]
        real_seed(asked["seed"])

    def _write_dictionaries(self, beside_main: Path) -> None:
        words = [word.upper() if self._capitals else word for word in self._words]
        own = (Path(self._folder, name) for name in self._lists)
        json_twin = self._dictionary.with_suffix(".json")
        for path in self._dictionary, json_twin, beside_main / DICTIONARY, *own:
            write(path, json.dumps(words) if path.suffix == ".json" else "\n".join(words) + "\n")

    def _open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        """As `open`. A file that is not the program's is the dictionary, and nothing is saved."""
        if isinstance(file, int):
            return real_open(file, mode, *more, **named)
        path = Path(os.fsdecode(file).replace("\\", "/"))
        if set(mode) & set("wax"):
            path, mode = Path(os.devnull), mode.replace("x", "w")
        elif not (str(path.absolute()).startswith(self._folder) and path.is_file()):
            path = self._dictionary.with_suffix(".json" if path.suffix == ".json" else ".txt")
        return real_open(path, mode.replace("+", ""), *more, **named)

    def _make_harmless(self) -> None:
        """Take out what would only slow a run, or make the next one differ."""
        changes: list[tuple[object, str, object]] = [
            (builtins, "open", self._open),
            (io, "open", self._open),
            *((builtins, name, sys.exit) for name in ("exit", "quit")),
            (os, "_exit", sys.exit),
            (getpass, "getpass", input),
            (random, "seed", lambda *_: None),
            (time, "sleep", lambda *_: None),
            (os, "get_terminal_size", lambda *_: os.terminal_size((80, 24))),
            (os, "system", lambda *_: 0),
            *((subprocess, name, lambda *_, **__: 0) for name in ("call", "run")),
        ]
        for module, name, stand_in in changes:
            setattr(module, name, stand_in)
        sys.modules.update(dict.fromkeys(WINDOWS, Missing("tkinter")))

    def _describe(self, error: BaseException) -> list[str]:
        """An error's type, its message, and the program's own file and line that led to it."""
        lines = own_lines(walk_tb(error.__traceback__), self._folder)
        file, line = lines[-1] if lines else ("", 0)
        message = str(error.name if isinstance(error, ModuleNotFoundError) else error)
        if isinstance(error, SyntaxError) and str(error.filename).startswith(self._folder):
            file = str(error.filename).removeprefix(self._folder)
            line, message = error.lineno or 0, error.msg
        return [type(error).__name__, message[:200], file, str(line)]


def own_lines(frames: Any, folder: str) -> list[tuple[str, int]]:
    """The file and the line of each frame that is running the program's own code."""
    named = ((frame.f_code.co_filename, line) for frame, line in frames)
    return [(name.removeprefix(folder), line) for name, line in named if name.startswith(folder)]


def write(path: Path, text: str) -> None:
    """Write a file, and any folders that it needs."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with real_open(path, "w", encoding="utf-8") as file:
        file.write(text)


@cache
def compiled(path: Path) -> CodeType:
    """The code in a file."""
    with real_open(path, encoding="utf-8") as file:
        return compile(file.read(), path, "exec")


def serve(most_bytes: int) -> None:
    """Take messages from the standard input, a line each, and answer on the standard output."""
    if sys.platform == "linux":
        import resource

        for limit in resource.RLIMIT_AS, resource.RLIMIT_FSIZE:
            resource.setrlimit(limit, (most_bytes, most_bytes))
    requests, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", buffering=1)
    for stream in 0, 1:  # so that the program cannot get in the way by mistake
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    say = print
    runner = Runner(requests.readline(), lambda message: say(message, file=answers))
    for request in requests:
        runner.run(request)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
