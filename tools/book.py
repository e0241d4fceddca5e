"""Write the books in data/books/: par, and whatever else would keep a player waiting.

Seeded practice games are played against the perfect host, each with nothing in mind but the book so
far. Whatever takes long to prove is written down. A fact is as true for the next version of the
search as for this one, so a book needs rebuilding only when its list changes.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import product
from random import Random

from engine import BLANK, COSTS, Rules, built_in
from engine.effort import listening
from engine.index import Index, WordSet, reveal
from engine.search.book import NO_MISSES, book_path
from engine.search.solver import Fact, Solver
from tools.project import DATA

BOOKED_LISTS = ("full", "common")
SLOW_SEARCH = 400  # pulses; about 50 ms
SLOW_SCOUTING = 250
PATIENCE = 30  # practice stops after this many games in a row have taught nothing
MOST_WORK = 500_000  # or after this many pulses, for one length and cost
CARELESSNESS = (1, 2, 4, 6, 10)  # the mean rank of the letter that a player tries
SPARE_GUESSES = (-2, -1, 0, 0, 0, 1, 2)  # beyond par
MOVES = 8  # later positions are small, and quick to solve


class Recorder(Solver):
    """A solver that notes each set whose proof was slow, apart from the slow proofs within it."""

    def __init__(self, index: Index, cost: str, book: dict[WordSet, Fact]) -> None:
        super().__init__(index, cost, book.values())
        self._book = book
        self.total_work = self._work = 0

    def count_work(self) -> None:
        self.total_work += 1
        self._work += 1

    def wins(self, words: WordSet, budget: int) -> bool:
        with self._noting(words, SLOW_SEARCH):
            return super().wins(words, budget)

    def floor(self, words: WordSet) -> int:
        with self._noting(words, SLOW_SCOUTING):
            return super().floor(words)

    @contextmanager
    def _noting(self, words: WordSet, slow: int) -> Iterator[None]:
        before = self._work
        yield
        if self._work - before >= slow:
            self._work = before
            self.record(words)

    def record(self, words: WordSet) -> None:
        bounds = self.bounds(words)
        self._book[words] = Fact(words, bounds.least, bounds.most)


def build_books() -> None:
    folder = DATA / "books"
    folder.mkdir(exist_ok=True)
    with ProcessPoolExecutor() as pool:
        books = {
            book_path(built_in(name), cost): pool.map(
                partial(chapter, name, cost), built_in(name).lengths
            )
            for name, cost in product(BOOKED_LISTS, COSTS)
        }
        for path, chapters in books.items():
            lines = (f"{line}\n" for lines in chapters for line in lines)
            path.write_text("".join(lines), "utf-8", newline="\n")
    for stale in set(folder.iterdir()) - books.keys():
        stale.unlink()


def chapter(name: str, cost: str, length: int) -> list[str]:
    """A book's lines for one length."""
    index = built_in(name).index(length)
    book: dict[WordSet, Fact] = {}
    dice, openings, work, idle = Random(length), list(index.holding), 0, 0
    while openings or (work < MOST_WORK and idle < PATIENCE):
        size, solver = len(book), Recorder(index, cost, book)
        if openings:
            _practise(solver, dice, openings.pop(), moves=1)
        else:
            _practise(solver, dice, None, MOVES)
            work, idle = work + solver.total_work, idle + 1 if len(book) == size else 0
    print(f"  {name}, {cost}, length {length}: {len(book):,} facts", flush=True)
    return sorted(_line(index, fact) for fact in book.values())


def _practise(solver: Recorder, dice: Random, letter: str | None, moves: int) -> None:
    """One game, by a player who mostly tries common letters, and asks for a hint at each turn."""
    index, words = solver.index, solver.index.everything
    carelessness = dice.choice(CARELESSNESS)
    with listening(solver.count_work):
        budget = solver.need(words) + dice.choice(SPARE_GUESSES)
        solver.record(words)
        for _ in range(moves):
            if not (splitters := index.splitters(words)):
                break
            if solver.wins(words, budget):  # then ask what a hint would ask
                any(held == words or solver.wins(words ^ held, budget - 1) for _, held in splitters)
            rank = min(int(dice.expovariate(1 / carelessness)), len(splitters) - 1)
            families = index.partition(words, letter or splitters[rank][0])
            spots = solver.hardest(families, Rules(1, 1).ranked(families))
            words, budget, letter = families[spots], budget - (spots == 0), None


def _line(index: Index, fact: Fact) -> str:
    """A fact's set, told by what all its words share and by the letters that none of them has."""
    missed = "".join(
        letter for letter, holding in index.holding.items() if not fact.words & holding
    )
    pattern = BLANK * len(index.words[0])
    for letter in index.holding:
        if len(families := index.partition(fact.words, letter)) == 1:
            pattern = reveal(pattern, letter, *families)
    if fact.words == index.everything:  # par is looked up under the blank board
        pattern, missed = BLANK * len(pattern), ""
    return f"{pattern} {missed or NO_MISSES} {fact.least} {fact.most}"
