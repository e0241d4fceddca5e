"""The lines that `python -m tools ladder` wrote."""

import pytest

from engine import ladder_game
from engine.analysis.lines import LineSearch
from engine.deals.hard_deals import hard_deals, stored_line
from tests.engine.test_lines import replayed
from tools.hard_deals import game_at, patterns, row_for


def test_each_stored_line_wins():
    assert hard_deals()
    for (level, pattern), line in hard_deals().items():
        assert replayed(game_at(level, pattern), line).status == "won"


@pytest.mark.slow
def test_some_stored_lines_are_what_the_command_proves():
    for (level, pattern), line in list(hard_deals().items())[::8]:
        assert row_for(level, pattern) == f"{level} {pattern} {line}\n"


def test_a_deal_has_a_stored_line_or_a_quick_proof():
    known = patterns(6)
    for seed in (66, 94, *range(10)):
        game = ladder_game(6, seed)
        assert game.pattern in known
        if line := stored_line(6, game):
            assert replayed(game, line).status == "won"
        else:
            assert LineSearch(game).best().proved
