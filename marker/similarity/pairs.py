"""Compare every submission of a class with every other."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from marker.similarity.index import Index
from marker.similarity.statements import Statement, statements_of

LEAST_SHARED = 100  # tokens, or about 15 statements. Less is too little to tell
LEAST_SHARE = 0.4  # of the shorter program
MUCH_SHARED = 200  # tokens. This many are listed however long both programs are
LARGEST_RING = 12  # more submissions than this, if they are most of a class, share a template


class Pair(NamedTuple):
    """Two submissions that are worth a look."""

    names: tuple[str, str]
    share: float  # how much of the shorter program is also in the other, from 0 to 1


class Comparison:
    """The comparison of one class. Iterating over it does the work, a little at a time."""

    def __init__(self, files: dict[str, dict[str, str]]) -> None:
        """`files` has each submission's texts by their paths, under its name."""
        self.files = files
        self.programs: dict[str, list[Statement]] = {}  # without the class's template
        self.sizes: dict[str, int] = {}  # tokens, in the statements that have a fingerprint
        self.pairs: list[Pair] = []  # the most alike first

    def __iter__(self) -> Iterator[None]:
        for name, files in self.files.items():
            self.programs[name] = statements_of(files)
            yield None
        index = Index()
        yield from index.add(self.programs)
        if template := index.held_by_more_than(self._most_of_the_class()):
            for name, statements in self.programs.items():
                given = index.positions_of(name, template)
                self.programs[name] = [s for at, s in enumerate(statements) if at not in given]
                yield None
            index = Index()
            yield from index.add(self.programs)
        yield from self._find_pairs(index)

    def too_short(self) -> list[str]:
        """The submissions that have too little code of their own to be in any pair."""
        return [name for name, size in self.sizes.items() if size < LEAST_SHARED]

    def _most_of_the_class(self) -> int:
        return max(LARGEST_RING, sum(map(bool, self.programs.values())) // 2)

    def _find_pairs(self, index: Index) -> Iterator[None]:
        found: dict[str, Counter[str]] = {}
        pairs = []
        for name, statements in self.programs.items():
            own = index.tokens_in_others(name, statements)
            self.sizes[name] = own[name]
            for earlier, theirs in found.items():
                # Where one of them repeats a passage, the smaller count is the true one.
                shared = min(own[earlier], theirs[name])
                if shared >= LEAST_SHARED:
                    share = shared / min(self.sizes[name], self.sizes[earlier])
                    if share >= LEAST_SHARE or shared >= MUCH_SHARED:
                        pairs.append(Pair((earlier, name), round(share, 2)))
            found[name] = own
            yield None
        self.pairs = sorted(pairs, key=lambda pair: -pair.share)


def similar_pairs(files: dict[str, dict[str, str]]) -> list[Pair]:
    """The pairs of a class that are worth a look. `files` is as for `Comparison`."""
    comparison = Comparison(files)
    for _ in comparison:
        pass
    return comparison.pairs
