"""Whether two result codes hold one attempt, or two that are alike by chance.

A long seed settles it, since no two attempts share one. But codes from the first release have one
of only 3,844 seeds, and in about one class of 40 in five, two students share theirs. They then make
the same moves if both know the words, or if both guess by one habit, such as vowels first. So with
a short seed the only evidence is mistakes that neither of those explains.
"""

from collections.abc import Sequence

from ui.model.lesson.attempt import Attempt, RoundResult
from ui.model.lesson.codes import SHORT_SEEDS

FEWEST_SLIPS = 2  # different letters
RARE = 0.1  # the largest share of the others that may have made the same slip


def is_copy(attempt: Attempt, other: Attempt, everyone: Sequence[Attempt]) -> bool:
    """Whether two of a class's attempts are alike beyond chance."""
    if attempt.seed != other.seed or attempt.moves != other.moves:
        return False
    if attempt.seed >= SHORT_SEEDS:
        return True
    others = [each for each in everyone if (each.seed, each.moves) != (other.seed, other.moves)]
    slips = {each.wrong[0] for each in attempt.outcomes if _is_slip(each, attempt, others)}
    return len(slips) >= FEWEST_SLIPS


def _is_slip(outcome: RoundResult, attempt: Attempt, others: Sequence[Attempt]) -> bool:
    """Whether a round's first miss is no habit of this student's, and rare among the others."""
    if not outcome.wrong:
        return False
    letter = outcome.wrong[0]
    is_habit = attempt.moves.count(letter) > attempt.rounds / 2
    theirs = (each for other in others for each in other.outcomes if each.place == outcome.place)
    return not is_habit and sum(each.wrong[:1] == letter for each in theirs) <= RARE * len(others)
