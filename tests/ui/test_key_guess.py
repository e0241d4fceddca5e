"""What the review picks as the guess that mattered, and what it dares to say about it."""

from random import Random

import pytest

from engine import winning_line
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
    assert (found.move, keys(found)) == (3, ["key.last.chance", "key.line"])


def test_a_loss_that_is_not_proved_is_not_called_one():
    positions = Settings("nine", 4, 5).game("ezqxw").history
    outlooks = {
        4: LineResult(None),
        3: LineResult(None),
        2: LineResult(None, False),
        1: LineResult("ocl"),
    }
    assert keys(key_guess.by_lines(positions, outlooks, 5))[0] == "key.last.chance"
    outlooks = {move: LineResult(None, proved=move > 0) for move in range(5)}
    assert keys(key_guess.by_lines(positions, outlooks, 5))[0] == "key.unwinnable.maybe"


def test_a_guess_that_was_on_the_line_is_not_blamed():
    positions = Settings("nine", 4, 5).game("ezqxw").history
    outlooks = {2: LineResult(None), 1: LineResult(None, False), 0: LineResult("ecgod")}
    assert key_guess.by_lines(positions, outlooks, 5)[::2] == (1, "c")


def test_a_game_that_nothing_could_have_won_says_so():
    assert keys(found_in(Settings("nine", 4, 2), "eo"))[0] == "key.unwinnable"


def test_a_win_is_set_against_a_quicker_one_if_there_was_one():
    assert keys(found_in(Settings("nine", 4, 9), "ezocgd")) == ["key.slower", "key.line.quicker"]
    settings = Settings("list:bill,fill", 4, 9, "miss")
    assert keys(found_in(settings, "bfil"))[0] == "key.quickest"
    assert keys(found_in(Settings("list:bill", 4, 9, "miss"), "bil"))[0] == "key.quickest"


def test_a_better_score_is_not_called_gone_unless_that_is_proved():
    found = found_in(Settings(length=7, guesses=26), "laoeirsdnptmhk")
    assert keys(found) == ["key.quicker.chance", "key.line.quicker"]


def test_misses_at_the_last_word_give_way_to_a_guess_that_could_split():
    found = found_in(Settings("nine", 4, 9), "ezocqgxjk")
    assert (found.move, keys(found)) == (1, ["key.wasted", "key.line.quicker", "key.lost"])


def test_against_the_honest_host_skill_is_told_from_luck():
    settings = Settings("list:bill,fill,hill,mill", 4, 9, "miss", "honest", seed=1)  # bill
    assert found_in(settings, "bil").verdict == [
        Phrase("key.odds", n="1", letter="B", chance="25%", better="I", best="100%")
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
        before = finished.positions[found.move]
        if finished.game.status == "lost":
            [move] = [int(said.values["n"]) for said in found.verdict if said.key == "key.lost"]
            assert winning_line(finished.positions[move - 1])
            assert winning_line(finished.positions[move]) is None
        if letters := found.verdict[1].values.get("letters"):
            better = Round(settings, replayed(before, "".join(letters)))
            assert better.game.status == "won"
            assert finished.score is None or better.score < finished.score


def test_the_cheat_is_told_in_one_sentence_that_names_nothing_offensive():
    story = review.cheat_story(["cat", "rat", "bat", "mat", "hat"], "")
    assert story == Phrase("cheat.story", first="CAT", middle="BAT", last="HAT", n="4")
    assert review.cheat_story(["shit", "shot"], "").values["first"] == "S***"
