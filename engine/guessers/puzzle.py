"""A hidden word that is known only through a person's answers. It may not be in the list."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..errors import BadInput, Contradiction, NotALetter, TooLong
from ..game import untried_letter
from ..index import BLANK, WordSet, masked
from ..words.familiarity import WEIGHTS, level
from ..words.word_list import LONGEST_WORD, WordList
from . import Turn, ask, traits_of
from .ngram import spelling_chances
from .simple import total_weight
from .unlisted import unlisted_words

LEARNED_WEIGHT = 5000  # added to a word's weight each time that a player has thought of it
BLANKS = "[_.?*。·•‐‒–−-]"  # a regular expression for what people type as one blank


@dataclass(frozen=True)
class Puzzle:
    """The answers so far about a hidden word, and what they suggest about it.

    >>> puzzle = read_puzzle(WordList(["ally", "cool", "good", "hope"]), "_oo_", wrong="e")
    >>> puzzle.likeliest()
    [('good', 0.6666666666666666), ('cool', 0.3333333333333333)]
    >>> puzzle.answer("d", [3]).pattern
    '-ood'
    """

    words: WordList
    pattern: str
    guessed: tuple[str, ...] = ()
    learned: Mapping[str, int] = field(default_factory=dict)  # how often each word was thought of

    def answer(self, text: str, positions: Iterable[int]) -> Puzzle:
        """The puzzle once a letter is known to stand at `positions`, and nowhere else."""
        letter = untried_letter(text, self.words, self.guessed)
        pattern = list(self.pattern)
        for position in positions:
            if position not in range(-len(pattern), len(pattern)):
                raise BadInput(f"a word of {len(pattern)} letters has no position {position!r}")
            if pattern[position] not in (BLANK, letter):
                raise Contradiction(letter)
            pattern[position] = letter
        return replace(self, pattern="".join(pattern), guessed=(*self.guessed, letter))

    def before(self, letter: str) -> Puzzle:
        """The puzzle as it stood when `letter` was about to be guessed."""
        return self.without(self.guessed[self.guessed.index(letter) :])

    def without(self, letters: Iterable[str]) -> Puzzle:
        """The puzzle as if these letters had never been guessed. The other answers stand."""
        dropped = set(letters)
        guessed = tuple(letter for letter in self.guessed if letter not in dropped)
        return replace(self, pattern=masked(self.pattern, guessed), guessed=guessed)

    def contradicted(self, word: str) -> list[str]:
        """The guesses whose answers do not fit `word`, in order."""
        return [
            letter
            for letter in self.guessed
            if masked(self.words.as_keys(word), letter) != masked(self.pattern, letter)
        ]

    @property
    def spelled(self) -> str:
        """The pattern with accents and final forms restored where all candidates agree."""
        if not self._alive:
            return self.pattern
        return self.words.index(len(self.pattern)).spelled(self.pattern, self._alive)

    @property
    def untried(self) -> list[str]:
        """The letters that may be guessed, in the alphabet's order."""
        return [letter for letter in self.words.alphabet if letter not in self.guessed]

    @property
    def is_over(self) -> bool:
        """Whether the word is complete, or no letter is left to try."""
        return BLANK not in self.pattern or not self.untried

    @property
    def count(self) -> int:
        """How many words fit, listed or learned."""
        return self._alive.bit_count() + len(self._extra_weights.keys() - self._listed_candidates)

    def likeliest(self) -> list[tuple[str, float]]:
        """Every word that fits, with its chance of being the one; the likeliest first."""
        weights = {word: WEIGHTS[level(word)] for word in self._listed_candidates}
        for word, extra in self._extra_weights.items():
            weights[word] = weights.get(word, 0) + extra
        total = sum(weights.values())
        chances = [(word, weights[word] / total) for word in sorted(weights)]
        return sorted(chances, key=lambda pair: -pair[1])

    def chances(self) -> list[tuple[str, float]]:
        """The letters worth trying, with each one's chance of a hit; the best first.

        Familiar and learned words count for more. When no word fits, it goes by spelling.
        """
        if self.is_over:
            return []
        if self._alive or self._extra_weights:
            total = self._weight("")
            chances = {letter: self._weight(letter) / total for letter in self.untried}
        else:
            chances = spelling_chances(self.words, self.pattern, self.untried)
        ranked = sorted(chances.items(), key=lambda pair: -pair[1])
        possible = [(letter, chance) for letter, chance in ranked if chance]
        return possible or ranked

    def suggest(self, guesser: str, left: int, cost: str, luck: int = 0) -> str:
        """The letter that a guesser would try, or `ngram`'s if it needs candidates and has none."""
        if not self._alive and traits_of(guesser).needs_candidates:
            guesser = "ngram"
        return ask(guesser, self.turn(left, cost, luck))

    def turn(self, left: int, cost: str, luck: int = 0) -> Turn:
        """The puzzle as a guesser sees it, with `left` guesses left and `luck` as its seed."""
        return Turn(self.words, self.pattern, self.guessed, left, cost, self._alive, luck)

    def _weight(self, letter: str) -> int:
        """The total weight of the candidates that contain `letter`, or of all if it is empty."""
        as_keys = self.words.as_keys
        extras = sum(
            extra for word, extra in self._extra_weights.items() if letter in as_keys(word)
        )
        if not self._alive:
            return extras
        index = self.words.index(len(self.pattern))
        holding = index.holding.get(letter, 0) if letter else index.everything
        return extras + total_weight(index, self._alive & holding)

    @cached_property
    def _alive(self) -> WordSet:
        """The set of the listed words that fit."""
        if len(self.pattern) not in self.words.lengths:
            return 0
        missed = (letter for letter in self.guessed if letter not in self.pattern)
        return self.words.index(len(self.pattern)).fitting(self.pattern, missed)

    @cached_property
    def _listed_candidates(self) -> tuple[str, ...]:
        """The listed words that fit, as strings."""
        return self.words.index(len(self.pattern)).members(self._alive) if self._alive else ()

    @cached_property
    def _extra_weights(self) -> dict[str, int]:
        """The learned and unlisted words that fit, each with the weight to add for it."""
        return unlisted_words(self.words, self.pattern, self.guessed) | {
            word: times * LEARNED_WEIGHT
            for word, times in self.learned.items()
            if masked(self.words.as_keys(word), self.guessed) == self.pattern
            and set(self.words.as_keys(word)) <= set(self.words.alphabet)
        }


def read_word(words: WordList, text: str, also: str = "") -> str:
    """Typed text as a word in the list's alphabet plus `also`. Raises `NotALetter` or `TooLong`."""
    word, allowed = words.lowercase(text).strip(), words.alphabet + also
    if stray := next((char for char in words.as_keys(word) if char not in allowed), None):
        raise NotALetter(stray, words.alphabet)
    if len(word) > LONGEST_WORD:
        raise TooLong(f"a word may have at most {LONGEST_WORD} letters")
    return word


def read_puzzle(words: WordList, pattern: str, wrong: str = "") -> Puzzle:
    """Parse a typed pattern and wrong letters, such as `_a__e` and `s, t`. Raises a `BadInput`."""
    shown = read_pattern(words, pattern)
    return Puzzle(words, shown, read_guesses(words, shown, wrong))


def read_pattern(words: WordList, text: str, also: str = "") -> str:
    """Typed text as the pattern of one word. Raises `NotALetter` or `TooLong`."""
    unspaced = "".join(normalize_blanks(words.lowercase(text)).split())
    return words.as_keys(read_word(words, unspaced, also=BLANK + also))


def normalize_blanks(text: str) -> str:
    """Typed text with a `BLANK` for each blank. Autocorrect may have joined `--` or `...`.

    >>> normalize_blanks("_a—e"), normalize_blanks("…ing")
    ('-a--e', '---ing')
    """
    for characters, count in (BLANKS, 1), ("[—―]", 2), ("[…⋯]", 3):
        text = re.sub(characters, BLANK * count, text)
    return text


def read_guesses(words: WordList, shown: str, wrong: str) -> tuple[str, ...]:
    """The guessed letters: those in the pattern `shown`, then the wrong ones. Raises `BadInput`."""
    missed = dict.fromkeys(re.sub(r"[\s,;、]", "", words.as_keys(words.lowercase(wrong))))
    for letter in missed:
        if untried_letter(letter, words, ()) in shown:
            raise Contradiction(letter)
    return (*dict.fromkeys(shown.replace(BLANK, "")), *missed)
