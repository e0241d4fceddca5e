"""The project's paths, and helpers that run other programs and cache their results."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DATA = ROOT / "data"
NODE_MODULES = ROOT / "node_modules"
SITE = ROOT / "dist" / "site"


class ToolError(Exception):
    """A command cannot go on. The message says why and what to do."""


def find_program(name: str, advice: str) -> str:
    """The full path of a program on PATH, so that Windows finds `npm.cmd` without a shell."""
    if path := shutil.which(name):
        return path
    raise ToolError(f"`{name}` was not found on PATH. {advice}")


def run(*command: str | Path, advice: str, cwd: Path = ROOT) -> None:
    """Run a program to its end, letting it print; if it fails, stop with `advice`."""
    if subprocess.run(command, cwd=cwd, check=False).returncode:
        raise ToolError(advice)


def fingerprint(*parts: bytes) -> str:
    """A short hash of all the parts."""
    digests = b"".join(hashlib.sha256(part).digest() for part in parts)
    return hashlib.sha256(digests).hexdigest()[:12]


def cached(make: Callable[[], bytes], *inputs: bytes) -> bytes:
    """The result of `make()`, cached in .cache/ under a hash of `inputs`."""
    path = CACHE / "build" / fingerprint(*inputs)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(make())
        unfinished.replace(path)
    return path.read_bytes()
