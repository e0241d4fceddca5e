"""Harmless stand-ins for the terminal, other processes and signals, none of which is here."""

import builtins
import getpass
import io
import locale
import os
import signal
import subprocess
import sys
import webbrowser
from typing import Any

real_read, real_write = os.read, os.write


class FinishedProcess:
    """As `subprocess.Popen`, for a command such as `cls` that succeeds and prints nothing."""

    returncode = 0

    def __init__(self, args: object, *_: object, **options: object) -> None:
        is_text = any(map(options.get, ("text", "encoding", "universal_newlines")))
        self.args, self._nothing = args, "" if is_text else b""
        self.stdout = self.stderr = io.StringIO() if is_text else io.BytesIO()

    def __enter__(self) -> "FinishedProcess":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def communicate(self, *_: object, **__: object) -> tuple[str | bytes, str | bytes]:
        """Its output and its errors."""
        return self._nothing, self._nothing

    def wait(self, timeout: object = None) -> int:
        """Its exit status."""
        return self.returncode

    poll = kill = terminate = wait


def install() -> None:
    """Replace the functions that use the terminal, end this process or start another."""
    changes: list[tuple[object, str, object]] = [
        *((builtins, name, sys.exit) for name in ("exit", "quit")),
        (os, "_exit", sys.exit),
        (os, "system", lambda *_, **__: 0),
        (os, "get_terminal_size", lambda *_: os.terminal_size((80, 24))),
        (os, "getlogin", lambda: "student"),
        (os, "read", _read),
        (os, "write", _write),
        (os, "startfile", lambda *_, **__: None),
        (webbrowser, "open", lambda *_, **__: True),
        (subprocess, "Popen", FinishedProcess),
        (getpass, "getpass", lambda prompt="Password: ", **_: input(prompt)),
        (locale, "setlocale", lambda *_, **__: "C.UTF-8"),
        *((signal, name, lambda *_: 0) for name in ("signal", "alarm", "setitimer")),
    ]
    for owner, name, replacement in changes:
        setattr(owner, name, replacement)


def _read(descriptor: int, size: int) -> Any:
    keyboard: Any = sys.__stdin__
    return keyboard.buffer.read1(size) if descriptor == 0 else real_read(descriptor, size)


def _write(descriptor: int, data: bytes) -> Any:
    screen: Any = sys.__stdout__
    if descriptor not in (1, 2):
        return real_write(descriptor, data)
    screen.flush()
    return screen.buffer.write(data)
