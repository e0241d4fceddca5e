"""Quick lower bounds on a set's need, which is the smallest budget that wins it.

A large set is hard because of some small core inside it, such as `-a--ing`. The scout follows the
largest families down to the cores, and asks of each how long the host could keep saying "no".
"""

from functools import lru_cache
from heapq import nlargest
from math import inf, isqrt

from ..effort import Memo, pulse
from ..index import Index, WordSet
from .easier import EasierGame
from .tolls import Tolls

LETTERS_FOLLOWED = 5  # the scout follows the families of this many of a set's commonest letters
FAMILIES_FOLLOWED = 12  # and of those families, only this many of the largest
MIN_BEAM_WIDTH = 4  # the fewest families that are followed at once
BEAM_DIVISOR = 4  # a set of n words gets √n / 4 of them, if that is more
VOWELS = "aeiou"  # any letters would be sound here; these make the bound tight for English
SMALLEST_CORE = 6  # words; a smaller family is not followed
LARGEST_CORE = 1000  # words; in a larger set the vowels have too many families to follow
SMALLEST_SCOUTED = 40  # words; a smaller set is quicker to search outright
SPLITTER_CACHE_SIZE = 500  # cores
MAX_SUSPECTS = 6  # patterns whose cores are tried first, as they have just proved a loss


class Scout:
    """Finds and caches lower bounds on the needs of sets in one index."""

    def __init__(self, index: Index, tolls: Tolls) -> None:
        self._index, self._tolls = index, tolls
        self._known_families: Memo[list[WordSet]] = Memo()
        # For each core: what has been proved, and the most that could be.
        self._limits: Memo[tuple[int, float]] = Memo()
        self._suspects: list[WordSet] = []
        self._splitters = lru_cache(SPLITTER_CACHE_SIZE)(index.splitters)

    def lower_bound(self, words: WordSet, floor: int, enough: float = inf) -> int:
        """A lower bound on the need of `words`, or `floor` if none higher is found.

        The scout stops looking once the bound reaches `enough`.
        """
        # Proving a bound costs more than failing to, so the cheap and likely ones go first.
        for core in sorted(self._cores(words), key=int.bit_count):
            floor = self._bound_from_core(core, floor, enough)
            if floor >= enough:
                self._add_suspect(core)
                break
        return floor

    def suspects_lose(self, words: WordSet, budget: int) -> bool:
        """Whether a recent suspect proves that `words` need more than `budget`.

        A *suspect* is the pattern of a core that proved one set lost. It often does so again.
        """
        for suspect in self._suspects:
            core = words & suspect
            is_worth_trying = SMALLEST_CORE <= core.bit_count() <= LARGEST_CORE
            if is_worth_trying and self._bound_from_core(core, budget, budget + 1) > budget:
                return True
        return False

    def _add_suspect(self, core: WordSet) -> None:
        """Put the words that show this core's pattern at the front of the suspects."""
        suspect = self._index.fitting(self._index.shared_pattern(core), "")
        others = [other for other in self._suspects if other != suspect]
        self._suspects = [suspect, *others][:MAX_SUSPECTS]

    def _cores(self, words: WordSet) -> set[WordSet]:
        """`words`, its largest families, their largest families, and so on down."""
        size = words.bit_count()
        width = max(MIN_BEAM_WIDTH, isqrt(size) // BEAM_DIVISOR)
        cores = {words}
        followed = [words] if size >= SMALLEST_SCOUTED else []
        while followed:
            families = {family for core in followed for family in self._largest_families(core)}
            followed = nlargest(width, families - cores, key=int.bit_count)
            cores.update(followed)
        return cores

    def _largest_families(self, words: WordSet) -> list[WordSet]:
        """The largest hit families of the commonest letters in `words`."""
        largest = self._known_families.get(words)
        if largest is None:
            families = [
                family
                for letter, holders in self._splitters(words)[:LETTERS_FOLLOWED]
                for family in self._index.partition(holders, letter).values()
                if family.bit_count() >= SMALLEST_CORE
            ]
            largest = nlargest(FAMILIES_FOLLOWED, families, key=int.bit_count)
            self._known_families[words] = largest
            pulse()
        return largest

    def _bound_from_core(self, core: WordSet, floor: int, enough: float) -> int:
        """A lower bound on the need of `core`, or `floor` if `forces` proves none higher."""
        proved, provable = self._limits.get(core, (0, inf))
        floor = max(floor, proved)
        if floor >= min(provable, enough):
            return floor

        least = floor
        letters = dict(self._splitters(core))
        vowels = VOWELS if core.bit_count() <= LARGEST_CORE else ""
        costlier = 0
        for toll, costly in self._tolls.at_least(core):
            game = EasierGame(self._index, letters, vowels, costlier)
            # The need is above `least` if these words can force more than `least - toll` misses.
            while least < enough and game.forces(costly, least - toll + 1):
                least += 1
            costlier = costly

        if least > floor:
            proved = least
        if least < enough:  # it stopped because nothing higher could be proved
            provable = least
        self._limits[core] = (proved, provable)
        pulse()
        return least
