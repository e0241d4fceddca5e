"""A stand-in for Moodle: a player page whose API is moodle.js, and a server for one student.

Like Moodle, it stores whatever it is sent, and reopens a finished attempt in review mode.
"""

import json
import time
from contextlib import contextmanager
from html import escape
from pathlib import Path

from tools.serve import Handler, serving
from ui.platform.course import CREDIT, MODE, SCORE, STATUS, STUDENT

PLAYER = """<!doctype html><html lang="en"><title>Course</title><link rel="icon" href="data:,">
<script>const SETTINGS = {settings};</script><script>{api}</script>
<style>iframe {{ position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }}</style>
<iframe title="Lesson" src="{launch}"></iframe>"""
API = Path(__file__).with_suffix(".js").read_text("utf-8")


class Moodle:
    def __init__(self):
        self.stored = {}  # what the server holds
        self.fault = None  # "refuse" answers a commit with an error, and "drop" does not answer
        self.lost = []  # the commits that a fault has cost
        self.mode = self.credit = None  # if not what Moodle would choose
        self.student = "Doe, Jane"
        self.settings = {"usesBeacon": False, "reopens": False, "throwing": []}
        self.launch, self.address = "index.html", ""  # of the lesson, and of the player page

    @property
    def grade(self):
        return self.stored.get(STATUS), self.stored.get(SCORE)

    def wait_until(self, condition):
        """A beacon arrives in its own time."""
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, (self.stored, self.lost)
            time.sleep(0.02)

    def player_page(self):
        is_finished = self.stored.get(STATUS) in ("completed", "passed", "failed")
        mode = self.mode or ("review" if is_finished else "normal")
        credit = self.credit or ("credit" if mode == "normal" else "no-credit")
        read_only = {MODE: mode, CREDIT: credit, STUDENT: self.student}
        settings = self.settings | {"stored": self.stored, "readOnly": read_only}
        return PLAYER.format(settings=json.dumps(settings), api=API, launch=escape(self.launch))


@contextmanager
def moodle_serving(folder):
    """A course whose only activity is a page in this folder."""
    moodle = Moodle()

    class Server(Handler):
        def do_GET(self):  # noqa: N802
            if self.path == "/player":
                self.answer(200, moodle.player_page())
            elif self.path == "/grades":
                self.answer(200, '<link rel="icon" href="data:,">Grades')
            else:
                super().do_GET()

        def do_POST(self):  # noqa: N802
            changes = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if not (fault := moodle.fault):
                moodle.stored |= {name: str(value) for name, value in changes.items()}
                self.answer(200, "")
                return
            moodle.lost.append(changes)
            if fault == "refuse":
                self.answer(503, "")

        def answer(self, status, text):
            self.send_response(status)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(text.encode())

    with serving(folder, handler=Server) as address:
        moodle.address = address + "player"
        yield moodle
