"""The passages that two programs share, for showing them side by side."""

from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

from marker.similarity.fingerprints import REACH, Positions, fingerprints_of
from marker.similarity.statements import Statement

LONGEST = 6  # statements. More make a new passage, so that the two sides stay level on a screen
MOST_REPEATS = 4  # of one fingerprint in one program, beyond which they are not matched

Match = tuple[int, int]  # a statement's position in one program, and its twin's in the other


class Excerpt(NamedTuple):
    """One program's side of a passage."""

    path: str
    lines: list[int]  # those that match, in order, counted from 1


Passage = tuple[Excerpt, Excerpt]


def passages_of(left: list[Statement], right: list[Statement]) -> list[Passage]:
    """The shared passages, in the order of the left program."""

    def continues(last: Match, match: Match) -> bool:
        return all(
            abs(now - before) <= REACH and program[now].is_in_function_of(program[before])
            for program, before, now in zip((left, right), last, match, strict=True)
        )

    runs: list[list[Match]] = []
    for match in _matches(left, right):
        run = next((run for run in reversed(runs[-REACH:]) if continues(run[-1], match)), None)
        if run and len(run) < LONGEST:
            run.append(match)
        else:
            runs.append([match])
    return [
        (_excerpt([left[at] for at, _ in run]), _excerpt([right[at] for _, at in run]))
        for run in runs
    ]


def _matches(left: list[Statement], right: list[Statement]) -> list[Match]:
    """Each shared statement with one twin: that with which it has the most fingerprints."""
    in_left, in_right = _places(left), _places(right)
    votes: Counter[Match] = Counter()
    for fingerprint, places in in_left.items():
        for ours, theirs in product(places, in_right.get(fingerprint, [])):
            votes.update(zip(ours, theirs, strict=False))
    twins: dict[int, int] = {}
    taken = set()
    for (our, their), _ in votes.most_common():
        if our not in twins and their not in taken:
            twins[our] = their
            taken.add(their)
    return sorted(twins.items())


def _places(statements: list[Statement]) -> dict[str, list[Positions]]:
    places: dict[str, list[Positions]] = defaultdict(list)
    for fingerprint, positions in fingerprints_of(statements):
        if len(places[fingerprint]) < MOST_REPEATS:
            places[fingerprint].append(positions)
    return places


def _excerpt(statements: list[Statement]) -> Excerpt:
    lines = {line for statement in statements for line in statement.lines}
    return Excerpt(statements[0].path, sorted(lines))
