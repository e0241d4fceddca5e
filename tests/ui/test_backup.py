import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.ui.memory_store import MemoryStore
from tests.ui.test_saved import GAME_1, GAME_2, LEARNED_1, RESULT_1, SETTINGS_1
from ui.storage.backup import READERS, Refused, check, exported, opened, restore
from ui.storage.records import KINDS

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


def checked(data):
    texts, _ = opened(data)
    check(texts)
    return texts


def backup(**changes):
    """Version 1, as it was released."""
    whole = {"format": "evil-hangman backup", "version": 1, "records": RECORDS, "lists": LISTS}
    return json.dumps(whole | changes).encode()


def test_version_1_opens_whole_and_is_what_export_writes():
    store = MemoryStore()
    restore(store, checked(backup()))
    assert store.texts == RECORDS
    assert json.loads(exported(store, opened(backup())[1])) == json.loads(backup(version=2))
    assert restore(store, checked(backup())) == []


def test_an_import_adds_to_what_is_there():
    learned = '{"version": 1, "words": {"zebra": 5, "quux": 1}}'
    ours = {"game": GAME_2, "result.2-b": RESULT_1, "settings.unreadable.1": "ours"}
    store = MemoryStore(learned=learned, strategy='{"version": 1, "code": "y = 2"}', **ours)
    restore(store, checked(backup()))
    assert json.loads(store.read("learned"))["words"] == {"zebra": 5, "quux": 1, "blorf": 1}
    assert json.loads(store.read("strategy"))["code"] == "y = 2\n\n# x = 1\n"
    assert ours.items() <= store.texts.items()
    assert (store.read("result.1-a"), store.read("settings.unreadable.2")) == (RESULT_1, "{")


def test_a_corrupt_record_is_exported_but_does_not_spoil_the_backup():
    assert checked(exported(MemoryStore(learned="["), {}).encode()) == {"learned.unreadable.1": "["}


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
        (backup(version=3), "newer"),
        (backup(records={"hologram": "{}"}), "newer"),
        (backup(records={"game": '{"version": 99}'}), "newer"),
        (backup(records={"game": 7}), "damaged"),
        (backup(records={"result.x": RESULT_1.replace("false", '"no"')}), "damaged"),
        (backup().replace(b"beta", b"bets"), "damaged"),
        (backup().replace(b"[4]", b"[5]"), "damaged"),
    ],
    ids=range(14),
)
def test_a_bad_file_is_refused_with_its_reason(data, reason):
    with pytest.raises(Refused) as refusal:
        checked(data)
    assert refusal.value.args[0] == reason


@given(st.integers(0, 1200), st.binary(max_size=3))
def test_a_garbled_file_is_read_or_refused(place, junk):
    try:
        texts = checked(backup()[:place] + junk + backup()[place + 1 :])
    except Refused:
        return
    assert len(texts) == len(RECORDS)


def test_an_import_that_does_not_fit_changes_nothing():
    before = {"appearance": '{"version": 1}', "game": GAME_2}
    store = MemoryStore(room=500, **before)
    with pytest.raises(Refused):
        restore(store, checked(backup()))
    assert store.texts == before


def test_a_backup_can_bring_every_kind_of_record_that_a_device_has():
    only_in_a_tab = {"think", "experiment"}
    in_the_database = {"marking", "assignment"}
    assert READERS.keys() == KINDS.keys() - only_in_a_tab - in_the_database
