"""A week's vocabulary, and a student who has learned it."""

import re
from collections import Counter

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
