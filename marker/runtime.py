"""Gather the page's own Pyodide into a folder, from which Deno can start it."""

import atexit
import lzma
import os
import re
import shutil
import subprocess
import time
from contextlib import suppress
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp
from zipfile import ZipFile, ZipInfo

ROOT = Path(__file__).parents[1]  # the checkout, or the installed package
RUNNER = ("marker/__init__.py", "marker/harness.py", "marker/runner.py", "marker/world/*.py")
PYODIDE = (
    *("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("pyodide-lock.json", "python_stdlib.zip"),
)
HOST = "deno_host.mjs"
WORKER = "static/js/workers/sandbox.js"
START_SECONDS = 300
UNUSED_SECONDS = 7 * 24 * 60 * 60  # after which a folder in .cache/sandbox/ is removed

# Deno denies files, the network, processes and the environment, unless an option allows them.
OPTIONS = (
    *("--quiet", "--no-prompt", "--no-remote", "--no-npm", "--no-config", "--no-lock"),
    *("--no-code-cache", "--v8-flags=--max-old-space-size=512", "--allow-read=."),
)

Files = dict[str, bytes]  # by name


class CannotStart(Exception):
    """Deno or Pyodide does not run on this computer. The argument says what went wrong."""


def deno_command(*options: str) -> list[str]:
    """The command that starts a sandbox in `runtime_folder()`. Raises `CannotStart`."""
    try:
        from deno import find_deno_bin  # type: ignore[import-untyped]

        return [find_deno_bin(), "run", *OPTIONS, *options, HOST]
    except (ImportError, FileNotFoundError) as error:
        raise CannotStart("Deno was not found (pip install deno)") from error


def deno_environment(folder: Path) -> dict[str, str]:
    """Deno's environment, which has none of the user's settings and no place for its caches."""
    nowhere = str(folder / HOST / "nowhere")  # a folder cannot be made inside a file
    places = dict.fromkeys(("DENO_DIR", "TMPDIR", "TMP"), nowhere)
    windows = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
    return {**places, **windows, "NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}


@cache
def runtime_folder() -> Path:
    """A folder with the runtime's files and a snapshot. Raises `CannotStart`.

    A snapshot takes some seconds to make, so a checkout keeps the folder in .cache/.
    """
    try:
        release = next(ROOT.glob("site/release-*"), None)
        files = _installed_files(release) if release else _checkout_files()
        files |= {HOST: (ROOT / "marker" / HOST).read_bytes(), "runner": _runner()}
        if release:
            return _make_folder(files, None)
        kept = ROOT / ".cache/sandbox" / sha256(b"".join(files.values())).hexdigest()[:12]
        note_use(kept)
        with suppress(OSError):  # another command was quicker, or the checkout is read-only
            if not kept.exists():
                kept.parent.mkdir(parents=True, exist_ok=True)
                _make_folder(files, kept.parent).rename(kept)
                remove_unused(kept.parent)
        return kept.resolve() if os.access(kept, os.R_OK) else _make_folder(files, None)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CannotStart(str(error)) from error


def note_use(folder: Path) -> None:
    """Set a folder's time to now, so that another command does not remove it."""
    with suppress(OSError):
        os.utime(folder)


def remove_unused(parent: Path) -> None:
    """Remove the folders from which no sandbox has started for `UNUSED_SECONDS`."""
    for folder in list(parent.iterdir()):
        with suppress(OSError):  # another command may be removing it too
            if time.time() - folder.stat().st_mtime > UNUSED_SECONDS:
                # It is renamed first, so that no command finds half a folder under its name.
                shutil.rmtree(folder.rename(parent / f"unused-{os.getpid()}-{folder.name[-12:]}"))


def _installed_files(release: Path) -> Files:
    """The sandbox's files from the built site, which the installed package holds."""
    return {
        **{name: (release / "static/pyodide" / name).read_bytes() for name in PYODIDE},
        "library": lzma.decompress((release / "later/code/library.zip.xz").read_bytes()),
        "sandbox.js": (release / WORKER).read_bytes(),
    }


def _checkout_files() -> Files:
    """The same from npm's Pyodide, whose standard library is whole already."""
    pyodide = ROOT / "node_modules/pyodide"
    return {
        **{name: (pyodide / re.sub(r"\.js$", ".mjs", name)).read_bytes() for name in PYODIDE},
        "library": _zipped([]),
        "sandbox.js": (ROOT / WORKER).read_bytes(),
    }


def _runner() -> bytes:
    return _zipped([path for pattern in RUNNER for path in sorted(ROOT.glob(pattern))])


def _zipped(paths: list[Path]) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for path in paths:
            archive.writestr(ZipInfo(path.relative_to(ROOT).as_posix()), path.read_bytes())
    return data.getvalue()


def _make_folder(files: Files, parent: Path | None) -> Path:
    """Write the files into a temporary folder, and have Deno add a snapshot."""
    folder = Path(mkdtemp(prefix="evil-hangman-", dir=parent)).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)
    made = subprocess.run(
        deno_command("--allow-write=."),  # no student's code runs in this process
        cwd=folder,
        env=deno_environment(folder),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=START_SECONDS,
    )
    if made.returncode or not (folder / "snapshot").exists():
        said = made.stderr.decode(errors="replace").strip()[:300]
        raise CannotStart(said or f"Deno ended with status {made.returncode}")
    return folder
