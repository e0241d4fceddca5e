"""What the Solve view keeps: the word that the computer is guessing, and those it has learned."""

from functools import partial

from engine import Puzzle, WordList, read_puzzle
from engine.words.alphabets import is_word
from ui.platform.stores import Store
from ui.storage import records
from ui.storage.records import Record, Tell


class SavedThinking:
    """The records of "Think of a word"."""

    def __init__(self, tab: Store, device: Store, tell: Tell) -> None:
        self._tab, self._device, self._tell = tab, device, tell

    def puzzle(self, words: WordList) -> Puzzle | None:
        """The answers that this tab's player has given so far."""
        return records.load([self._tab], "think", partial(puzzle_from, words), self._tell)

    def keep_puzzle(self, puzzle: Puzzle | None) -> None:
        """Save the answers so far, or with None forget them."""
        if puzzle:
            moves = "".join(puzzle.guessed)
            records.save([self._tab], "think", pattern=puzzle.pattern, moves=moves)
        else:
            self._tab.remove("think")

    def learned(self) -> dict[str, int]:
        """How often each word has been thought of. The device comes first, for other tabs' sake."""
        return records.load([self._device, self._tab], "learned", learned_from, self._tell) or {}

    def learn(self, word: str) -> None:
        """Note that a word has been thought of once more."""
        words = self.learned()
        words[word] = words.get(word, 0) + 1
        records.save([self._device, self._tab], "learned", words=words)

    def forget_all(self) -> None:
        """Forget every learned word."""
        records.save([self._device, self._tab], "learned", words={})


def learned_from(record: Record) -> dict[str, int]:
    """The learned words in a record."""
    words: dict[str, int] = record["words"]
    for word, times in words.items():
        if not is_word(word) or type(times) is not int or times < 1:
            raise ValueError("these are not words with counts")
    return words


def puzzle_from(words: WordList, record: Record) -> Puzzle:
    """The puzzle in a record, to be solved with this list."""
    pattern, moves = record["pattern"], record["moves"]
    wrong = "".join(letter for letter in moves if letter not in pattern)
    checked = read_puzzle(words, pattern, wrong)
    if not pattern or checked.pattern != pattern or sorted(checked.guessed) != sorted(moves):
        raise ValueError("the moves do not lead to the pattern")
    return Puzzle(words, pattern, tuple(moves))
