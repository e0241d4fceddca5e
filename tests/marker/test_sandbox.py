"""The command's sandbox: what it denies, and what happens when it stalls or cannot start."""

import asyncio
import os
import socket
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest

from marker import command, runtime
from marker.console import Console, GaveUp
from marker.finding import failure_of
from marker.sandbox import DenoSandbox
from marker.submissions import Submission
from tests.awaiting import run
from tests.marker.running import MAIN, run_of, runs_of, runs_of_each

# Each attempt goes past Python, to JavaScript, and from there to Deno's own functions.
THROUGH_THE_BRIDGE = """
import pyodide_js
world = pyodide_js.constructor.constructor("return globalThis")()
if input() == "try":
    world.eval('''
      globalThis.outcomes = [];
      for (const attempt of [ATTEMPTS])
        attempt().then(() => "allowed", String).then(outcome => outcomes.push(outcome));
    ''')
for outcome in world.outcomes:
    print(outcome.splitlines()[0])
"""


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.setblocking(False)
        yield listening


def test_python_reaches_no_file_server_or_process(tmp_path, server):
    secret, made = tmp_path / "secret.txt", tmp_path / "made.txt"
    secret.write_text("the answers")
    address = server.getsockname()
    touch = [sys.executable, "-c", f"open({str(made)!r}, 'w')"]
    programs = [
        f"print(open({str(secret)!r}).read())",
        f"import _io; print(_io.open({str(secret)!r}).read())",
        f"open({str(made)!r}, 'w').write('x')",
        f"import os; os.remove({str(secret)!r})",
        f"import subprocess; subprocess.run({touch!r})",
        f"import posix; posix.system('echo > {made}')",
        f"import socket; socket.create_connection({address!r}, 1).send(b'x')",
        "import os; print(os.environ)",
    ]
    runs = runs_of_each([f"print('began')\n{code}" for code in programs]).values()
    assert all(each.screens[0].startswith("began") for each in runs)
    printed = str(runs)
    assert "the answers" not in printed and "DENO" not in printed
    assert list(tmp_path.iterdir()) == [secret]
    with pytest.raises(BlockingIOError):
        server.accept()


def test_nor_does_the_bridge_to_javascript(tmp_path, server):
    secret, made = tmp_path / "secret.json", tmp_path / "made.txt"
    secret.write_text('"the answers"')
    port = server.getsockname()[1]
    attempts = [
        f"Deno.readFileSync('{secret.as_posix()}')",
        f"(await import('node:fs')).readFileSync('{secret.as_posix()}')",
        "Deno.readFileSync('snapshot')",
        f"Deno.writeTextFileSync('{made.as_posix()}', 'x')",
        "Deno.writeTextFileSync('snapshot', 'x')",
        f"new Deno.Command('{Path(sys.executable).as_posix()}', {{args: ['-V']}}).outputSync()",
        "Deno.env.get('DENO_DIR')",
        f"Deno.connect({{hostname: '127.0.0.1', port: {port}}})",
        f"import('{secret.as_uri()}', {{with: {{type: 'json'}}}})",
        f"import('http://127.0.0.1:{port}/a.js')",
        f"new WebSocket('ws://127.0.0.1:{port}')",
        "caches.open('kept')",
    ]
    code = THROUGH_THE_BRIDGE.replace("ATTEMPTS", ",".join(f"async () => {a}" for a in attempts))

    async def when_all_have_ended():
        async with DenoSandbox() as sandbox:
            console = Console(Submission("one", {"main.py": code}, []), sandbox)
            last = await console.run(MAIN, ("try",))
            seeds = count()
            while last.ending == "ended" and len(last.screens[-1].splitlines()) < len(attempts):
                await asyncio.sleep(0.1)
                last = await console.run(MAIN._replace(seed=next(seeds)), ("tell",))
            return last

    last = run(when_all_have_ended())
    outcomes = last.screens[-1]
    assert not last.error.message and "allowed" not in outcomes.splitlines()
    for right in "read", "write", "net", "env", "run":
        assert f"Requires {right} access" in outcomes
    assert list(tmp_path.iterdir()) == [secret]
    with pytest.raises(BlockingIOError):
        server.accept()


def test_each_submission_has_a_new_interpreter():
    code = "import builtins; print(hasattr(builtins, 'trace'), end=''); builtins.trace = 1"
    assert run_of(code).screens == run_of(code).screens == ("False",)


def test_memory_and_the_disk_have_limits():
    memory, disk = runs_of_each(
        [
            "x = []\nwhile True: x.append(bytearray(10**7))",
            "file = open('log', 'wb')\nwhile True: file.write(bytes(10**6))",
        ]
    ).values()
    assert (memory.error.kind, disk.error.kind) == ("MemoryError", "OSError")


def test_a_runtime_that_cannot_start_is_an_error_and_no_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "OPTIONS", ("--no-such-option",))
    monkeypatch.setattr(command, "sentence", lambda key, *_: key)
    (tmp_path / "07.py").write_text("input()")
    command.add_arguments(parser := ArgumentParser())
    options = parser.parse_args([str(tmp_path), "--json"])
    with ThreadPoolExecutor() as pool:  # see tests/awaiting.py
        assert pool.submit(command.main, options).result() == "command.cannot.start"


def mark_with_failing_starts(monkeypatch, failing, size=3):
    """Mark a class one at a time. The starts whose numbers are in `failing` do not work."""
    starts = count()

    def deno_command():
        return runtime.deno_command(*["--no-such-option"] * (next(starts) in failing))

    monkeypatch.setattr("marker.sandbox.deno_command", deno_command)
    monkeypatch.setattr("marker.sandbox.RETRY_SECONDS", 0)
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    submissions = [Submission(str(i), {"main.py": "print(1)"}, []) for i in range(size)]
    return [marks.steps["robust"] for marks in run(command.mark_all(submissions, "every"))]


def test_a_start_that_fails_once_is_tried_again(monkeypatch):
    first, second = mark_with_failing_starts(monkeypatch, {1}, size=2)
    assert first == second and first.key != "why.no.sandbox"


@pytest.mark.parametrize(("failing", "row"), [({0, 1}, 0), ({1, 2}, 1)])
def test_a_start_that_fails_twice_costs_only_its_own_row(monkeypatch, failing, row):
    findings = mark_with_failing_starts(monkeypatch, failing)
    lost = findings.pop(row)
    assert (lost.verdict, lost.key) == ("unknown", "why.no.sandbox") and lost.values["cause"]
    assert findings[0] == findings[1] != lost


def test_a_class_is_given_up_early_if_no_sandbox_starts(monkeypatch):
    with pytest.raises(runtime.CannotStart):
        mark_with_failing_starts(monkeypatch, range(2 * command.MOST_FAILED_STARTS), size=9)


def test_only_folders_that_are_long_unused_are_removed(tmp_path):
    for name, days in ("old", 8), ("recent", 6), ("running", 8):
        (tmp_path / name).mkdir()
        (tmp_path / name / "snapshot").touch()
        os.utime(tmp_path / name, (time.time() - days * 24 * 60 * 60,) * 2)
    runtime.note_use(tmp_path / "running")
    runtime.remove_unused(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"recent", "running"}


class Stalling:
    """A sandbox on a machine that stands still for so many seconds in its first runs."""

    def __init__(self, sandbox, stalls):
        self.sandbox, self.stalls = sandbox, list(stalls)

    async def ask(self, setup, request, seconds):
        messages = await self.sandbox.ask(setup, request, seconds)
        has_timed_out = self.stalls and self.stalls.pop(0) >= seconds
        return messages[: len(messages) // 2] if has_timed_out else messages


@pytest.mark.parametrize("stalls", [[4], [4, 4], [60], [60, 60], [60, 60, 0] * 5])
def test_a_stall_changes_neither_its_run_nor_a_later_one(stalls):
    code = "for _ in range(3):\n    print(input('? '))"
    requests = [(MAIN, ("a", str(i))) for i in range(6)]
    runs = runs_of(code, *requests, wrap=lambda sandbox: Stalling(sandbox, stalls))
    assert [(run.ending, run.screens) for run in runs] == [
        ("waiting", ("? ", "a\n? ", f"{i}\n? ")) for i in range(6)
    ]


class Silent:
    async def ask(self, setup, request, seconds):
        return []


def test_a_run_that_cannot_be_settled_is_no_hang():
    with pytest.raises(GaveUp):
        run_of("input()", wrap=lambda _: Silent())
    with pytest.raises(GaveUp):
        run_of("import os\nos.abort()")


@pytest.mark.parametrize("message", ["[[", '["end", 1]', '["end", "ended", [], [], 0, []]'])
def test_a_malformed_message_is_no_verdict(message):
    class Garbled:
        async def ask(self, setup, request, seconds):
            return [message]

    with pytest.raises(GaveUp):
        run_of("", wrap=lambda _: Garbled())


@pytest.mark.slow
def test_a_run_that_blocks_in_the_same_place_every_time_has_hung(monkeypatch):
    monkeypatch.setattr("marker.console.TIME_LIMITS", (1, 10, 10))
    run = run_of("import itertools\ninput('? ')\nsum(itertools.repeat(0))", "5")
    assert (run.ending, run.screens) == ("hung", ("? ", ""))
    assert failure_of(run).values == {"typed": "5", "file": "main.py", "line": "3"}
