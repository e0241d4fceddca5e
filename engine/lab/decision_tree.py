"""Cache a deterministic guesser's letters, so that it can play every word of a list quickly."""

from collections.abc import Iterable
from dataclasses import replace

from ..effort import pulse
from ..game import new_game
from ..guessers import Guesser, Turn, ask, traits_of
from ..index import BLANK, masked
from ..rules import Rules
from .sampling import Outcome


class DecisionTree:
    """The letter that a guesser tries in each position, worked out when it is first needed.

    Words that have had the same answers reach the same position, so the guesser is asked only once.
    """

    def __init__(self, words: Iterable[str], rules: Rules, guesser: str | Guesser) -> None:
        self._start = Turn.of(new_game(words, rules))
        self._guesser = guesser
        self.words = self._start.index.words
        self._next_letter: dict[str, str] = {}  # by the pattern and the letters guessed
        self._guesses_by_word: dict[str, str] = {}

    def guesses(self, word: str) -> str:
        """The letters tried until `word` is complete, in order, even past the allowance."""
        if word not in self._guesses_by_word:
            guessed, pattern = "", self._start.pattern
            keyed = self._start.words.as_keys(word)
            while BLANK in pattern:
                more = self._next_letter.get(pattern + guessed) or self._ask(pattern, guessed)
                guessed += more
                if more[0] in keyed:
                    pattern = masked(keyed, guessed)
            self._guesses_by_word[word] = guessed
        return self._guesses_by_word[word]

    def wrong_letters(self, word: str, guesses: int | None = None) -> str:
        """The letters that miss `word`, in order: all of them, or those in the first `guesses`."""
        keyed = self._start.words.as_keys(word)
        return "".join(letter for letter in self.guesses(word)[:guesses] if letter not in keyed)

    def outcome(self, word: str, rules: Rules) -> Outcome:
        """The result of a game on `word` that stops when the allowance in `rules` runs out."""
        if rules.cost == "miss":
            misses = len(self.wrong_letters(word))
            return Outcome(misses < rules.guesses, min(misses, rules.guesses))
        is_won = len(self.guesses(word)) <= rules.guesses
        return Outcome(is_won, len(self.wrong_letters(word, rules.guesses)))

    def _ask(self, pattern: str, guessed: str) -> str:
        """The next letter, or all the rest once the word is known."""
        start = self._start
        missed = [letter for letter in guessed if letter not in pattern]
        alive = start.index.fitting(pattern, missed)
        if alive.bit_count() == 1 and traits_of(self._guesser).never_misses_known_word:
            word = start.index.keyed[alive.bit_length() - 1]
            return "".join(sorted(set(word) - set(guessed)))
        spent = len(guessed) if start.cost == "every" else len(missed)
        left = max(0, start.left - spent)
        turn = replace(start, pattern=pattern, guessed=tuple(guessed), left=left, alive=alive)
        letter = self._next_letter[pattern + guessed] = ask(self._guesser, turn)
        pulse()
        return letter


def misses_by_word(
    words: Iterable[str], rules: Rules, guesser: str | Guesser = "frequency"
) -> dict[str, int]:
    """The guesser's misses on each word, playing on to the end even when the allowance runs out.

    >>> misses_by_word(["bill", "fill", "hill"], Rules(4, 6))
    {'bill': 0, 'fill': 1, 'hill': 2}
    """
    tree = DecisionTree(words, rules, guesser)
    return {word: len(tree.wrong_letters(word)) for word in tree.words}
