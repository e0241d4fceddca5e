"""What the review picks as the guess that mattered, and what it dares to say about it."""

from random import Random

import pytest

from engine import best_line, winning_line
from engine.analysis.lines import LineResult
from tests.engine.test_lines import replayed
from tools.bench.casual import played_casually
from ui.model import key_guess, review
from ui.model.round import Round
from ui.model.settings import Settings
from ui.platform.phrase import Phrase
from ui.work.key_guess import key_guess_job


def found_in(settings, moves):
    *_, found = key_guess_job(Round(settings, settings.game(moves)))
    return found


def keys(found):
    return [phrase.key for phrase in found.verdict]


def test_the_last_chance_is_the_guess_that_lost():
    found = found_in(Settings("nine", 4, 5), "eocgx")
    assert found.verdict[0] == Phrase("key.lost", n="5", letter="X")
    assert (found.move, found.better, found.answer) == (4, "d", "good")


def test_a_first_guess_that_only_a_perfect_host_would_punish_did_not_lose_to_the_greedy_one():
    found = found_in(Settings(), "eaioutnsrlcdmpbh")
    assert (found.move, keys(found)) == (3, ["key.lost.maybe", "key.line"])


def test_a_loss_that_is_not_proved_is_not_called_one():
    positions = Settings("nine", 4, 5).game("ezqxw").history
    outlooks = {3: LineResult(None), 2: LineResult(None, False), 1: LineResult("lgod")}
    chance = key_guess.last_chance(positions, outlooks)
    assert keys(key_guess.by_line(positions, chance, chance, None))[0] == "key.lost.maybe"
    assert keys(key_guess.with_no_line(positions, is_proved=False))[0] == "key.unwinnable.maybe"


def test_a_guess_that_was_on_the_line_is_not_blamed():
    positions = Settings("nine", 4, 5).game("ezqxw").history
    outlooks = {2: LineResult(None), 1: LineResult(None, False), 0: LineResult("ecgod")}
    assert key_guess.last_chance(positions, outlooks) == (1, "cgod", True)


def test_a_game_that_nothing_could_have_won_says_so_and_offers_no_line():
    found = found_in(Settings("nine", 4, 2), "eo")
    assert (keys(found)[0], found.line) == ("key.unwinnable", "")


def test_a_win_is_praised_and_then_set_against_a_quicker_one_if_there_was_one():
    found = found_in(Settings("nine", 4, 9), "ezocgd")
    assert keys(found) == ["key.won.every", "key.slower", "key.line.every"]
    found = found_in(Settings("list:bill,fill", 4, 9, "miss"), "bfil")
    assert (keys(found)[:2], found.line) == (["key.won.miss", "key.quickest"], "")
    found = found_in(Settings("list:bill", 4, 9, "miss"), "bil")
    assert keys(found) == ["key.won.clean", "key.quickest"]


def test_a_better_score_is_not_called_gone_unless_that_is_proved(monkeypatch):
    monkeypatch.setattr("ui.work.key_guess.EFFORT", 100)
    found = found_in(Settings(length=7, guesses=26), "laoeirsdnptmhk")
    assert keys(found)[1] == "key.slower.maybe"


@pytest.mark.parametrize(("level", "seed", "moves"), [(3, 12, "ienagocfr"), (4, 13, "rieloshna")])
def test_a_guess_is_not_called_the_last_chance_if_a_smaller_gain_was_left(level, seed, moves):
    rules = Settings(level=level, seed=seed)
    finished, found = Round(rules, rules.game(moves)), found_in(rules, moves)
    after = finished.positions[found.move + 1]
    assert Round(rules, replayed(after, best_line(after))).score < finished.score
    assert keys(found)[1] == "key.slower.maybe"


def test_misses_at_the_last_word_give_way_to_a_guess_that_could_split():
    found = found_in(Settings("nine", 4, 9), "ezocqgxjk")
    assert (found.move, keys(found)) == (1, ["key.wasted", "key.line", "key.lost.late"])


@pytest.mark.parametrize(
    ("level", "seed", "moves", "expected"),
    [
        (1, 38, "easiounrld", {"wasted": "L", "line": "B"}),
        (1, 1, "eagismroud", {"yours": "E", "line": "H"}),
        (4, 3, "aierhstng", {"pass": "W", "line": "N"}),
        (2, 2, "lewrsoit", {}),
        (5, 1, "taiorsndclv", {}),
    ],
)
def test_timing_is_named_where_it_made_a_difference(level, seed, moves, expected):
    timed = found_in(Settings(level=level, seed=seed), moves).timing
    assert [said.key for said in timed[:1]] == (["key.timing.given"] if expected else [])
    assert {said.key.split(".")[-1]: said.values["letter"] for said in timed[1:]} == expected


def test_what_a_letter_did_is_said_in_words():
    game = Settings("list:bill,fill,hill", 4, 9).game()
    assert review.outcome(game, "i", "-i--") == Phrase("key.hit.all")
    assert review.outcome(game, "z", "----") == Phrase("key.miss.all")
    assert review.outcome(game, "b", "----") == Phrase("key.miss", n="2")
    assert review.outcome(game, "b", "b---") == Phrase("key.hit", n="1")
    assert review.outcome(game, "l", None) == Phrase("key.holders", n="3")


def test_against_the_honest_host_skill_is_told_from_luck():
    settings = Settings("list:bill,fill,hill,mill", 4, 9, "miss", "honest", seed=1)  # bill
    assert found_in(settings, "bil").verdict == [
        Phrase("key.won.clean"),
        Phrase("key.odds", n="1", letter="B", chance="25%", better="I", best="100%"),
    ]
    assert key_guess.skill_and_luck(settings.game("ilfhmb").history) == [
        Phrase("key.skill", chance="68%", best="68%"),
        Phrase("key.luck.bad", expected="1.9", n="3"),
    ]


@pytest.mark.parametrize("level", [1, 4, 6, 8, 10, 12])
def test_what_is_said_of_a_casual_players_games_is_true(level):
    for seed in range(6):
        settings = Settings(level=level, seed=seed)
        finished = Round(settings, played_casually(settings.game(), Random(seed)))
        *_, found = key_guess_job(finished)
        if finished.game.status == "lost":
            [lost] = [said for said in found.verdict if said.key in ("key.lost", "key.lost.late")]
            assert winning_line(finished.positions[int(lost.values["n"]) - 1])
            assert winning_line(finished.positions[int(lost.values["n"])]) is None
        assert bool(found.line) == (finished.score != finished.best)
        if found.line:
            before = finished.positions[found.move]
            better = Round(settings, replayed(before, found.line))
            assert better.score == Round(settings, replayed(before, best_line(before))).score
            assert finished.score is None or better.score < finished.score
            if finished.score is not None:
                assert ("key.line.best" in keys(found)) == (better.score == finished.best)


@pytest.mark.parametrize("level", [1, 4, 9, 10, 12])
def test_the_best_possible_score_has_no_better_line(level):
    settings = Settings(level=level, seed=2)
    found = found_in(settings, best_line(settings.game()))
    assert (keys(found)[1], found.line) == ("key.quickest", "")


def test_the_cheat_is_told_in_one_sentence_that_names_nothing_offensive():
    story = review.cheat_story(["cat", "rat", "bat", "mat", "hat"], "")
    assert story == Phrase("cheat.long", first="CAT", others="3", last="HAT", n="4")
    assert review.cheat_story(["cat", "rat", "bat"], "").values["middle"] == "RAT"
    assert review.cheat_story(["shit", "shot"], "").values["first"] == "S***"
