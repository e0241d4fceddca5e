"""An index of a class's fingerprints, so that no two programs need be compared directly."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from marker.similarity.fingerprints import Positions, fingerprints_of
from marker.similarity.statements import Statement

BATCH = 1000  # fingerprints between two pauses


class Index:
    """Which submissions have each fingerprint, and where."""

    def __init__(self) -> None:
        self._holders: dict[str, list[str]] = defaultdict(list)
        self._fingerprints: dict[str, list[tuple[str, Positions]]] = defaultdict(list)

    def add(self, programs: dict[str, list[Statement]]) -> Iterator[None]:
        """Take in some programs, with a pause after each batch of fingerprints."""
        for name, statements in programs.items():
            for count, (fingerprint, positions) in enumerate(fingerprints_of(statements)):
                self._fingerprints[name].append((fingerprint, positions))
                if name not in self._holders[fingerprint][-1:]:
                    self._holders[fingerprint].append(name)
                if count % BATCH == 0:
                    yield None

    def held_by_more_than(self, most: int) -> set[str]:
        """The fingerprints that more than `most` submissions have."""
        return {fingerprint for fingerprint, names in self._holders.items() if len(names) > most}

    def positions_of(self, name: str, wanted: set[str]) -> set[int]:
        """Which of a submission's statements are part of any of some fingerprints."""
        found = self._fingerprints[name]
        return {at for fingerprint, positions in found if fingerprint in wanted for at in positions}

    def tokens_in_others(self, name: str, statements: list[Statement]) -> Counter[str]:
        """For each submission, how many tokens of this one's statements it has too."""
        sharers: dict[int, set[str]] = defaultdict(set)
        for fingerprint, positions in self._fingerprints[name]:
            for position in positions:
                sharers[position].update(self._holders[fingerprint])
        counts: Counter[str] = Counter()
        for position, others in sharers.items():
            size = len(statements[position].tokens)
            for other in others:
                counts[other] += size
        return counts
