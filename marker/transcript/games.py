"""Split a text into one `Printout` for each game."""

from bisect import bisect
from itertools import pairwise
from typing import NamedTuple

from marker.transcript.boards import Board, find_boards, keeps
from marker.transcript.ending import revealed_word
from marker.transcript.places import HIDDEN, WORD, line_after, line_before, shape


class Printout(NamedTuple):
    """One game's output. Its boards are hidden, so that their letters are not taken for guesses.

    They cut the text into *stretches*: one before each board, and one after the last.
    """

    text: str
    boards: list[Board]

    def stretch_of(self, at: int) -> int:
        """The number of the stretch that holds a position, which is that of the next board."""
        return bisect(self.boards, at, key=lambda board: board.end)

    def gained(self, number: int) -> set[str]:
        """The letters that a board shows and the one before it did not."""
        if not 0 <= number < len(self.boards):
            return set()
        return self.boards[number].letters - (self.boards[number - 1].letters if number else set())


def split_games(text: str, length: int, alphabet: str) -> list[Printout]:
    """The games in a normalised text. One that has no boards could not be read."""
    boards, characters = find_boards(text, length, alphabet), list(text)
    for board in boards:
        characters[board.start : board.end] = HIDDEN * (board.end - board.start)
    whole, cuts = Printout("".join(characters), boards), [0]
    for old, new in pairwise(boards):
        if cut := _next_game(whole, cuts[-1], old, new):
            cuts.append(cut)
    if boards and len(cuts) == 1:  # a game of another length may come before or after
        earlier = find_boards(text[: boards[0].start], length, alphabet)
        for part in earlier if earlier and earlier[-1].letters else [], boards:
            word = revealed_word(text, part[-1].end, part[-1].pattern) if part else None
            end = word.at + len(word.text) if word and word.is_sure else len(text)
            if len(cuts) == 1 and any(b.letters for b in find_boards(text[end:], length, alphabet)):
                cuts.append(end)
    if len(cuts) == 1:
        return [whole]
    parts = [text[start:end] for start, end in pairwise([*cuts, len(text)])]
    return [game for part in parts for game in split_games(part, length, alphabet)]


def _next_game(whole: Printout, begun: int, old: Board, new: Board) -> int | None:
    """Where the game that started at `begun` ends, if it does so between two boards."""
    text, first = whole.text, whole.boards[whole.stretch_of(begun)]
    is_reset = not keeps(old.pattern, new.pattern)
    if len(new.letters) > 1 or (new.letters and old.letters and not is_reset):
        return None
    line = new.start - len(line_before(text, new.start))
    if is_reset and text[:line].endswith("\n\n") and "\n\n" not in text[begun:line].strip():
        return line  # the first empty line, as in the short form
    # An ending has words that the game has not used yet. The next opening has none.
    used = set(shape(text[begun : old.end]))
    fresh = [each.end() for each in WORD.finditer(text, old.end, new.start) if each[0] not in used]
    if not fresh or old == first:
        return None
    opening = set(shape(text[begun : first.start])) - set(shape(text[first.start : old.end]))
    again = opening & set(shape(text[fresh[-1] : new.start]))
    word = revealed_word(text[begun : new.start], old.end - begun, old.pattern)
    is_long = "\n" in text[fresh[0] : fresh[-1]]
    if (word and word.is_sure) or (is_long and (is_reset or len(again) > (1 if word else 5))):
        end = max(fresh[-1], begun + word.at + len(word.text) if word and word.is_sure else 0)
        return end + len(line_after(text, end)) if end < line else end
    return None
