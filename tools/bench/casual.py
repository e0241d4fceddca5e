"""A model of a casual player, for judging how hard a game is. It is not fitted to real people.

It knows only some words, and cannot count letters over them. Until half of the pattern is filled
in, it mostly tries vowels and common letters. Then it tries to think of a word that fits, and
guesses a letter of that word.
"""

from random import Random

from engine import BLANK, Game
from engine.words.familiarity import level

# The chance that a word of each level of familiarity comes to mind, when it looks for one.
RECALL = {10: 0.6, 20: 0.45, 35: 0.2, 40: 0.1, 50: 0.05}
LETTER_ORDER = "eaoistrnludchmpgbfywkvxzjq"  # the order in which it thinks of letters
ORDER_DECAY = 0.7  # each untried letter is so much less likely than the one before


def played_casually(game: Game, rng: Random) -> Game:
    """A game played to its end."""
    while game.status == "playing":
        game = game.guess(_letter(game, rng))
    return game


def _letter(game: Game, rng: Random) -> str:
    untried = [letter for letter in LETTER_ORDER if letter not in game.guessed]
    filled = 1 - game.pattern.count(BLANK) / len(game.pattern)
    if rng.random() < filled * 1.5:  # the more letters show, the likelier it looks for a word
        recalled = [word for word in game.candidates if rng.random() < RECALL.get(level(word), 0)]
        if recalled:
            word = rng.choice(recalled)
            untried = [letter for letter in untried if letter in word]
    [letter] = rng.choices(untried, [ORDER_DECAY**place for place in range(len(untried))])
    return letter
