"""Faults to put into right.py: for each, its step, the text to replace, and the new text."""

from pathlib import Path

RIGHT = Path(__file__).with_name("right.py").read_text("utf-8")
LARGEST = "pattern = max(sorted(families), key=lambda each: len(families[each]))"

FAULTS = {
    "length": ("length", "number in lengths", "0 < number <= max(lengths)"),
    "guesses": ("guesses", "number > 0", "number >= 0"),
    "count": ("count", 'fit:", len(words)', 'fit:", len(words) + 1'),
    "count never offered": (
        "count",
        'input("Show how many words fit (y/n)? ").lower().startswith("y")',
        "True",
    ),
    "board": ("board", 'print("Tried:", " ".join(tried))', "pass"),
    "board without guesses": ("board", 'print(f"\\nGuesses left: {left}")', "pass"),
    "board without pattern": (
        "board",
        'print("Word:", pattern)',
        'tried[-1:] in (["f"], ["g"]) or print(pattern)',
    ),
    "letter": ("letter", " and letter not in tried", ""),
    "letter takes digits": ("letter", " and letter.isalpha()", ""),
    "letter takes two": ("letter", "len(letter) == 1 and ", ""),
    "truthful": (
        "truthful",
        'print("Word:", pattern)',
        'print("Word:", pattern_of(pattern, tried[-2:] + ["o"]))',
    ),
    "largest": ("largest", "len(families[each]))", "(each == pattern, len(families[each])))"),
    "largest is random": ("largest", LARGEST, "pattern = pattern_of(random.choice(words), tried)"),
    "cost": ("cost", "left -= 1", "left -= tried[-1] not in pattern"),
    "cost one too many": ("cost", "while left > 0", "while left >= 0"),
    "cost never": ("cost", "left -= 1", "pass"),
    "cost double": ("cost", "left -= 1", "left -= 2"),
    "reveal": (
        "reveal",
        "random.choice(words)",
        "random.choice([w for w in dictionary if len(w) == length])",
    ),
    "reveal nothing": ("reveal", ", random.choice(words)", ""),
    "win": ("win", 'if "-" not in pattern:', "if left > 0:"),
    "win goes on": ("win", ' and "-" in pattern:', ":"),
    "again": (
        "again",
        "    words = [word for word in dictionary if len(word) == length]",
        "    dictionary[:] = words = [word for word in dictionary if len(word) == length]",
    ),
    "again narrowed": (
        "again",
        "words = families[pattern]",
        "words = families[pattern]; dictionary[:] = [w for w in dictionary if len(w) != length] + words",
    ),
    "again never": (
        "again",
        'if not input("Play again (y/n)? ").lower().startswith("y"):',
        "if True:",
    ),
    "again keeps letters": (
        "again",
        'tried, pattern = [], "-" * length',
        'tried, pattern = vars(play).setdefault("tried", []), "-" * length',
    ),
    "robust": (
        "robust",
        'print("Type one new letter.")',
        'print("Type one new letter.", 1 / (letter != "1"))',
    ),
}


def with_fault(name):
    _, old, new = FAULTS[name]
    assert RIGHT.count(old) == 1, name
    return RIGHT.replace(old, new)
