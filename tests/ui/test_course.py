"""What a course is sent, and what fits in its suspend data."""

import asyncio
from random import Random
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.awaiting import run
from ui.model.lesson.plan import MOST_ROUNDS
from ui.platform.course import SCORE, STATUS, SUSPEND_DATA
from ui.storage import outbox
from ui.storage.kinds import UNREADABLE
from ui.storage.outbox import Outbox, near_value
from ui.storage.suspend_data import LONGEST, Best, Saved, decode, encode, squeezed

RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
RESULT = {SUSPEND_DATA: "2.abcd", SCORE: "67", STATUS: "completed"}


def record(moves, practice_moves=""):
    practice = {"practice": [1] if practice_moves else [], "practice_moves": practice_moves}
    flags = {"has_moved_on": True, "is_finished": True}
    return {"seed": 1, "moves": moves, "name": "王芳", "saved": 1, "version": 2} | practice | flags


def random_moves(alphabet, each_round):
    rng = Random(1)
    return "".join("?" + "".join(rng.sample(alphabet, each_round)) for _ in range(MOST_ROUNDS))


@pytest.mark.parametrize(
    ("alphabet", "guesses"), [(ascii_lowercase, 26), (RUSSIAN, 24)], ids=["English", "Russian"]
)
def test_300_long_rounds_fit(alphabet, guesses):
    saved = Saved({"progress.123456.0a1b2c3d": record(random_moves(alphabet, guesses))})
    text = squeezed(encode(saved))
    assert len(text) <= LONGEST and decode(text) == saved


def test_300_ordinary_rounds_fit_in_ascii():
    saved = Saved({"progress.123456.0a1b2c3d": record(random_moves(ascii_lowercase, 14))})
    assert squeezed(encode(saved)).isascii()


MOVES = st.text("?abcé猫", min_size=1, max_size=200)


@given(MOVES, MOVES, MOVES, st.integers(0, 900), st.sampled_from(["", "???"]))
def test_a_cut_or_mangled_string_never_loses_moves_in_silence(moves, practice, others, cut, junk):
    saved = Saved({"a": record(moves, practice), "b": record(others)}, Best("b", 50))
    text = encode(saved)
    assert decode(text) == decode(near_value(SUSPEND_DATA, text)) == saved
    try:
        found = decode(text[: 2 + cut] + junk)
    except UNREADABLE:
        return  # which the student is told
    assert found.best == saved.best and found.attempts.get("b") in (None, record(others))
    current = found.attempts["a"]
    assert moves.startswith(current["moves"]) and (found.is_cut or current["moves"] == moves)
    assert current["is_finished"] != found.is_cut and current["practice_moves"] in ("", practice)


class ForgetfulCourse:
    """Sends only what has changed, as Moodle does. Each commit takes the next of `faults`."""

    def __init__(self, faults, refused=()):
        self.values, self.marked, self.server = {}, {}, {}
        self.faults, self.refused = iter(faults), refused

    def set(self, name, value):
        if name not in self.refused:
            self.values[name] = value
        return name not in self.refused

    def commit(self):
        fault = next(self.faults, None)
        changes = dict(self.values.items() - self.marked.items())
        if fault != "not begun":
            self.marked |= changes
        if fault in (None, "answer lost"):
            self.server |= changes
        return fault is None


@given(
    st.lists(st.sampled_from([None, "not begun", "request lost", "answer lost"]), max_size=8),
    st.lists(st.sampled_from(["send", "again", "leave", "wait"]), max_size=8),
)
def test_no_run_of_faults_ends_in_a_false_success(faults, actions):
    async def act():
        course = ForgetfulCourse(faults)
        box, sending = Outbox(course), []
        box.fields |= RESULT
        for action in ["send", *actions]:
            if action == "leave":
                box.send_now()
            elif action != "wait":
                sending.append(asyncio.create_task(box.send(again=action == "again")))
            await asyncio.sleep(0)
            assert box.has_failed or box.is_repeating or course.server == RESULT
        await asyncio.gather(*sending)
        course.faults = iter([])
        await box.send()
        assert not box.has_failed and course.server == RESULT

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(outbox, "PAUSE", 0)
        run(act())


def test_an_attempt_is_not_completed_without_its_score():
    course = ForgetfulCourse([], refused=[SCORE])
    box = Outbox(course)
    box.fields |= RESULT
    run(box.send())
    assert box.has_failed and STATUS not in course.server
