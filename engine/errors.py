"""One error for each kind of bad input, so that a caller can say what to do about it."""

from collections.abc import Collection


class BadInput(ValueError):
    """The base of every error that the engine raises on purpose."""


class BadWordList(BadInput):
    """The data holds no words that can be played. `cause` is a short name for why."""

    def __init__(self, message: str = "", cause: str = "none") -> None:
        super().__init__(message)
        self.cause = cause


class BadSetting(BadInput):
    """A rule, host, seed or list name is not valid."""


class NoSuchLength(BadSetting):
    """No word in the list has the length asked for."""


class NotALetter(BadInput):
    """A guess is not exactly one letter of the list's alphabet."""

    def __init__(self, text: object, alphabet: str) -> None:
        super().__init__(text, alphabet)
        self.text, self.alphabet = text, alphabet

    def __str__(self) -> str:
        return f"{self.text!r:.40} is not a letter; use exactly one of {self.alphabet}"


class TooLong(BadInput):
    """A typed word or pattern is longer than any word may be."""


class _LetterError(BadInput):
    def __init__(self, letter: str) -> None:
        super().__init__(letter)
        self.letter = letter


class Contradiction(_LetterError):
    """The answers given about a letter contradict each other."""

    def __str__(self) -> str:
        return f"what is said of {self.letter!r} contradicts the pattern"


class AlreadyGuessed(_LetterError):
    """A guess repeats an earlier one."""

    def __str__(self) -> str:
        return f"{self.letter!r} has been tried; guess another letter"


class NotAFamily(BadInput):
    """A host's answer is not a pattern that any candidate would show."""

    def __init__(self, answer: object, patterns: list[str]) -> None:
        super().__init__(answer, patterns)
        self.answer, self.patterns = answer, patterns

    def __str__(self) -> str:
        return f"{self.answer!r:.40} is not a family; return a pattern such as {self.patterns[0]!r}"


class GameOver(BadInput):
    """A guess comes after the game has ended."""


def one_of(names: Collection[str], name: str, kind: str) -> str:
    """Return `name` if it is among `names`. Otherwise raise a `BadSetting` that lists them."""
    if not isinstance(name, str) or name not in names:
        raise BadSetting(f"{name!r} is not a {kind}; choose one of {', '.join(names)}")
    return name


class TooManyWords(TooLong):
    """A typed phrase has more words than the limit."""
