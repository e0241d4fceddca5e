"""The file that a student begins with."""

from collections.abc import Callable

from ui.platform.phrase import Phrase

NAME = "evil_hangman.py"
PARTS = ("module", "read", "pattern", "family", "play", "main")

# The docstrings are filled in from phrases, so that they are in the student's language.
TEMPLATE = '''\
"""{module}"""


def read_dictionary(path="dictionary.txt"):
    """{read}"""
    raise NotImplementedError("read_dictionary")


def pattern_of(word, guessed):
    """{pattern}"""
    raise NotImplementedError("pattern_of")


def largest_family(words, guessed):
    """{family}"""
    raise NotImplementedError("largest_family")


def play(dictionary):
    """{play}"""
    raise NotImplementedError("play")


def main():
    """{main}"""
    raise NotImplementedError("main")


if __name__ == "__main__":
    main()
'''


def code(translate: Callable[[Phrase], str]) -> str:
    """The starter in one language."""
    texts = {part: translate(Phrase(f"starter.{part}")) for part in PARTS}
    indented = {part: text.replace("\n", "\n    ") for part, text in texts.items()}
    return TEMPLATE.format_map(indented | {"module": texts["module"]})
