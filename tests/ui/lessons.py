"""A week's vocabulary, and a student who has learned it."""

import re
from collections import Counter
from functools import cache
from random import Random
from string import ascii_lowercase

from ui.model.lesson.attempt import begin
from ui.model.lesson.plan import MOST_MISSES, MOST_ROUNDS, read_lesson

VOCABULARY = {
    **{"ally": "n. 盟友", "army": "n. 军队", "calm": "adj. 平静的", "farm": "n. 农场"},
    **{"warm": "adj. 温暖的", "brave": "adj. 勇敢的", "cheat": "v. 作弊", "trust": "v. 信任"},
    **{"river": "n. 河", "honest": "adj. 诚实的", "secret": "n. 秘密", "escape": "v. 逃跑"},
    **{"winter": "n. 冬天", "balloon": "n. 气球", "teacher": "n. 老师", "mistake": "n. 错误"},
    **{"alphabet": "n. 字母表", "homework": "n. 作业", "dictionary": "n. 词典", "sea": "n. 海"},
    **{"win": "v. 赢", "sun": "n. 太阳", "understand": "v. 理解"},
    **{"ice cream": "冰淇淋", "don't": "不要"},
}


def clever_letter(terms, pattern, tried):
    """The commonest new letter among the terms that fit a pattern as the page gives it."""
    blank = f"[^ '{tried}-]"
    fits = re.compile(pattern.replace("-", blank).replace("‐", "-"))
    letters = Counter(
        letter
        for term in filter(fits.fullmatch, terms)
        for letter in dict.fromkeys(term)
        if letter.isalpha() and letter not in tried
    )
    return letters.most_common(1)[0][0]


@cache
def longest_attempt(rounds_played):
    """The link of the longest lesson, and an attempt by a student who guesses at random."""
    rng = Random(1)
    terms = ("".join(rng.sample(ascii_lowercase, rng.randint(6, 12))) for _ in range(MOST_ROUNDS))
    link = {"lesson": "words", "entries": "\n".join(terms), "misses": str(MOST_MISSES)}
    attempt = begin(read_lesson(link | {"clue": "never"}), seed=1)
    for _ in range(rounds_played):
        letters = rng.sample(ascii_lowercase, 26)
        while not attempt.round.is_over:
            attempt = attempt.moved(letters.pop())
        attempt = attempt.moved_on()
    return link | {"clue": "never"}, attempt


def record_of(attempt):
    """The stored record of an attempt with no practice."""
    moves = {"seed": attempt.seed, "moves": attempt.moves, "practice": [], "practice_moves": ""}
    flags = {"has_moved_on": True, "is_finished": not attempt.to_come}
    return moves | flags | {"name": "", "saved": 1798200000000, "version": 2}
