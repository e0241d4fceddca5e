"""Ordinary habits in right.py: for each, its files, its cost rule, and the steps not to pass."""

from tests.programs.faults import LARGEST, RIGHT, changed, with_fault

COUNT = 'input("Show how many words fit (y/n)? ").lower().startswith("y")'
AGAIN = 'input("Play again (y/n)? ").lower().startswith("y")'
GUESSES = 'ask_number("Guesses: ", lambda number: number > 0)'
WORD = 'print("Word:", pattern)'
TRIED = 'print("Tried:", " ".join(tried))'
LOSS = 'print("You lose. My word was", random.choice(words))'
OPEN = '    with open("dictionary.txt") as file:\n'

HONEST = changed(
    {
        "    tried, pattern =": "    secret = random.choice(words)\n    tried, pattern =",
        LARGEST: "pattern = pattern_of(secret, tried)",
    }
)
PATTERN_OF = RIGHT[RIGHT.index("def pattern_of") : RIGHT.index("def play")]

MENU = """\
    level = ""
    while level not in ("EASY", "HARD"):
        level = input("Choose EASY or HARD: ")
"""
SCORE = """\
    try:
        with open("score.txt") as file:
            best = int(file.read())
    except FileNotFoundError:
        best = 0
    print("Best score:", best)
"""
EXISTS = """\
    if not os.path.exists("words.txt"):
        print("The word list is missing.")
        return
    with open("words.txt") as file:
"""
INSISTS = """\
while (answer := input("Want my word (y/n)? ")) not in ("y", "n"):
            pass
        if answer == "y":
            """
ALPHABET = 'print("Free:", "".join({} for c in "abcdefghijklmnopqrstuvwxyz"))'


def variant(changes, beside=None, cost="every", not_passed=()):
    return {"evil.py": changed(changes), **(beside or {})}, cost, frozenset(not_passed)


def answering(yes, no):
    """A program that takes only this exact word for a yes."""
    return variant(
        {
            COUNT: f'input("Show how many words fit ({yes}/{no})? ") == "{yes}"',
            AGAIN: f'input("Play again ({yes}/{no})? ") == "{yes}"',
        }
    )


def in_two_stages(condition):
    """A program that asks for letters by another line at times, and with no telling words."""
    ask = "tried.append(ask_letter(tried))"
    either = f"if {condition}:\n            {ask}\n        else:\n            {ask}"
    return variant({'"Your guess: "': '"> "', ask: either})


def opening(module, code):
    """A program that imports a module, and runs some code in place of opening the dictionary."""
    return variant({"import random": f"import {module}\nimport random", OPEN: code})


HABITS = {
    "answers Yes": answering("Yes", "No"),
    "answers True": answering("True", "False"),
    "answers 继续": answering("继续", "退出"),
    "EASY or HARD": variant({OPEN: MENU + OPEN}),
    "double blanks": variant({WORD: 'print("Word:", " ".join(pattern).replace("-", "__"))'}),
    "bracketed blanks": variant(
        {WORD: 'print("Word:", "".join(f"[{c}]" for c in pattern.replace("-", " ")))'}
    ),
    "faulty draft": variant({}, {"draft.py": with_fault("largest")}),
    "imports an honest game": variant(
        {"import random": "import random\n\nfrom hangman import pattern_of", PATTERN_OF: ""},
        {"hangman.py": HONEST},
    ),
    "optional score file": variant({OPEN: SCORE + OPEN}),
    "checks that the list exists": opening("os", EXISTS),
    "reconfigures stdin": opening("sys", '    sys.stdin.reconfigure(encoding="utf-8")\n' + OPEN),
    "sets up curses": opening("curses", "    curses.setupterm()\n" + OPEN),
    "talkative": variant({"left -= 1": 'left -= 1\n        print("thinking " * 10_000)'}),
    "asks elsewhere for one word": in_two_stages("len(words) == 1"),
    "asks elsewhere for the last guess": in_two_stages("left == 1"),
    "asks elsewhere for the last three": in_two_stages("left <= 3"),
    "asks for a name after a loss": variant(
        {LOSS: f'print(pattern); name = input("Name: "); print(name, pattern); {LOSS}'}
    ),
    "insists on an answer before its word": variant({LOSS: INSISTS + LOSS}),
    "alphabet with holes": variant({TRIED: ALPHABET.format('" " if c in tried else c')}),
    "alphabet with capitals": variant({TRIED: ALPHABET.format("c.upper() if c in tried else c")}),
    "alphabet with brackets": variant({TRIED: ALPHABET.format('f"[{c}]" if c in tried else c')}),
    "alphabet and list on one line": variant(
        {TRIED: "print(*tried, end=' | '); " + ALPHABET.format('"" if c in tried else c')}
    ),
    "alphabet and list": variant(
        {TRIED: TRIED + "; " + ALPHABET.format('"-" if c in tried else c')}
    ),
    "offers a web page": variant(
        {
            "import random": "import random\nimport webbrowser",
            "        play(dictionary)\n": """\
        play(dictionary)
        if input("Read about the word (y/n)? ") == "y":
            webbrowser.open("about.html")
""",
        }
    ),
    "at most 5 guesses": variant({"number > 0": "0 < number <= 5"}),
    "20 fixed guesses, and no word with a letter twice": variant(
        {GUESSES: "20", "len(word) == length]": "len(word) == length == len(set(word))]"},
        not_passed={"guesses", "count", "largest"},
    ),
    "20 fixed misses": variant(
        {GUESSES: "20", "left -= 1": "left -= tried[-1] not in pattern"},
        cost="miss",
        not_passed={"guesses"},
    ),
}
