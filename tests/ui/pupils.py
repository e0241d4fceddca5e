"""Simulated pupils. Each kind is a function from an attempt and a generator to the next move."""

from collections import Counter
from string import ascii_lowercase

from ui.model.lesson.attempt import begin


def untried(attempt, letters):
    return [letter for letter in letters if letter not in attempt.round.game.guessed]


def flawless(attempt, _):
    return untried(attempt, attempt.round.game.candidates[0])[0]


def careless(attempt, rng):
    return at_random(attempt, rng) if rng.random() < 0.2 else flawless(attempt, rng)


def at_random(attempt, rng):
    return rng.choice(untried(attempt, ascii_lowercase))


def by_habit(order):
    return lambda attempt, _: untried(attempt, order)[0]


def clever(attempt, _):
    """Plays the commonest letter of the lesson's words that have this length."""
    length = len(attempt.round.game.pattern)
    words = [word for word in attempt.lesson.words if len(word) == length]
    return Counter(untried(attempt, "".join(words))).most_common(1)[0][0]


def half_learned(attempt, rng):
    """Knows the short words, and goes through the alphabet for the others."""
    is_known = len(attempt.round.game.pattern) < 5
    return (flawless if is_known else by_habit(ascii_lowercase))(attempt, rng)


HABITS = [
    by_habit(order)
    for order in (ascii_lowercase, "etaoinshrdlucmfwypvbgkqjxz", "qwertyuiopasdfghjklzxcvbnm")
]


def played(lesson, seed, pupil=flawless, rng=None):
    attempt = begin(lesson, seed)
    while attempt.to_come:
        attempt = attempt.moved_on()
        attempt = attempt.moved(pupil(attempt, rng))
    return attempt
