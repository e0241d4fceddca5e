"""Read the numbers in what a program has printed. board.py reads its patterns."""

import re
from functools import lru_cache

from engine.words.alphabets import normal_form

COLOURS = re.compile(r"\x1b(?:\[[\d;?]*[A-Za-z]|c)")  # and other commands to the terminal
LETTER = r"[^\W\d_\u2e80-\uffff]"  # of any alphabet, but not Chinese, which needs no space round it


@lru_cache(maxsize=256)  # a screen is read for several things in turn
def normalise(text: str) -> str:
    """The text in lowercase without ANSI codes, and with "_oo_Guess" split after the pattern."""
    parted = re.sub(r"(?<=[a-z_-])(?=[A-Z][a-z])", "\x1f", COLOURS.sub("", text))
    return re.sub(r"(?<=\d),(?=\d{3})", "", normal_form(parted))  # 1,234 becomes 1234


def numbers(text: str) -> list[int]:
    """The whole numbers in a text."""
    return [int(digits) for digits in re.findall(r"\d{1,9}", normalise(text))]


def last_line(text: str) -> str:
    """The end of a screen, where its question is."""
    return COLOURS.sub("", text).strip().rpartition("\n")[2][-200:]
