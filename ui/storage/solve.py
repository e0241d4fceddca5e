"""What the Solve view keeps: the word that the computer is guessing, and those it has learned."""

from functools import partial

from engine import Puzzle, WordList, read_puzzle
from engine.words.alphabets import is_word
from ui.storage.records import Records
from ui.storage.trash import Trash
from ui.storage.upgrades import Record


class SavedThinking:
    """The records of "Think of a word"."""

    def __init__(self, think: Records, learned: Records, trash: Trash) -> None:
        self._think, self.learned_record, self._trash = think, learned, trash

    def puzzle(self, words: WordList) -> Puzzle | None:
        """The answers that this tab's player has given so far."""
        return self._think.get("", partial(puzzle_from, words))

    def keep_puzzle(self, puzzle: Puzzle | None) -> None:
        """Save the answers so far, or with None forget them."""
        fields = {"pattern": puzzle.pattern, "moves": "".join(puzzle.guessed)} if puzzle else None
        self._think.overwrite({"": self._think.kind.encode(fields) if fields else ""})

    def learned(self) -> dict[str, int]:
        """How often each word has been thought of."""
        return self.learned_record.get("", learned_from) or {}

    def learn(self, word: str) -> None:
        """Note that a word has been thought of once more."""
        words = self.learned()
        self.learned_record.put("", words=words | {word: words.get(word, 0) + 1})

    async def forget_all(self) -> None:
        """Forget every learned word, which can be undone."""
        await self._trash.remove(self.learned_record, [""])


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
