"""What a guesser does with each word, if it always does the same in the same position."""

from collections.abc import Iterable
from dataclasses import replace

from ..effort import pulse
from ..game import new_game
from ..guessers import Guesser, Turn, ask, traits_of
from ..index import BLANK, masked
from ..rules import Rules
from .sampling import Outcome


class Script:
    """Words that have had the same answers get the same next letter, so it is asked for once."""

    def __init__(self, words: Iterable[str], rules: Rules, guesser: str | Guesser) -> None:
        self._start, self._guesser = Turn.of(new_game(words, rules)), guesser
        self.words = self._start.index.words
        self._next: dict[str, str] = {}  # by the pattern and the letters guessed
        self._whole: dict[str, str] = {}  # by word

    def guesses(self, word: str) -> str:
        """Its letters, in order, as far as the end of the word, whatever the allowance."""
        if word not in self._whole:
            guessed, pattern = "", self._start.pattern
            while BLANK in pattern:
                more = self._next.get(pattern + guessed) or self._ask(pattern, guessed)
                guessed += more
                if more[0] in word:
                    pattern = masked(word, guessed)
            self._whole[word] = guessed
        return self._whole[word]

    def misses(self, word: str) -> int:
        return len(self.guesses(word)) - len(set(word))

    def outcome(self, word: str, rules: Rules) -> Outcome:
        """How the game ends, when it stops with the allowance."""
        guessed, misses = self.guesses(word), self.misses(word)
        if rules.cost == "miss":
            return Outcome(misses < rules.guesses, min(misses, rules.guesses))
        if len(guessed) <= rules.guesses:
            return Outcome(True, misses)
        return Outcome(False, len(set(guessed[: rules.guesses]).difference(word)))

    def _ask(self, pattern: str, guessed: str) -> str:
        """The next letter, or all the rest once the word is known."""
        start = self._start
        missed = [letter for letter in guessed if letter not in pattern]
        alive = start.index.fitting(pattern, missed)
        if alive.bit_count() == 1 and traits_of(self._guesser).never_misses_known_word:
            return "".join(sorted(set(self.words[alive.bit_length() - 1]).difference(guessed)))
        left = max(0, start.left - len(guessed if start.cost == "every" else missed))
        turn = replace(start, pattern=pattern, guessed=tuple(guessed), left=left, alive=alive)
        letter = self._next[pattern + guessed] = ask(self._guesser, turn)
        pulse()
        return letter


def misses_by_word(
    words: Iterable[str], rules: Rules, guesser: str | Guesser = "frequency"
) -> dict[str, int]:
    """The guesser's misses on each word, playing on to the end even when the allowance runs out.

    >>> misses_by_word(["bill", "fill", "hill"], Rules(4, 6))
    {'bill': 0, 'fill': 1, 'hill': 2}
    """
    script = Script(words, rules, guesser)
    return {word: script.misses(word) for word in script.words}
