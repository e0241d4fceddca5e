"""Run a student's program from its start, with a list of answers, until it asks for one more.

This file, harness.py and world/ share a sandbox with a stranger's code. So they import nothing of
the game's, judge nothing, and only report what was printed.

Every message is JSON. The first holds the submission's files, and each later one asks for a run.
The reply is ["end", how, screens, call sites, crash, lacked paths], and a long run sends ["busy"]
now and then before it. A run that is asked to narrate also sends ["screen", text, call site] at
each question and ["at", file, line] at each new line, which show how far it got if it blocks.
"""

import json
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from marker.harness import Crash, Harness, crash_of, flush_stdout
from marker.world import FOLDER, STEPS_PER_SIGNAL, Machine, habits
from marker.world.dialogue import (
    MOST_PRINTED,
    TOOL,
    Dialogue,
    Stop,
    monitoring,
    own_frames,
    watch_lines,
)
from marker.world.disk import Disk
from marker.world.hangs import Sample, endless_loop
from marker.world.packages import StandIns
from marker.world.waiting import Waiting

STILL_PRINTING = 100_000  # characters, with which a run that is out of steps has flooded

real_get_code = SourceFileLoader.get_code


def receiver(machine: Machine) -> Callable[[str], None]:
    """The function that takes each message into the sandbox."""
    runner: Runner | None = None

    def receive(message: str) -> None:
        nonlocal runner
        if runner:
            runner.run(json.loads(message))
        else:
            runner = Runner(json.loads(message), machine)

    return receive


class Runner:
    """Runs one submission, as often as it is asked to."""

    def __init__(self, given: dict[str, Any], machine: Machine) -> None:
        self._machine, self._sources = machine, given["files"]
        self._compiled: dict[str, CodeType] = {}
        self._disk = Disk(given["files"], given["lists"], given["words"], machine)
        self._stand_ins = StandIns()
        self._asked: dict[str, Any] = {}
        self._dialogue = Dialogue([], [])
        self._samples: list[Sample] = []  # since the last question
        self._path = [entry for entry in sys.path if entry]
        self._install()
        self._modules = set(sys.modules)  # those that every run shares

    def _install(self) -> None:
        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            is_own = loader.path.removeprefix(FOLDER) in self._sources
            return self._code_of(loader.path) if is_own else real_get_code(loader, name)

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
        signal.signal(signal.SIGUSR1, self._check_steps)
        monitoring.use_tool_id(TOOL, "runner")
        sys.meta_path.append(self._stand_ins)
        self._disk.install()
        habits.install()
        Waiting(self._machine, lambda: self._dialogue.stop("unsettled")).install()
        del sys.modules["marker"]
        for path in self._sources:  # a program's own code.py comes before Python's
            if path.endswith(".py"):
                sys.modules.pop(path.removesuffix(".py"), None)

    def run(self, asked: dict[str, Any]) -> None:
        """Make one run, and report it."""
        self._reset(asked)
        dialogue = self._dialogue
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = FOLDER + asked["main"]
        ending, crash = "ended", Crash()
        harness = Harness(self._write, self._read_line, is_buffered=True)
        with suppress(Stop), harness.running(asked["seed"]):
            try:
                exec(self._code_of(module.__file__), vars(module))
            except (Stop, SystemExit):
                pass
            except BaseException as error:
                if not dialogue.ending:
                    ending, crash = "crashed", crash_of(error, FOLDER)
        watch_lines(None)
        if dialogue.ending in ("hung", "flooded") and self._samples:
            crash = endless_loop(self._samples[len(self._samples) // 2 :], self._sources)
        if dialogue.ending != "waiting":
            dialogue.screens.append(dialogue.take_screen())
        how = dialogue.ending or ending
        self._send("end", how, dialogue.screens, dialogue.call_sites, crash, self._disk.lacked)

    def _reset(self, asked: dict[str, Any]) -> None:
        """Make the modules, files, paths and clock what a new process would have."""
        for name in sys.modules.keys() - self._modules:
            module = sys.modules[name]
            file = str(getattr(module, "__file__", None) or FOLDER)  # a folder or a stub has none
            if file.startswith(FOLDER) and name not in sys.builtin_module_names:
                del sys.modules[name]
            else:
                self._modules.add(name)
        for logger in logging.root, *logging.root.manager.loggerDict.values():
            vars(logger).get("handlers", []).clear()
        home, _, name = (FOLDER + asked["main"]).rpartition("/")
        self._disk.reset(home, asked["word_list"], asked["capitals"])
        sys.path[:] = [home, FOLDER, *self._path]
        sys.argv = [name, *asked["arguments"]]
        sys.setrecursionlimit(1000)
        self._stand_ins.missing = asked["missing"]
        self._asked, self._samples = asked, []
        self._dialogue = Dialogue(asked["answers"], asked["replies"])
        self._machine.milliseconds = self._machine.steps = 0
        if asked["narrate"]:
            watch_lines(self._report_line)

    def _code_of(self, path: str) -> CodeType:
        """One of the program's files, compiled. It is text already, so a coding line is ignored."""
        if path not in self._compiled:
            if path.removeprefix(FOLDER) not in self._sources:
                raise FileNotFoundError(path.removeprefix(FOLDER))
            self._compiled[path] = compile(self._sources[path.removeprefix(FOLDER)], path, "exec")
        return self._compiled[path]

    def _write(self, text: str) -> None:
        if self._dialogue.printed + len(text) > MOST_PRINTED and not self._dialogue.ending:
            self._samples.append({frame: frame.f_lineno for frame in own_frames()})
        self._dialogue.write(text)

    def _read_line(self) -> str:
        dialogue, screens = self._dialogue, len(self._dialogue.screens)
        line = dialogue.read_line()
        self._samples = []
        if self._asked["narrate"] and len(dialogue.screens) > screens:
            self._send("screen", dialogue.screens[-1], dialogue.call_sites[-1])
            monitoring.restart_events()
        return line

    def _check_steps(self, *_: object) -> None:
        """Note where the program is, and stop it if it has gone too long without a question."""
        if not (frames := own_frames()):
            return
        if self._dialogue.ending:
            self._dialogue.stop(self._dialogue.ending)
        self._send("busy")
        self._samples.append({frame: frame.f_lineno for frame in frames})
        if len(self._samples) * STEPS_PER_SIGNAL >= self._asked["steps"]:
            flush_stdout()
            self._dialogue.stop("flooded" if self._dialogue.printed > STILL_PRINTING else "hung")

    def _report_line(self, code: CodeType, line: int) -> Any:
        if code.co_filename.startswith(FOLDER):
            self._send("at", code.co_filename.removeprefix(FOLDER), line)
        return monitoring.DISABLE  # until the next question

    def _send(self, *message: object) -> None:
        self._machine.send(json.dumps(message))
