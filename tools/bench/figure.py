"""One measured figure, beside its goal."""

from typing import NamedTuple


class Figure(NamedTuple):
    text: str
    goal: str
    met: bool

    def __str__(self) -> str:
        return f"  {self.text}  [goal: {self.goal}; {'met' if self.met else 'MISSED'}]"
