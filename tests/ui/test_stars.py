"""Stars against the best possible score, for new results and for those of earlier releases."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest

from engine import LEVELS, best_line, built_in, winning_line
from engine.deals.ladder import vocabulary
from engine.deals.small_puzzles import small_puzzle
from tests.ui.test_saved import with_records
from tools.project import ROOT
from ui.model import progress
from ui.model.link import read_link
from ui.model.round import Round
from ui.model.settings import Settings
from ui.model.stars import best_possible

LEVEL, LATER_DAY = Settings(level=5, seed=1), "2027-03-02"


def played(settings, moves):
    return Round(settings, settings.game(moves), name=moves)


def won_with(settings, wasted):
    """A win in which some letters that no candidate has come just before the last letter."""
    *line, last = best_line(settings.game())
    before = settings.game(line)
    absent = [c for c in "zqxjvkwyfb" if c not in before.candidates[0] + "".join(before.guessed)]
    return played(settings, "".join([*line, *absent[:wasted], last]))


@pytest.mark.parametrize("settings", [LEVEL, Settings(daily=LATER_DAY)])
def test_the_best_score_earns_three_stars_and_each_win_at_least_one(settings):
    wins = [won_with(settings, wasted) for wasted in range(4)]
    assert [win.score - win.best for win in wins] == [0, 1, 2, 3]
    assert [win.stars for win in wins] == [3, 2, 2, 1]
    assert replace(wins[0], aided=True).stars == 1


def test_a_loss_and_a_game_under_the_players_own_rules_earn_none():
    lost = played(LEVEL, "zqxjvkwyfbghmpcdu")
    assert (lost.game.status, lost.stars) == ("lost", 0)
    own = played(Settings("nine", 4, 7), "elgod")
    assert (own.game.status, own.best, own.stars) == ("won", None, 0)


def test_the_ladder_shows_the_most_stars_of_each_level():
    results = with_records().results()
    best_possible(LEVEL)
    for wasted in 3, 1, 3:
        results.add(won_with(LEVEL, wasted), None)
    assert progress.most_stars(results.all()) == {5: 2}


def test_a_win_that_comes_before_its_proof_is_stored_at_once_and_gets_its_stars_later(monkeypatch):
    monkeypatch.setattr("ui.model.stars._proved", {})
    results, won = with_records().results(), won_with(LEVEL, 1)
    results.add(won, None)
    [result_id] = results.lacking_stars()
    assert won.awaits_proof and results.all()[0].won
    results.work_out_stars(result_id)
    assert (won.awaits_proof, results.all()[0].stars) == (False, 2)


def released_result(link, **fields):
    usual = {"version": 2, "time": 1, "won": True, "used": 3, "par": 3, "aided": False, "daily": ""}
    return json.dumps(usual | {"link": link, "called_right": None, "score": 2} | fields)


def test_a_win_from_an_earlier_release_gets_its_stars():
    link = won_with(LEVEL, 1).query(with_moves=True)
    results = with_records(**{"result.a-b": released_result(link)}).results()
    assert results.lacking_stars() == ["a-b"]
    results.work_out_stars("a-b")
    assert (progress.most_stars(results.all()), results.lacking_stars()) == ({5: 2}, [])


def test_what_an_earlier_release_stored_for_a_day_that_now_has_a_deal_keeps_its_small_puzzle():
    start = small_puzzle(date.fromisoformat(LATER_DAY))
    line = winning_line(start)
    after = start.guess(line[0])
    game = {"version": 4, "settings": {"daily": LATER_DAY}, "pattern": after.pattern, "name": "n"}
    game |= {"moves": "".join(after.guessed), "aided": False, "undone": "", "call": ""}
    game |= {"began": LATER_DAY, "is_counted": False, "played_on": False}
    result = released_result(f"daily={LATER_DAY}&moves={line}", daily=LATER_DAY)
    tab = with_records(**{"game.daily": json.dumps(game), "result.a-b": result})
    assert tab.games().round("daily").game == after
    first = tab.results().first_try(LATER_DAY)
    assert (first.game.status, first.stars) == ("won", 3)
    assert read_link(first.query(with_moves=True), []).game == first.game


def test_a_small_puzzle_does_not_use_up_the_deal_of_its_day():
    small = read_link(f"daily={LATER_DAY}&small=1", []).settings
    results = with_records().results()
    results.add(played(small, winning_line(small.game())), None)
    assert results.first_try(LATER_DAY) is None
    assert results.add(won_with(Settings(daily=LATER_DAY), 0), None).stars == 3


@pytest.mark.parametrize("rarest", sorted({level.rarest for level in LEVELS}))
def test_the_page_gives_the_true_size_of_each_vocabulary(rarest):
    size = sum(vocabulary(length, rarest).bit_count() for length in built_in("full").lengths)
    said = json.loads((ROOT / "static/locales/en.json").read_text("utf-8"))[f"vocabulary.{rarest}"]
    assert re.search(r"\d[\d,]+", said)[0] == f"{round(size, -3):,}"
