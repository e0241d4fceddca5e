"""What the check of one game can find."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.game import Game

UNKNOWN = "?"  # stands for a guess whose letter the text does not give

FaultKind = Literal[
    "impossible",  # these four are the judge's
    "smaller",
    "larger",
    "tie",
    "count",  # the pattern is right, but not the number of words
    "left",  # the number of guesses left is wrong
    "repeat",  # a letter that had been guessed before cost a guess
    "over",  # the game had already ended
    "word",  # the revealed word does not fit the answers
]
NoteKind = Literal[
    "unread",  # no turn was found
    "letter",  # a turn's letter is doubtful, so no fault is given from there on
    "length",  # the boards have another length than the rules
    "allowance",  # the game has another number of guesses than the rules
    "unsteady",  # the guesses left changed where no guess was read
    "recount",  # the count of words changed where no guess was read
    "list",  # the program starts with another number of words than the list has
    "early",  # the word was revealed while guesses were left
    "board",  # the last guess has no board
    "counts",  # some turns have no count of words
    "left",  # some turns do not give the guesses left
    "repeat",  # what a repeated letter cost is not shown
    "word",  # no revealed word was found
]


class Turn(NamedTuple):
    """What a program showed after a new letter. None means that it was not found."""

    letter: str
    pattern: str | None
    words: int | None = None
    left: int | None = None


class Fault(NamedTuple):
    """Something that a program got wrong."""

    kind: FaultKind
    turn: int  # counted from 1
    before: Game  # the game before that turn
    said: int | str = ""  # the program's number or word
    expected: int | str = ""
    repeated: str = ""  # the letter that was guessed again
    agrees_with: tuple[str, ...] = ()  # the tie rules, or the cost rule, that would make it right


class Note(NamedTuple):
    """Something that is doubtful, or that could not be checked."""

    kind: NoteKind
    value: int | str = ""  # the turn, how many turns, or what was read


@dataclass
class Report:
    """One game as it was read, with its faults in the order of the turns."""

    turns: list[Turn] = field(default_factory=list)
    judged: int = 0  # how many of the turns have had their pattern judged
    word: str = ""  # the revealed word, if it was checked
    faults: list[Fault] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def letters(self) -> str:
        """The guesses, in order."""
        return "".join(turn.letter for turn in self.turns)

    @property
    def wrong(self) -> list[Fault]:
        """The faults, but for a different tie rule, which is allowed."""
        return [fault for fault in self.faults if fault.kind != "tie"]
