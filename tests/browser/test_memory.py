"""A tab may stay open for a thousand games. `python -m tools bench leaks` plays that many."""

from tests.browser import cycles, leak
from tools.bench.in_browser import measure_in
from tools.bench.page import PLAY_GAMES


def test_old_games_are_freed_without_the_garbage_collector(player):
    page = player.open().page
    measure_in(page, cycles)
    page.evaluate(PLAY_GAMES, 3)
    assert not {"Game", "Round", "Task"} & set(measure_in(page, cycles))


def test_a_game_that_only_the_garbage_collector_could_free_is_noticed(player):
    page = player.open().page
    measure_in(page, cycles)
    measure_in(page, leak)
    assert {"Game", "Round"} <= set(measure_in(page, cycles))
