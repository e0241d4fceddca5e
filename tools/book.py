"""Write the books in data/books/: par, and bounds for the positions that are slow to prove.

Seeded practice games are played against the perfect host, each with a new solver that knows only
the book so far. Whatever takes long to prove is saved. A fact stays true when the search
changes, so a book needs rebuilding only when its list changes.
"""

import shutil
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, product
from math import inf
from random import Random

from engine import BLANK, COSTS, Rules, built_in
from engine.effort import Pause, listening
from engine.index import Index, WordSet
from engine.search.book import NO_MISSES, PARS, book_path
from engine.search.facts import Fact, Facts
from engine.search.solver import Solver
from tools.project import DATA

BOOKED_LISTS = ("full", "common")

# A pulse is one unit of work for each letter of the word. CPython does about 40,000 a second.
HINTED_GAMES = 100  # the first games, which ask for hints and save more facts
SLOW_IN_HINTED_GAMES = 1_800
SLOW_LATER = 6_000  # later games meet rarer positions, so a fact must save more to earn its line
HINT_WORK = 20_000  # the page cuts a hint short too
HARD_GAME = 20_000
MAX_EASY_GAMES = 1_000  # practice stops after this many games in a row that were not hard
MOST_WORK = 14_000_000  # or after this much, for one length and cost

MEAN_LETTER_RANKS = (1, 2, 4, 7)  # the mean rank of the letter that a player tries
SPARE_GUESSES = (-1, 0, 0, 0, 1)  # beyond par
FEW_WORDS = 50  # words; a position with fewer is quick to solve


class RecordingSolver(Solver):
    """A solver that records each set whose proof was slow, not counting recorded sub-proofs."""

    def __init__(self, index: Index, cost: str, facts: Facts, slow: int) -> None:
        super().__init__(index, cost, facts)
        self.noted: set[WordSet] = set()
        self.work = self._unnoted_work = 0
        self.most_work = inf
        self._slow = slow

    def count_work(self) -> None:
        units = len(self.index.words[0])
        self.work += units
        self._unnoted_work += units
        if self.work > self.most_work:
            raise Pause

    def wins(self, words: WordSet, budget: int) -> bool:
        with self._noting(words):
            return super().wins(words, budget)

    def floor(self, words: WordSet) -> int:
        with self._noting(words):
            return super().floor(words)

    @contextmanager
    def _noting(self, words: WordSet) -> Iterator[None]:
        before = self._unnoted_work
        yield
        if self._unnoted_work - before >= self._slow:
            self._unnoted_work = before
            self.noted.add(words)


class PracticeGames:
    """Plays games on the words of one length, and collects the slow facts in `book`."""

    def __init__(self, index: Index, cost: str) -> None:
        self.book: dict[WordSet, Fact] = {}
        self.work = self.easy_games = 0
        self._index, self._cost, self._facts = index, cost, Facts(index)
        self._rng = Random(len(index.words[0]))
        self._replies: dict[tuple[WordSet, str], WordSet] = {}
        self._popular = [letter for letter, _ in index.splitters(index.everything)]

    def play(self, with_hints: bool, opening: str = "") -> None:
        """Play one game. With `with_hints`, the player asks for a hint at each turn."""
        slow = SLOW_IN_HINTED_GAMES if with_hints else SLOW_LATER
        solver = RecordingSolver(self._index, self._cost, self._facts, slow)
        words, rng = self._index.everything, self._rng
        mean_rank, by_language = rng.choice(MEAN_LETTER_RANKS), rng.random() < 0.5
        with listening(solver.count_work):
            budget = solver.need(words) + rng.choice(SPARE_GUESSES)
            solver.noted.update({words} - self.book.keys())
            while words.bit_count() >= FEW_WORDS:
                if with_hints:
                    self._ask_for_a_hint(solver, words, budget)
                letters = [letter for letter, _ in self._index.splitters(words)]
                if by_language:  # a player who goes by the language, and not by the position
                    letters.sort(key=self._popular.index)
                rank = min(int(rng.expovariate(1 / mean_rank)), len(letters) - 1)
                letter, opening = opening or letters[rank], ""
                words = self._reply(solver, words, letter)
                budget -= not words & self._index.holding[letter]
        self._learn_from(solver)

    def _ask_for_a_hint(self, solver: RecordingSolver, words: WordSet, budget: int) -> None:
        solver.most_work = solver.work + HINT_WORK
        with suppress(Pause):
            if solver.wins(words, budget):
                for _, held in self._index.splitters(words):
                    if held == words or solver.wins(words ^ held, budget - 1):
                        break
        solver.most_work = inf

    def _reply(self, solver: Solver, words: WordSet, letter: str) -> WordSet:
        if (words, letter) not in self._replies:
            families = self._index.partition(words, letter)
            spots = solver.hardest(families, Rules(1, 1).ranked(families))
            self._replies[words, letter] = families[spots]
        return self._replies[words, letter]

    def _learn_from(self, solver: RecordingSolver) -> None:
        index = self._index
        for words in sorted(solver.noted):
            bounds = solver.bounds(words)
            missed = "".join(c for c, holding in index.holding.items() if not words & holding)
            fact = Fact(index.shared_pattern(words), missed or NO_MISSES, bounds.least, bounds.most)
            if words == index.everything:  # par is looked up under the blank board
                fact = fact._replace(pattern=BLANK * len(fact.pattern))
            old = self.book.get(words, fact)
            least, most = max(old.least, fact.least), min(old.most, fact.most)
            self.book[words] = fact._replace(least=least, most=most)
        if solver.noted:
            self._facts = Facts(index, self.book.values())
        self.work += solver.work
        self.easy_games = 0 if solver.work >= HARD_GAME else self.easy_games + 1


def lines_for_length(name: str, cost: str, length: int) -> list[str]:
    """A book's lines for one length."""
    index = built_in(name).index(length)
    practice, openings = PracticeGames(index, cost), list(index.holding)
    for _ in range(HINTED_GAMES):
        practice.play(with_hints=True, opening=openings.pop() if openings else "")
    while practice.work < MOST_WORK and practice.easy_games < MAX_EASY_GAMES:
        practice.play(with_hints=False)
    print(f"  {name}, {cost}, length {length}: {len(practice.book):,} facts", flush=True)
    return sorted(" ".join(map(str, fact)) for fact in practice.book.values())


def build_books() -> None:
    """Rebuild every book, using all processors."""
    with ProcessPoolExecutor() as pool:
        results = {
            (name, cost): pool.map(partial(lines_for_length, name, cost), built_in(name).lengths)
            for name, cost in product(BOOKED_LISTS, COSTS)
        }
        write_books({book: list(chain(*lines)) for book, lines in results.items()})


def write_books(books: dict[tuple[str, str], list[str]]) -> None:
    """Replace data/books/ with the lines for each list and cost."""
    files = {book_path(built_in(name), cost): lines for (name, cost), lines in books.items()}
    files[DATA / PARS] = [
        f"{built_in(name).digest} {cost} {len(pattern)} {least}"
        for (name, cost), lines in books.items()
        for pattern, missed, least, _ in map(str.split, lines)
        if missed == NO_MISSES and not pattern.strip(BLANK)
    ]
    shutil.rmtree(DATA / "books", ignore_errors=True)
    (DATA / "books").mkdir()
    for path, lines in files.items():
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
