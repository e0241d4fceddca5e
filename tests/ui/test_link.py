from urllib.parse import urlencode

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from engine.data import NotHereYet
from ui.model.link import read_link
from ui.model.round import Round
from ui.model.settings import KINDS, NAMES, Settings


def read(query):
    return read_link(query, ["en", "zh"])


def test_every_parameter():
    link = read(
        "?view=play&lang=zh&words=nine&length=4&guesses=7&cost=miss&host=easy&ties=first"
        "&count=1&seed=5&moves=eT"
    )
    assert link.settings == Settings("nine", 4, 7, "miss", "easy", "first", "1", 5)
    assert (link.game.guessed, link.seed, link.complaints) == (("e", "t"), 5, [])


@pytest.mark.parametrize("query", ["", "?lang=zh", "?utm_source=mail&view=play"])
def test_a_link_without_rules_leaves_them_to_the_player(query):
    assert read(query) == (None, None, None, [], False, "", {}, None)


def test_a_game_starts_at_once_only_with_length_and_guesses_or_with_moves():
    assert read("length=5").game is read("guesses=5").game is None
    assert read("length=5&guesses=9").game.left == 9
    assert read("moves=e").game.guessed == ("e",)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("length", value) for value in ("abc", "", "-41", "137", "27", "4.5", "9" * 5000)),
        *(("guesses", value) for value in ("0", "-1", "²", "1e3", "1_0", "9" * 5000)),
        *((name, "</div>") for name in ("host", "cost", "ties", "words", "count", "seed")),
    ],
    ids=lambda text: text[:9],
)
def test_a_bad_value_gives_way_to_its_default_with_a_complaint(name, value):
    link = read(urlencode({name: value}))
    [complaint] = link.complaints
    assert link.settings == Settings()
    assert complaint.values["name"] == name and len(complaint.values["value"]) < 50


def test_a_bad_view_or_language_is_named():
    assert [c.values["name"] for c in read("view=x&lang=fr").complaints] == ["view", "lang"]


@pytest.mark.parametrize(("moves", "played"), [("ee1", "e"), ("e1a", "ea"), ("eaio", "eai")])
def test_the_valid_moves_are_played(moves, played):
    link = read(f"length=7&guesses=3&moves={moves}")
    assert "".join(link.game.guessed) == played
    assert [complaint.key for complaint in link.complaints] == ["notice.moves"]


CHOICES = {name: kind.choices for name, kind in KINDS.items() if kind.choices}
SOUND = {**CHOICES, "words": ["nine", "common"], "length": "345", "guesses": "19", "seed": "07"}
NEARLY_SOUND = {name: st.sampled_from([*texts]) | st.text() for name, texts in SOUND.items()}
ANYTHING = dict.fromkeys([*NAMES, "moves", "view"], st.text())


@given(st.fixed_dictionaries({}, optional=ANYTHING | NEARLY_SOUND), st.text())
def test_any_link_gives_settings_that_can_be_played(parameters, junk):
    try:
        link = read(f"{urlencode(parameters)}&{junk}")
    except NotHereYet:  # it names a file, which the page would fetch
        reject()
    assert (link.settings or Settings()).game().status == "playing"


@pytest.mark.parametrize(
    "settings",
    [
        Settings("nine", 4, 9, "miss", "honest", "first", "1", 77),
        Settings("common", 5, 9, host="mystery", seed=4),
        Settings(daily="2026-12-25"),
    ],
)
def test_a_shared_link_replays_the_game_exactly(settings):
    played = Round(settings, settings.game("eoz"))
    link = read(played.query(with_moves=True))
    assert (link.settings, link.game, link.complaints) == (settings, played.game, [])
    assert read(played.query(with_moves=False)).game == settings.game()


@pytest.mark.parametrize("later_moves", ["", "g", "gcl"])
def test_a_replay_link_has_the_moves_that_were_made_while_playing_on(later_moves):
    settings = Settings("nine", 4, 2)
    lost = Round(settings, settings.game("eo"))
    current = lost.played_on()
    for letter in later_moves:
        current = current.guess(letter)
    link = read(current.replay_query())
    assert (link.game, link.played_on, link.complaints) == (lost.game, current.game, [])
    assert current.query(with_moves=True) == lost.query(with_moves=True) == lost.replay_query()


@pytest.mark.parametrize(
    ("query", "name", "played_on"),
    [
        ("moves=eogcl", "moves", None),
        ("moves=e&playon=g", "playon", None),
        ("playon=g", "playon", None),
        ("moves=zq&host=honest&playon=g", "playon", None),
        ("moves=eo&playon=e!g", "playon", "eog"),
        ("moves=eo&playon=gclz", "playon", "eogcl"),
    ],
)
def test_moves_after_a_loss_that_cannot_be_played_are_named(query, name, played_on):
    link = read(f"words=nine&length=4&guesses=2&{query}")
    assert [complaint.values["name"] for complaint in link.complaints] == [name]
    assert (link.played_on and "".join(link.played_on.guessed)) == played_on


def test_a_bad_date_is_named():
    assert [c.values["name"] for c in read("daily=2026-02-30").complaints] == ["daily"]


def test_a_mystery_host_is_honest_about_half_the_time():
    hosts = [Settings("nine", 4, host="mystery", seed=seed).game().host for seed in range(200)]
    assert 80 < hosts.count("honest") < 120 and set(hosts) == {"honest", "greedy"}
