"""The rules that every kind of record follows, and the trash."""

import asyncio
import json
from random import Random

import pytest

from marker.submissions import Submission
from tests.awaiting import run
from tests.marker.test_referee import marks_of
from tests.ui.memory_store import MemoryStore, Tab, now
from ui.model import own_lists, word_lists
from ui.model.marking import Scheme
from ui.storage import data_folder
from ui.storage.kinds import CODES, KINDS, LIST, PAPER, RESULT, SETTINGS, TRASH, kind_of
from ui.storage.lists import ListInfo, SavedLists
from ui.views.teach.marker.register import Register


@pytest.fixture(autouse=True)
def scratch_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(data_folder, "DATA", tmp_path)


def text_of(tab):
    return (tab.records(CODES).get("", dict) or {}).get("text")


def test_every_kind_is_found_by_its_name():
    assert all(kind_of(kind.name_of("1f" * kind.has_ids)) is kind for kind in KINDS)


@pytest.mark.parametrize("has_heard", [False, True])
def test_a_tab_never_writes_over_what_it_has_not_read_and_its_own_version_is_kept(has_heard):
    ours = Tab()
    theirs, changes = ours.another(), []
    assert text_of(ours) is None
    ours.records(CODES).watch(lambda: changes.append(ours.records(CODES).text("")))
    theirs.records(CODES).put("", text="theirs")
    if has_heard:
        now(ours.refresh("codes"))
    ours.records(CODES).put("", text="ours")
    assert text_of(ours) == text_of(ours.another()) == "theirs" and "theirs" in changes[-1]

    [(entry_id, entry)] = ours.discarded().items()
    assert entry.description.key == "trash.conflict"
    now(ours.trash.restore(entry_id))
    assert text_of(ours.another()) == "ours"
    assert [json.loads(e.texts["codes"])["text"] for e in ours.discarded().values()] == ["theirs"]


def test_a_newer_releases_record_is_not_written_over():
    tab = Tab()
    settings = tab.records(SETTINGS)
    tab.device.texts["settings"] = '{"version": 9}'
    settings.put("", settings={})
    assert settings.get("", dict) is None
    assert tab.device.texts == {"settings.unreadable.1": '{"version": 9}'}


def test_what_does_not_fit_outlasts_a_reload_and_is_stored_once_there_is_room():
    tab = Tab(MemoryStore(room=40))
    for text in "short", "far too long to fit in this store":
        tab.records(CODES).put("", text=text)
    assert (tab.told, text_of(tab.another())) == (["full"], "short")
    assert text_of(tab.reloaded()) == text
    tab.device.room = 1000
    assert text_of(tab.reloaded()) == text_of(tab.another()) == text
    assert tab.tab.texts == {}


def test_what_did_not_fit_does_not_write_over_what_another_tab_has_stored_since():
    tab = Tab(MemoryStore(room=0))
    tab.records(CODES).put("", text="ours")
    tab.device.room = 1000
    tab.another().records(CODES).put("", text="theirs")
    later = tab.reloaded()
    assert (text_of(later), len(later.discarded())) == ("theirs", 1)


def test_a_removal_spares_a_record_that_another_tab_has_just_changed():
    ours = Tab()
    ours.records(CODES).put("", text="old")
    theirs = ours.another()
    assert text_of(theirs) == "old"
    theirs.records(CODES).put("", text="new")
    now(ours.trash.remove(ours.records(CODES), [""]))
    assert text_of(ours) == "new"


def test_a_large_change_to_a_full_store_offers_it_each_record_once():
    tab = Tab(MemoryStore(room=0))
    tab.records(RESULT).overwrite({str(i): "text" for i in range(500)})
    assert tab.told == ["full"] * 500


def test_marks_count_only_under_the_rules_that_they_were_made_under():
    tab, submission = Tab(), Submission("Ann", {"a.py": ""}, [])
    register, marks = now(Register.open(tab)), marks_of("print(1)")
    now(register.add([submission]))
    now(register.keep_marks(submission, register.scheme, marks))
    assert register.unmarked() == []
    now(register.clear())
    now(register.change_scheme(Scheme(cost="miss")))
    now(tab.trash.restore(*tab.discarded()))
    assert register.unmarked() == [submission]


def word_list(title, *words):
    packed = own_lists.pack(dict.fromkeys(words, ""), joins_accents=False)
    return ListInfo(title, len(words), 0, word_lists.stored_name(packed)), packed


def test_a_lists_words_are_deleted_only_once_nothing_needs_them():
    tab = Tab()
    lists = SavedLists(tab, tab.records(LIST))
    one, two = (now(lists.add(*word_list(title, title))) for title in ("one", "two"))
    now(lists.edit(one, *word_list("one", "two")))
    assert [info.name for info in lists.all().values()] == ["one", "two"]
    now(lists.remove(two))
    now(tab.trash.empty(days_old=30))
    assert len(tab.discarded()) == 2 and {one, two} <= tab.database.texts.keys()
    now(tab.trash.empty())
    assert list(tab.database.texts) == [lists.text_of(one)] == [two]


def test_a_list_keeps_its_words_if_there_is_no_room_for_new_ones():
    tab = Tab()
    lists = SavedLists(tab, tab.records(LIST))
    one = now(lists.add(*word_list("one", "one")))
    tab.database.room = 0
    for change in lists.edit, lists.read_again:
        assert not now(change(one, *word_list("one", "two")))
    assert list(tab.database.texts) == [lists.text_of(one)] == [one]


class SlowStore(MemoryStore):
    """Lets other tasks in before and after each call. Each tab hears of a write some time later."""

    def __init__(self, rng):
        super().__init__()
        self.rng, self.written = rng, []

    async def pause(self):
        for _ in range(self.rng.randrange(3)):
            await asyncio.sleep(0)

    async def read(self, name):
        await self.pause()
        text = await super().read(name)
        await self.pause()
        return text

    async def write(self, name, text, expected=None):
        await self.pause()
        if (outcome := await super().write(name, text, expected)) == "done":
            self.written.append(name)
        await self.pause()
        return outcome


class Student:
    """A tab that adds numbered pieces of work to a few records, and to some of its own."""

    def __init__(self, device, database, tasks, tab=None):
        self.stores, self.heard = (device, database), [0, 0]
        self.tab = Tab(device, database, tab, lambda work: tasks.append(asyncio.create_task(work)))
        self.showing = {}  # what it last read, however long ago

    async def act(self, rng, number):
        """Do something at random. Return whether that was to finish a piece of work."""
        kind, record_id = rng.choice([(CODES, ""), (PAPER, "a"), (PAPER, "b")])
        records, field = await self.tab.open(kind), next(iter(kind.fields))
        action = rng.choice(["add", "add", "add", "own", "read", "hear", "remove", "undo"])
        if action == "own":
            (await self.tab.open(RESULT)).put(str(number), **RESULT_FIELDS, link=f"<{number}>")
        elif action == "add":
            work = self.showing[kind, record_id] = (
                f"{self.showing.get((kind, record_id))}<{number}>"
            )
            records.put(record_id, text=work, paper=[work], rules=[])
        elif action == "read":
            self.showing[kind, record_id] = str(records.get(record_id, lambda r: r[field]))
        elif action == "hear":
            await self.hear(rng.randrange(4))
        elif action == "remove":
            await self.tab.trash.remove(records, [record_id])
        elif entries := await self.tab.trash.entries():
            in_order = sorted(entries, key=lambda i: str(entries[i].texts))  # not by the clock
            await self.tab.trash.restore(rng.choice(in_order))
        return action in ("add", "own")

    async def hear(self, most):
        for i, store in enumerate(self.stores):
            for name in store.written[self.heard[i] :][:most]:
                self.heard[i] += 1
                await self.tab.refresh(name)


RESULT_FIELDS = {"time": 1, "won": True, "used": 1, "aided": False, "daily": ""}
RESULT_FIELDS |= {"par": None, "called_right": None, "score": None}


async def two_tabs_at_random(seed):
    rng, tasks, finished = Random(seed), [], []
    device, database = SlowStore(rng), SlowStore(rng)
    students = [Student(device, database, tasks) for _ in range(2)]

    async def settle():
        while tasks:
            await tasks.pop()

    async def step(i, number):
        if await students[i].act(rng, number):
            finished.append(number)

    for number in range(0, 120, 2):
        await asyncio.gather(step(0, number), step(1, number + 1))
        if rng.random() < 0.1:
            rng.choice([device, database]).room = rng.choice([0, 10**9])
        if rng.random() < 0.1:
            await settle()
            i = rng.randrange(2)
            students[i] = Student(device, database, tasks, students[i].tab.tab)  # a reload
    device.room = database.room = 10**9
    for student in students * 2:
        for kind in CODES, PAPER, RESULT, TRASH:
            await (await student.tab.open(kind)).refresh()
            await settle()
    views = [{k: (await s.tab.open(k)).all(dict) for k in (CODES, PAPER)} for s in students]
    return finished, "".join([*device.texts.values(), *database.texts.values()]), views


@pytest.mark.parametrize("seed", range(40))
def test_two_tabs_act_at_random_and_nothing_that_was_finished_is_lost(seed):
    finished, stored, (one, other) = run(two_tabs_at_random(seed))
    assert len(finished) > 30 and one == other
    assert [number for number in finished if f"<{number}>" not in stored] == []
