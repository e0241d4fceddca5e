"""Decide which guesser did best against one host, if the difference is significant.

Game i has the same seed for every guesser, so their results are compared game by game.
"""

from collections.abc import Iterator

from engine.lab.sampling import mcnemar
from ui.model.formats import number, precise_percent
from ui.model.players import GUESSERS
from ui.platform.phrase import Phrase
from ui.work.experiments.matches import PairingResult

SIGNIFICANT = 0.05  # a p-value must be below this


def beats(row: PairingResult, other: PairingResult) -> bool:
    """Whether one guesser is shown to be better than another, against the same host."""
    if row.estimate.exact is not None and other.estimate.exact is not None:
        return row.estimate.exact > other.estimate.exact  # both have played every possible game
    ours, theirs = _lone_wins(row, other)
    return ours > theirs and mcnemar(ours, theirs) < SIGNIFICANT


def verdict(rows: list[PairingResult]) -> list[Phrase]:
    """The best guesser, or those that cannot be told apart, and how a student's guesser did."""
    if not any(row.estimate.wins for row in rows):
        return [_sentence("answer.wins.nobody", row) for row in rows[:1]]
    if len(rows) == 1 and rows[0].estimate.varies:
        return [_sentence("answer.wins.alone", rows[0])]

    best = _leader(rows)
    close = [row for row in rows if row is not best and not beats(best, row)]
    if all(_have_equal_exact_rates(best, row) for row in close):
        said = [_sentence(_key_for_best(best), best)]
        said += [_sentence("answer.wins.tie", row) for row in close]
    else:
        said = [_sentence("answer.wins.unsure", best)]
        said += [_sentence("answer.wins.close", row) for row in (best, *close)]
    beaten = (row for row in rows if row is not best and row not in close)
    own = [row for row in beaten if GUESSERS[row.pairing.guesser].runs_code]
    return said + [_sentence("answer.wins.own", row) for row in own]


def evidence(rows: list[PairingResult]) -> Iterator[Phrase]:
    """A note with McNemar's test of the leader against each rival, unless both rates are exact."""
    if not any(row.estimate.wins for row in rows):
        return
    best = _leader(rows)
    for rival in rows:
        if rival is not best and None in (best.estimate.exact, rival.estimate.exact):
            ours, theirs = _lone_wins(best, rival)
            p = mcnemar(ours, theirs)
            yield Phrase(
                "lab.note.paired",
                host=best.pairing.host_title(),
                guesser=best.pairing.guesser_title(),
                rival=rival.pairing.guesser_title(),
                ours=number(ours),
                theirs=number(theirs),
                p="p < 0.001" if p < 0.001 else f"p = {p:.3f}",
            )


def _leader(rows: list[PairingResult]) -> PairingResult:
    """The guesser that the fewest others beat. Of equals, the one that won most often."""
    return min(rows, key=lambda row: (sum(beats(other, row) for other in rows), -row.estimate.rate))


def _lone_wins(row: PairingResult, other: PairingResult) -> tuple[int, int]:
    """How many games each of two guessers won, of those that the other lost."""
    return row.lone_wins[other.pairing.guesser], other.lone_wins[row.pairing.guesser]


def _have_equal_exact_rates(row: PairingResult, other: PairingResult) -> bool:
    return row.estimate.exact is not None and row.estimate.exact == other.estimate.exact


def _key_for_best(best: PairingResult) -> str:
    if not best.estimate.varies:
        return "answer.wins.single"
    return "answer.wins" if best.estimate.exact is None else "answer.wins.exact"


def _sentence(key: str, row: PairingResult) -> Phrase:
    return Phrase(
        key,
        guesser=row.pairing.guesser_title(),
        host=row.pairing.host_title(),
        rate=precise_percent(row.estimate.best_rate),
        sample=precise_percent(row.estimate.rate),
    )
