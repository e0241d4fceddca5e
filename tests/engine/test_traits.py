"""Each trait in the table of guessers, against what the guesser really does."""

from contextlib import suppress
from dataclasses import dataclass, replace

import pytest

from engine import GUESSERS, Puzzle, Rules, Turn, WordList, built_in, new_game, simulate
from engine.guessers import Traits, ask, traits_of
from engine.index import masked

COMMON = built_in("common")
WORDS = WordList(COMMON.index(4).words[::40])

every_guesser = pytest.mark.parametrize("guesser", GUESSERS)


def early_turns():
    """The first turn, and every turn that can follow a guess of a vowel."""
    start = new_game(WORDS, Rules(4, 6, "miss"))
    games = [start.answered(vowel, shown) for vowel in "aeiou" for shown in start.families(vowel)]
    return [Turn.of(game) for game in [start, *games]]


def depends_on(guesser, field, values):
    """Whether changing only this field of a turn ever changes the guesser's letter."""
    return any(
        len({ask(guesser, replace(turn, **{field: value})) for value in values}) > 1
        for turn in early_turns()
    )


@every_guesser
def test_uses_chance(guesser):
    assert traits_of(guesser).is_random == depends_on(guesser, "luck", range(5))


@every_guesser
def test_counts_guesses(guesser):
    assert traits_of(guesser).counts_guesses == depends_on(guesser, "left", range(1, 7))


@every_guesser
def test_never_misses_known_word(guesser):
    positions = [(word, word[:3]) for word in WORDS]
    positions.append(("worsts", "wors"))  # one of the few where `ngram` misses
    hits = []
    for word, shown in positions:
        puzzle = Puzzle(COMMON, masked(word, shown), tuple(dict.fromkeys(shown)))
        if puzzle.count == 1 and not puzzle.is_over:
            hits += [ask(guesser, puzzle.turn(left, "miss")) in word for left in (0, 1, 6)]
    assert hits and traits_of(guesser).never_misses_known_word == all(hits)


@every_guesser
def test_needs_candidates(guesser):
    turn, letter = Puzzle(WORDS, "q-x-", ("q", "x")).turn(6, "miss"), None
    assert not turn.candidates
    with suppress(ValueError):
        letter = ask(guesser, turn)
    assert traits_of(guesser).needs_candidates == (letter is None)


def test_a_function_or_an_unknown_name_gets_the_defaults():
    @dataclass  # which makes it unhashable
    class FirstUntried:
        def __call__(self, turn):
            return turn.untried[0]

    for guesser in "nobody", GUESSERS["random"], FirstUntried():
        assert traits_of(guesser) == Traits(False, False, False, needs_candidates=True)


def test_a_program_may_add_a_guesser(monkeypatch):
    monkeypatch.setitem(GUESSERS, "mine", GUESSERS["frequency"])
    mine, built = (simulate(WORDS, Rules(4, 6), "honest", g, 50) for g in ("mine", "frequency"))
    assert mine == built
