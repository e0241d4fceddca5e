"""Faults to put into right.py: for each, its step, the text to replace, and the new text."""

from pathlib import Path

RIGHT = Path(__file__).with_name("right.py").read_text("utf-8")
LARGEST = "pattern = max(sorted(families), key=lambda each: len(families[each]))"

FAULTS = {
    "length": ("length", "number in lengths", "0 < number <= max(lengths)"),
    "length from 4 to 24": ("length", "number in lengths", "4 <= number <= 24"),
    "guesses": ("guesses", "number > 0", "number >= 0"),
    "count": ("count", 'fit:", len(words)', 'fit:", len(words) + 1'),
    "count never offered": (
        "count",
        'input("Show how many words fit (y/n)? ").lower().startswith("y")',
        "True",
    ),
    "count after no": ("count", "if shows_count:", "if shows_count is not None:"),
    "board": ("board", 'print("Tried:", " ".join(tried))', "pass"),
    "board with two letters": ("board", '" ".join(tried))', '" ".join(tried[-2:]))'),
    "board without guesses": ("board", 'print(f"\\nGuesses left: {left}")', "pass"),
    "board without pattern": (
        "board",
        'print("Word:", pattern)',
        "len(tried) in (1, 2) or print(pattern)",
    ),
    "letter": ("letter", " and letter not in tried", ""),
    "letter takes digits": ("letter", " and letter.isalpha()", ""),
    "letter takes two": ("letter", "len(letter) == 1 and ", ""),
    "truthful": (
        "truthful",
        'print("Word:", pattern)',
        'print("Word:", pattern_of(pattern, tried[-2:] + ["o"]))',
    ),
    "truthful denies a shared letter": (
        "truthful",
        f"{LARGEST}\n        words = families[pattern]",
        f"if len(families) > 1 or len(words) == 1:\n            {LARGEST}\n            words = families[pattern]",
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
    "win called a loss": ("win", 'if "-" not in pattern:', "if False:"),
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
    "again after no": ("again", "            break", '            print("Bye!")'),
    "robust": (
        "robust",
        'print("Type one new letter.")',
        'print("Type one new letter.", 1 / (letter != "1"))',
    ),
}

# Faults whose step must not pass, though `unknown` will do: for each, its step and its changes.
SUBTLE_FAULTS = {
    "win and loss swapped": (
        "win",
        {
            '"You win! It was", pattern': '"You lose. My word was", pattern',
            '"You lose. My word was", random': '"You win! It was", random',
        },
    ),
    "win and loss swapped in Finnish": (
        "win",
        {
            '"You win! It was", pattern': '"Harmi. Sana oli", pattern',
            '"You lose. My word was", random': '"Voitit! Sana oli", random',
        },
    ),
    "win on the last of 24": (  # it fails `guesses` too, since it never asks for them
        "win",
        {
            'ask_number("Guesses: ", lambda number: number > 0)': "24",
            'if "-" not in pattern:': "if left > 0:",
        },
    ),
}


def changed(changes):
    """right.py with each old text, which must occur once, replaced by its new text."""
    code = RIGHT
    for old, new in changes.items():
        assert code.count(old) == 1, old
        code = code.replace(old, new)
    return code


def with_fault(name):
    if name in SUBTLE_FAULTS:
        return changed(SUBTLE_FAULTS[name][1])
    _, old, new = FAULTS[name]
    return changed({old: new})
