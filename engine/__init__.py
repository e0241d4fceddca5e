"""The rules of Evil Hangman, in plain Python that runs on CPython and in the browser.

The host never picks a word. It keeps all the *candidates* that fit its answers. A guess splits
them into *families*, one for each *pattern* that it could show, and the host keeps one family.

>>> words = read_words("ally beta cool deal else flew good hope ibex")
>>> game = new_game(words, Rules(length=4, guesses=7))
>>> game.families("e")
{'----': 3, '--e-': 2, '-e--': 2, '---e': 1, 'e--e': 1}
>>> game = game.guess("e")
>>> game.pattern, game.left, game.candidates
('----', 6, ('ally', 'cool', 'good'))
"""

from .analysis.grades import Appraisal, review
from .analysis.lines import best_line, winning_line
from .deals.daily import daily_puzzle
from .deals.ladder import LEVELS, Level, ladder_game
from .errors import (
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
from .game import Game, new_game
from .guessers import GUESSERS, Turn, hint, suggest
from .guessers.phrase import phrase_chances, read_phrase
from .guessers.puzzle import Puzzle, read_puzzle, read_word
from .hosts import HOSTS
from .index import BLANK
from .lab.decision_tree import misses_by_word
from .lab.match import simulate
from .lab.racquetball import simulate_racquetball
from .reader import read_vocabulary, read_words
from .rules import COSTS, TIES, Rules
from .search import par
from .words.built_in import LISTS, built_in
from .words.entries import Entry
from .words.word_list import LONGEST_WORD, WordList

__all__ = [
    "BLANK",
    "COSTS",
    "GUESSERS",
    "HOSTS",
    "LEVELS",
    "LISTS",
    "LONGEST_WORD",
    "TIES",
    "AlreadyGuessed",
    "Appraisal",
    "BadInput",
    "BadSetting",
    "BadWordList",
    "Contradiction",
    "Entry",
    "Game",
    "GameOver",
    "Level",
    "NoSuchLength",
    "NotAFamily",
    "NotALetter",
    "Puzzle",
    "Rules",
    "TooLong",
    "Turn",
    "WordList",
    "best_line",
    "built_in",
    "daily_puzzle",
    "hint",
    "ladder_game",
    "misses_by_word",
    "new_game",
    "par",
    "phrase_chances",
    "read_phrase",
    "read_puzzle",
    "read_vocabulary",
    "read_word",
    "read_words",
    "review",
    "simulate",
    "simulate_racquetball",
    "suggest",
    "winning_line",
]
