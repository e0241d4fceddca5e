"""Quick lower bounds on a need.

A large set is hard because of some small core inside it, such as `-a--ing`. The scout follows the
largest families down to the cores, and asks of each how long the host could keep saying "no".
"""

from heapq import nlargest
from itertools import product
from math import inf, isqrt

from ..effort import Memo, pulse
from ..index import Index, WordSet
from .cover import can_cover
from .tolls import Tolls

LETTERS = 5  # whose families are followed, at each step
PARTS = 12  # and how many of those
NARROWEST = 4  # families followed at once
WIDENING = 4  # a set of n words gets √n / 4 of them, if that is more
VOWELS = "aeiou"  # any letters would be sound here; these make the bound tight for English
SMALLEST_CORE = 6  # words
LARGEST_CORE = 300  # words; in a larger set the vowels have too many families to follow
WORTH_A_TRIP = 40  # words; a smaller set is quicker to search outright
SUSPECTS = 6  # patterns whose cores are tried first, because they have just settled something


class Scout:
    def __init__(self, index: Index, tolls: Tolls) -> None:
        self._index, self._tolls = index, tolls
        self._largest_parts: Memo[list[WordSet]] = Memo()
        # For each choice of vowels and each set: what has been proved, and the most that could be.
        self._limits: dict[str, Memo[tuple[int, float]]] = {"": Memo(), VOWELS: Memo()}
        self._suspects: list[WordSet] = []

    def raised(self, words: WordSet, floor: int, enough: float = inf) -> int:
        """`floor`, or a higher number that the need of `words` is proved to reach."""
        # Proving a bound costs more than failing to, so the cheap and likely ones go first.
        for vowels, core in product(("", VOWELS), sorted(self._trail(words), key=int.bit_count)):
            if (floor := self._raised_by(core, floor, vowels, enough)) >= enough:
                suspect = self._index.fitting(self._index.shared_pattern(core), "")
                self._suspects = list(dict.fromkeys([suspect, *self._suspects]))[:SUSPECTS]
                break
        return floor

    def suspects_lose(self, words: WordSet, budget: int) -> bool:
        """True only if `words` are lost. What has lost one set often loses its neighbours too."""
        cores = (words & suspect for suspect in self._suspects)
        return any(
            self._raised_by(core, budget, vowels, budget + 1) > budget
            for core in cores
            if SMALLEST_CORE <= core.bit_count() <= LARGEST_CORE
            for vowels in ("", VOWELS)
        )

    def _trail(self, words: WordSet) -> set[WordSet]:
        """`words`, its largest families, their largest families, and so on down."""
        size = words.bit_count()
        width = max(NARROWEST, isqrt(size) // WIDENING)
        trail, step = {words}, [words] if size >= WORTH_A_TRIP else []
        while step:
            step = nlargest(width, {p for s in step for p in self._parts(s)} - trail, int.bit_count)
            trail.update(step)
        return trail

    def _parts(self, words: WordSet) -> list[WordSet]:
        """The largest hit families of the commonest letters."""
        if (parts := self._largest_parts.get(words)) is None:
            commonest = self._index.splitters(words)[:LETTERS]
            hits = [f for c, held in commonest for f in self._index.partition(held, c).values()]
            parts = nlargest(
                PARTS, (f for f in hits if f.bit_count() >= SMALLEST_CORE), int.bit_count
            )
            self._largest_parts[words] = parts
            pulse()
        return parts

    def _raised_by(self, core: WordSet, floor: int, vowels: str, enough: float) -> int:
        proved, limit = self._limits[vowels].get(core, (0, inf))
        least = floor = max(floor, proved)
        if floor < min(limit, enough) and not (vowels and core.bit_count() > LARGEST_CORE):
            letters = dict(self._index.splitters(core))
            for toll, dear in self._tolls.at_least(core):
                while least < enough and forces(
                    self._index, dear, least - toll + 1, letters, vowels
                ):
                    least += 1
            proved = least if least > floor else proved
            self._limits[vowels][core] = (proved, least if least < enough else limit)
            pulse()
        return least


def forces(
    index: Index, words: WordSet, misses: int, letters: dict[str, WordSet], vowels: str
) -> bool:
    """True only if the host can force so many misses, even in a game made easier for the guesser.

    In that game any hit wins at once, except a vowel's. So the order of the other `letters` does
    not matter, and guessing them before a vowel gains nothing over guessing them after it.
    """
    others = [held for letter, held in letters.items() if letter not in vowels]
    known: dict[tuple[WordSet, int], bool] = {}

    def holds_out(words: WordSet, misses: int) -> bool:
        if misses <= 0 or words.bit_count() <= misses:
            return misses <= 0
        if (words, misses) not in known:
            known[words, misses] = against_every_letter(words, misses)
        return known[words, misses]

    def against_every_letter(words: WordSet, misses: int) -> bool:
        may_be_covered = True
        for vowel in vowels:
            if (
                not words & letters.get(vowel, 0)
                or len(split := index.partition(words, vowel)) == 1
            ):
                continue
            kept = next((s for s in split if holds_out(split[s], misses - (s == 0))), None)
            if kept is None:
                return False
            may_be_covered &= kept == 0  # if a part cannot be covered, nor can the whole
        return not (may_be_covered and can_cover(words, others, misses))

    return holds_out(words, misses)
