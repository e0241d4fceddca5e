"""What the imp says, and how it looks."""

from datetime import date
from itertools import pairwise
from string import ascii_lowercase
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from engine import LEVELS, Rules, new_game
from engine.index import masked
from engine.words.familiarity import offensive
from tools.project import ROOT
from ui.model import imp
from ui.model.round import Round
from ui.model.settings import Settings

LEVELS_DEALT = st.builds(Settings, level=st.integers(1, len(LEVELS)), seed=st.integers(0, 30))
DAILIES = st.dates(date(2026, 1, 1), date(2027, 12, 31)).map(lambda day: Settings(daily=str(day)))


def played(level, seed, moves):
    settings = Settings(level=level, seed=seed)
    return Round(settings, settings.game(moves))


def fits(word, game):
    return masked(word, game.guessed) == game.pattern


@pytest.mark.parametrize(
    ("level", "seed", "moves", "mood", "topic", "word"),
    [
        (8, 2, "a", "wary", "has", "DISAPPEARS"),
        (8, 2, "ae", "worried", "nervous.has", "MYSTERIOUS"),
        (1, 38, "e", "worried", "nervous.places", "BETTED"),
        (1, 38, "ea", "panicked", "nervous.lacks", "BOTTLE"),
        (5, 1, "a", "smug", "spare", "LEARNED"),
        (5, 1, "aiors", "trapped", "last", "REDUCES"),
        (6, 3, "eiouzqxjvwfby", "gloating", "lost", "LANKY"),
    ],
)
def test_the_line_suits_the_dodge_and_the_mood(level, seed, moves, mood, topic, word):
    act = imp.performance(played(level, seed, moves))
    assert (act.mood, act.line.key[:-2], act.dropped) == (mood, f"imp.{topic}", word)
    assert act.line.values == {"word": word, "letter": moves[-1].upper()}


@pytest.mark.parametrize(
    "moves", ["", "eas", "eal"], ids=["given letters", "a miss in every word", "an honest hit"]
)
def test_it_is_silent_when_it_has_not_dodged(moves):
    assert imp.performance(played(1, 38, moves)).line is None


def test_it_has_a_parting_line_that_names_no_word():
    won, lost = (imp.performance(played(1, 38, moves)) for moves in ("fied", "easiounrld"))
    assert (won.mood, won.line.key[:-2], won.dropped) == ("beaten", "imp.farewell.won", "")
    assert (lost.mood, lost.line.key[:-2], lost.dropped) == ("gloating", "imp.farewell.lost", "")


def test_playing_on_starts_in_silence_and_then_it_drops_the_word_that_it_claimed():
    resumed = played(1, 38, "easiounrld").played_on()
    assert imp.performance(resumed) == imp.Act("panicked", is_performing=True)
    assert imp.performance(resumed.guess("c")).dropped == resumed.official.answer.upper()


def test_it_keeps_quiet_rather_than_name_an_offensive_word():
    rude = min(word for word in offensive() if len(word) == 4 and set(word) - set("colta"))
    letter = min(set(rude) - set("colta"))
    before = new_game([rude, "cool", "coat"], Rules(4, 9))
    after = before.guess(letter)
    assert rude not in after.candidates
    assert imp.dropped_word(before, after) is None


@pytest.mark.parametrize("host", ["greedy", "honest", "mystery"])
def test_under_your_own_rules_its_face_gives_nothing_away(host):
    settings = Settings("nine", length=4, guesses=9, host=host)
    for moves in "", "e", "eo", "eoc":
        assert imp.act(Round(settings, settings.game(moves)), may_speak=True) == imp.Act()


def test_a_silenced_imp_shows_only_how_the_game_ended():
    assert imp.act(played(1, 38, "ea"), may_speak=False) == imp.Act()
    assert imp.act(played(1, 38, "fied"), may_speak=False) == imp.Act("beaten")


@given(st.integers(2, 300))
def test_it_never_calms_down_as_its_words_run_out(at_start):
    moods = [imp.nerves(count, at_start) for count in range(at_start, 0, -1)]
    assert moods == sorted(moods, key=get_args(imp.Mood).index)


@hypothesis_settings(deadline=None, max_examples=60)
@given(LEVELS_DEALT | DAILIES, st.permutations(ascii_lowercase))
def test_a_named_word_fitted_before_the_guess_and_no_longer_does(settings, letters):
    rounds = [Round(settings, settings.game())]
    for letter in letters:
        last = rounds[-1].played_on() if rounds[-1].can_play_on else rounds[-1]
        if not last.is_over and letter not in last.game.guessed:
            rounds.append(last.guess(letter))

    for before, after in pairwise(rounds):
        act = imp.performance(after)
        word, alibi = act.dropped.lower(), before.game.alibi
        if word:
            assert fits(word, before.game)
            assert not fits(word, after.game)
            assert word not in offensive()
            assert act.line.values["word"] == act.dropped
            assert act.line != imp.performance(before).line
        if alibi != after.game.alibi:
            assert word == alibi, "the review tells of this dodge"


def test_every_mood_and_stage_is_drawn():
    markup = "".join(path.read_text("utf-8") for path in ROOT.glob("static/html/*.html"))
    ids = [f"face-{mood}" for mood in get_args(imp.Mood)]
    ids += [f"{part}-{stage}" for part in ("landscape", "costume") for stage in imp.STAGES]
    assert [name for name in ids if f'id="{name}"' not in markup] == []
