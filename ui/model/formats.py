"""Format numbers, letters and user input for display."""

import re
from collections.abc import Sequence

from engine.words.alphabets import DOTLESS_I

LONGEST_QUOTE = 40
LONGEST_NUMBER = 7  # digits; a longer one is written as a power of ten
MOST_DIGITS = 1000  # Python refuses to parse a very long number, because that is slow
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def parse_whole_number(text: str) -> int | None:
    """Parse a whole number, in the digits of any script. Returns None if it is invalid.

    >>> parse_whole_number(" ７ "), parse_whole_number("1,000"), parse_whole_number("-1")
    (7, 1000, None)
    """
    digits = re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.strip())
    return int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else None


def number(value: int) -> str:
    """Format a number with commas or, if it is long, in scientific notation.

    >>> number(1_000_000), number(10**30 - 1)
    ('1,000,000', '9.99×10²⁹')
    """
    digits = str(value)
    if len(digits) <= LONGEST_NUMBER:
        return f"{value:,}"
    power = str(len(digits) - 1).translate(SUPERSCRIPTS)
    return f"{digits[0]}.{digits[1:3]}×10{power}"


def number_range(least: int, most: int) -> str:
    """Two bounds on a number, or the number itself once they are equal.

    >>> number_range(3, 5), number_range(4, 4)
    ('3–5', '4')
    """
    return number(least) if least >= most else f"{number(least)}–{number(most)}"


def percent(share: float) -> str:
    """A fraction as a whole percentage, never rounded to 0% or 100%.

    >>> percent(0.001), percent(0.5), percent(0.999), percent(1)
    ('<1%', '50%', '>99%', '100%')
    """
    if 0 < share < 0.01:
        return "<1%"
    if 0.99 < share < 1:
        return ">99%"
    return f"{share:.0%}"


def precise_percent(share: float) -> str:
    """As `percent`, but to one decimal place.

    >>> [precise_percent(share) for share in (0.5, 0.99996, 0.00001, 1)]
    ['50.0%', '>99.9%', '<0.1%', '100.0%']
    """
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.1%}"


def spans(numbers: Sequence[int]) -> list[str]:
    """Sorted numbers as strings, with three or more in a row written as a range.

    >>> spans([2, 3, 4, 5, 31, 32])
    ['2–5', '31', '32']
    """
    runs: list[list[int]] = []
    for value in numbers:
        if runs and runs[-1][-1] == value - 1:
            runs[-1].append(value)
        else:
            runs.append([value])
    texts: list[str] = []
    for run in runs:
        texts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else map(str, run)
    return texts


def capital(text: str, alphabet: str) -> str:
    """Convert to uppercase, except for a letter like ß, which would become two.

    >>> capital("süß", "süß"), capital("ilık", "iıkl")
    ('SÜß', 'İLIK')
    """
    dotted = text.replace("i", "İ") if DOTLESS_I in alphabet else text
    return "".join(char.upper() if len(char.upper()) == 1 else char for char in dotted)


def quote(text: str) -> str:
    """User input, truncated to fit in a message."""
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"


def sort_key(title: str) -> str:
    """A key for natural sorting, in which "Unit 2" comes before "unit 10"."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), title.casefold())
