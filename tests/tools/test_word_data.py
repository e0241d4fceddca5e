import hashlib
import re

import pytest

from engine import built_in
from tools.project import DATA
from tools.words import build_words
from tools.words.packages import PackageUnavailable


@pytest.mark.slow
def test_the_data_is_what_the_command_builds(tmp_path):
    try:
        build_words(tmp_path)
    except PackageUnavailable as error:
        pytest.skip(str(error))
    built = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.*")]
    assert len(built) == 9
    for name in built:
        assert (tmp_path / name).read_bytes() == (DATA / name).read_bytes(), name


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("dictionary.txt", "94ae5afc4bc1"),
        ("common.txt", "62ba5fdae57d"),
        ("levels.tsv", "f85efd0b"),
    ],
)
def test_the_words_that_links_and_saved_games_replay_on_are_unchanged(name, digest):
    assert hashlib.sha256((DATA / name).read_bytes()).hexdigest().startswith(digest)


def test_the_filter_takes_offensive_words_and_spares_their_lookalikes():
    words, blocked = set(built_in("full")), set((DATA / "blocked.txt").read_text().split())
    assert "bitches" in blocked and all(word.endswith("s") for word in words & blocked)
    assert "lynchings" in words & blocked, "old links need it, so it is only masked"
    assert {"prices", "testing", "class", "assess", "cocktail"} <= words


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("cool", "neither warm nor very cold"),
        ("running", "move fast"),
        ("are", "to exist"),
        ("bat", "nocturnal"),
        ("geese", "web-footed"),
        ("fiddle", "stringed instrument"),
    ],
)
def test_a_definition_is_the_sense_that_people_expect(word, expected):
    assert expected in re.search(f"\n{word}\t.*", (DATA / "definitions.tsv").read_text())[0]
