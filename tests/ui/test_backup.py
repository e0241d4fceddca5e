import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.ui.memory_store import MemoryStore, Tab, now
from tests.ui.test_saved import GAME_1, GAME_2, LEARNED_1, RESULT_1, SETTINGS_1
from ui.storage import data_folder
from ui.storage.backup import Refused, export, read, restore
from ui.storage.kinds import LEARNED, kind_of

RECORDS = {
    "appearance": '{"lang":"zh","version":1}',
    "game": GAME_1,
    "learned": LEARNED_1,
    "list.my-9a37061cb50b": '{"version": 1, "name": "Unit 3", "words": 2}',
    "strategy": '{"version": 1, "code": "x = 1"}',
    "result.1-a": RESULT_1,
    "settings": SETTINGS_1,
    "settings.unreadable.1": "{",
}
LISTS = {
    "my-9a37061cb50b": '# evil-hangman words, version 1 {"digest": "9a37061cb50b", "lengths": [4], '
    '"alphabet": "abcdefghijklmnopqrstuvwxyz"}\nally\nbeta'
}


CLASS = {
    "marking": '{"version": 1, "cost": "miss", "ties": "", "points": {}, "names": ["Ann"]}',
    "marking.1f": '{"version": 1, "paper": [["Ann", {}, [], "", "", null], null, {"win": "pass"}]}',
    "marking.2e.unreadable.1": "Bob",
    "assignment": '{"version": 1, "paper": null, "texts": {"analysis-win": "It works."}}',
}


@pytest.fixture(autouse=True, scope="module")
def scratch_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(data_folder, "DATA", tmp_path_factory.mktemp("data"))
        yield


def imported(tab, data):
    return now(restore(tab, read(data)))


def exported(tab, with_class=True):
    return now(export(tab, with_class))[0].as_json().encode()


def backup(**changes):
    """Version 1, as it was released."""
    whole = {"format": "evil-hangman backup", "version": 1, "records": RECORDS, "lists": LISTS}
    return json.dumps(whole | changes).encode()


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_backup_opens_whole_and_is_what_export_writes(version):
    tab = Tab()
    assert imported(tab, backup(version=version)) == (7, 0, [], True)
    assert (tab.device.texts, tab.database.texts) == (RECORDS, LISTS)
    assert json.loads(exported(tab)) == json.loads(backup(version=3))
    assert imported(tab, backup()) == (0, 0, [], True) and tab.device.texts == RECORDS


def test_a_backup_holds_marks_and_assignments_unless_the_class_is_left_out():
    tab, heir = Tab(database=MemoryStore(**CLASS)), Tab()
    imported(heir, exported(tab))
    assert heir.database.texts == CLASS
    assert set(read(exported(tab, with_class=False)).records) == {"marking", "assignment"}


def test_an_import_adds_to_what_is_there_and_keeps_both_versions_of_any_work():
    learned = '{"version": 1, "words": {"zebra": 5, "quux": 1}}'
    ours = {"game": GAME_2, "result.2-b": RESULT_1, "settings.unreadable.1": "ours"}
    ours["strategy"] = '{"version": 1, "code": "y = 2"}'
    tab = Tab(MemoryStore(learned=learned, **ours))
    assert imported(tab, backup()).differing == 2
    texts = tab.device.texts
    assert LEARNED.decode(texts["learned"])["words"] == {"zebra": 5, "quux": 1, "blorf": 1}
    assert ours.items() <= texts.items()
    assert (texts["result.1-a"], texts["settings.unreadable.2"]) == (RESULT_1, "{")
    in_the_trash = {n: text for e in tab.discarded().values() for n, text in e.texts.items()}
    assert in_the_trash == {name: RECORDS[name] for name in ("game", "strategy")}


def test_a_corrupt_record_is_exported_but_does_not_spoil_the_backup():
    assert read(exported(Tab(MemoryStore(learned="[")))).records == {"learned.unreadable.1": "["}


def test_a_list_whose_words_are_damaged_is_left_out_by_name():
    name = "my-9a37061cb50b"
    tab = Tab(MemoryStore(**{f"list.{name}": RECORDS[f"list.{name}"]}), MemoryStore(**{name: "x"}))
    assert now(export(tab, with_class=True)) == (({}, {}), ["Unit 3"])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "foreign"),
        (b"%PDF-\xff", "foreign"),
        (b"[" * 100_000, "foreign"),
        (b'{"version": 1, "records": {}}', "foreign"),
        (backup(format="another game"), "foreign"),
        (backup()[:-9], "broken"),
        (backup(records=[]), "broken"),
        (backup(version=4), "newer"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_reason(data, reason):
    with pytest.raises(Refused, match=reason):
        read(data)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (backup(records=RECORDS | {"hologram": "{}"}), "hologram"),
        (backup(records=RECORDS | {"game": '{"version": 99}'}), "game"),
        (backup(records=RECORDS | {"game": 7}), "game"),
        (backup(records=RECORDS | {"result.x": RESULT_1.replace("false", '"no"')}), "result.x"),
        (backup().replace(b"beta", b"bets"), "list.my-9a37061cb50b"),
        (backup().replace(b"[4]", b"[5]"), "list.my-9a37061cb50b"),
    ],
    ids=range(6),
)
def test_a_bad_record_costs_only_itself(data, name):
    tab = Tab()
    assert imported(tab, data).damaged == [name]
    assert {n for n in tab.device.texts if kind_of(n)} == {n for n in RECORDS if kind_of(n)} - {
        name
    }


@given(st.integers(0, 1200), st.binary(max_size=3))
def test_a_garbled_file_is_refused_or_every_record_is_accounted_for(place, junk):
    try:
        found = read(backup()[:place] + junk + backup()[place + 1 :])
    except Refused:
        return
    added, _, damaged, _ = now(restore(Tab(), found))
    assert added + len(damaged) == sum(".unreadable." not in name for name in found.records)


def test_an_import_that_does_not_fit_says_so_and_spares_what_is_there():
    tab = Tab(MemoryStore(room=500, game=GAME_2))
    assert not imported(tab, backup()).is_saved and tab.device.texts["game"] == GAME_2
