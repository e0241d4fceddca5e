from random import Random

import pytest

from engine import COSTS, WordList, built_in, par
from engine.search.book import PARS, book_path, facts_from_book, par_from_book
from engine.search.facts import Facts
from engine.search.zoom import ZoomingSolver
from tools.book import BOOKED_LISTS, lines_for_length
from tools.project import DATA

# Lengths 2 to 14 of the full list, from an independent solver written in C++.
PAR = {
    "miss": [11, 16, 14, 14, 13, 12, 8, 7, 6, 6, 4, 4, 3],
    "every": [12, 17, 17, 17, 17, 16, 14, 13, 13, 13, 13, 13, 14],
}
BOOKS = [(name, cost) for name in BOOKED_LISTS for cost in COSTS]


def test_there_is_a_book_for_each_list_and_no_other():
    paths = {book_path(built_in(name), cost) for name, cost in BOOKS}
    assert set((DATA / "books").iterdir()) == paths | {DATA / PARS}


@pytest.mark.parametrize("cost", COSTS)
def test_par_agrees_with_an_independent_solver(cost):
    assert [par(built_in("full"), length, cost) for length in range(2, 15)] == PAR[cost]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "cost"), BOOKS)
def test_every_par_and_a_sample_of_facts_are_proved_again_without_the_book(name, cost):
    words, rng = built_in(name), Random(0)
    for length in words.lengths:
        index = words.index(length)
        solver = ZoomingSolver(index, cost)
        assert solver.need(index.everything) == par_from_book(words, length, cost)
        facts = [(index.fitting(*fact[:2]), fact) for fact in facts_from_book(words, length, cost)]
        small = [(part, fact) for part, fact in facts if part.bit_count() < 150]
        for part, fact in rng.sample(small, min(2, len(small))):
            assert solver.wins(part, fact.most) and not solver.wins(part, fact.least - 1)


@pytest.mark.slow
def test_what_the_command_writes_for_one_length_agrees_with_the_book():
    """Which facts are worth a line depends on the search's speed, but what is true does not."""
    words = built_in("common")
    written = [line.split() for line in lines_for_length("common", "miss", 11)]
    assert ["-" * 11, ".", *[str(par_from_book(words, 11, "miss"))] * 2] in written
    index = words.index(11)
    solver = ZoomingSolver(index, "miss", Facts(index, facts_from_book(words, 11, "miss")))
    for pattern, missed, least, most in written:
        assert int(least) <= solver.need(index.fitting(pattern, missed)) <= int(most)


def test_a_changed_list_has_no_book():
    changed = WordList(word for word in built_in("common") if word != "good")
    assert par_from_book(changed, 4, "miss") is None and facts_from_book(changed, 4, "miss") == []
