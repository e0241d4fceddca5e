"""The rules of Evil Hangman, in plain Python that runs on CPython and in the browser.

The host never picks a word. It keeps all the *candidates* that fit its answers. A guess splits
them into *families*, one for each *pattern* that it could show, and the host keeps one family.

>>> words = read_words(b"ally beta cool deal else flew good hope ibex")
>>> game = new_game(words, Rules(length=4, guesses=7))
>>> game.families("e")
{'----': 3, '--e-': 2, '-e--': 2, '---e': 1, 'e--e': 1}
>>> game = game.guess("e")
>>> game.pattern, game.left, game.candidates
('----', 6, ('ally', 'cool', 'good'))
"""

from engine.daily import daily_puzzle
from engine.errors import (
    AlreadyGuessed,
    BadInput,
    BadSetting,
    BadWordList,
    Contradiction,
    GameOver,
    NoSuchLength,
    NotAFamily,
    NotALetter,
    TooLong,
)
from engine.game import Game, new_game
from engine.grades import Appraisal, review
from engine.guessers import GUESSERS, Turn, hint, suggest
from engine.hosts import HOSTS
from engine.index import BLANK
from engine.lab.match import simulate
from engine.lab.racquetball import simulate_racquetball
from engine.lab.script import misses_by_word
from engine.lists import LISTS, built_in
from engine.puzzle import Puzzle, read_puzzle, read_word
from engine.reader import read_words
from engine.rules import COSTS, TIES, Rules
from engine.search import par
from engine.words import LONGEST_WORD, WordList

__all__ = [
    "BLANK",
    "COSTS",
    "GUESSERS",
    "HOSTS",
    "LISTS",
    "LONGEST_WORD",
    "TIES",
    "AlreadyGuessed",
    "Appraisal",
    "BadInput",
    "BadSetting",
    "BadWordList",
    "Contradiction",
    "Game",
    "GameOver",
    "NoSuchLength",
    "NotAFamily",
    "NotALetter",
    "Puzzle",
    "Rules",
    "TooLong",
    "Turn",
    "WordList",
    "built_in",
    "daily_puzzle",
    "hint",
    "misses_by_word",
    "new_game",
    "par",
    "read_puzzle",
    "read_word",
    "read_words",
    "review",
    "simulate",
    "simulate_racquetball",
    "suggest",
]
