"""The few words whose meaning the marker knows.

No run can tell a yes from a no, or praise from blame. So these serve only to check that a program
has them the right way round. A program in other words is never failed for that.

>>> is_no("N"), is_yes("是"), tells_of_a_loss("Sorry, you lose!"), tells_of_a_loss("I lose!")
(True, True, True, False)
"""

import re

YES = ("y", "yes", "true", "是", "要", "继续")
NO = ("n", "no", "false", "否", "不", "退出")
# In English, Chinese, Spanish, French and German. Only these are clear enough to fail a program.
WIN = re.compile(r"you(?: have|.ve)? w[io]n|congrat|你赢|恭喜|胜利|获胜|gana[sd]|gagn|gewonnen")
LOSS = re.compile(r"you(?: have|.ve)? los[et]|你输|失败|遗憾|perd[iu]|pierdes|verloren")
# These only show which way round the two messages are.
PRAISE = re.compile(
    r"(?<!\bi )\bw[io]n\b(?!')|winner|victor|well done|(?:good|great|nice) (?:job|work|one)|bravo"
    r"|you(?: have|.ve)? (?:got|guessed|found|solved|beat|did) (?:it|me|the|my)|\bi los[et]"
    r"|(?<!我)赢了|我输|成功|(?<![没未])猜[对中出]了|真棒|太棒|厉害|felici|félici|glückwunsch"
)
REGRET = re.compile(
    r"(?<!\bi )\blos[et]\b|loser|defeat|\bi w[io]n|game over|out of \w|no (?:more )?\w+ left"
    r"|better luck|too bad|hanged|(?<!我)输了|我赢|用[完尽光]|可惜|没有?猜[对中出]"
)


def is_yes(answer: str) -> bool:
    """Whether an answer is a usual way to agree."""
    return answer.lower() in YES


def is_no(answer: str) -> bool:
    """Whether an answer is a usual way to refuse."""
    return answer.lower() in NO


def asks_to_have(prompt: str) -> bool | None:
    """Whether a question is like "Again?" (True) or "Quit?" (False). None if that is unclear."""
    question = prompt.lower()
    if re.search(r"without|\bnot\b|n't|不|无", question):
        return None
    to_have = re.search(r"again|another|replay|show|see|display|再|继续|显示", question)
    to_stop = re.search(r"quit|exit|stop|hide|skip|退出|结束|隐藏", question)
    return bool(to_have) if bool(to_have) != bool(to_stop) else None


def tells_of_a_win(text: str) -> bool:
    """Whether a text says that the player has won."""
    return bool(WIN.search(text.lower()))


def tells_of_a_loss(text: str) -> bool:
    """Whether a text says that the player has lost."""
    return bool(LOSS.search(text.lower()))


def mood(text: str) -> int:
    """1 if a text sounds like a win, -1 if it sounds like a loss, and 0 if it is unclear.

    >>> [mood(text) for text in ("You got it!", "I win!", "Game over: you win", "Das Ende")]
    [1, -1, 1, 0]
    """
    if clear := tells_of_a_win(text) - tells_of_a_loss(text):
        return clear
    return bool(PRAISE.search(text.lower())) - bool(REGRET.search(text.lower()))
