"""Results that two courses publish for the nine words: UW CSE143's and UT CS314's sample logs."""

import pytest

from engine import Rules, built_in, new_game

# The rules, the host, the letters guessed, and after each the pattern, count and guesses left.
GAMES = {
    "UW, seven guesses": (
        Rules(4, 7, "miss", "first"),
        "greedy",
        "eotfcndhg",
        "----:3:6 -oo-:2:6 -oo-:2:5 -oo-:2:4 -oo-:1:3 -oo-:1:2 -ood:1:2 -ood:1:1 good:1:1",
    ),
    "UW, eight guesses": (
        Rules(4, 8, "miss", "first"),
        "greedy",
        "utoewfxrbi",
        "----:9:7 ----:8:6 ----:5:5 --e-:2:5 --e-:1:4 --e-:1:3 --ex:1:3 --ex:1:2 -bex:1:2 ibex:1:2",
    ),
    "UT, hard": (Rules(4, 3, "miss", "fewest"), "greedy", "woi", "----:8:2 ----:5:1 ----:4:0"),
    "UT, easy": (
        Rules(4, 6, "miss", "fewest"),
        "easy",
        "etaompc",
        "----:3:5 ----:3:4 ----:2:3 -oo-:2:3 -oo-:2:2 -oo-:2:1 -oo-:1:0",
    ),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_courses_game_reproduces_step_by_step(name):
    rules, host, letters, steps = GAMES[name]
    game = new_game(built_in("nine"), rules, host)
    for letter, step in zip(letters, steps.split(), strict=True):
        game = game.guess(letter)
        assert f"{game.pattern}:{game.count}:{game.left}" == step
    assert game.status == ("won" if name.startswith("UW") else "lost")
