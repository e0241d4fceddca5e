"""A translatable message."""

from __future__ import annotations

from collections.abc import Sequence


class Phrase:
    """A key into static/locales/, and the values for the placeholders in its text.

    >>> Phrase("guess.miss", letter="E")  # "No, there is no {letter}."
    Phrase('guess.miss', letter='E')
    """

    def __init__(self, key: str, /, **values: str | Phrase | Sequence[str | Phrase]) -> None:
        self.key, self.values = key, values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash((self.key, repr(sorted(self.values.items()))))

    def __repr__(self) -> str:
        values = "".join(f", {name}={value!r}" for name, value in self.values.items())
        return f"Phrase({self.key!r}{values})"
