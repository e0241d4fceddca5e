"""The imp in the scene: how it looks, and what it says when it drops a word.

All of it follows from the position, so undo, redo and a reload find the imp as it was.

>>> from ui.model.settings import Settings
>>> settings = Settings(level=1, seed=38)
>>> act = performance(Round(settings, settings.game("e")))
>>> act.mood, act.dropped, act.dropped.lower() in settings.game("e").candidates
('worried', 'BETTED', False)
"""

from typing import Literal, NamedTuple

from engine import LEVELS, Game
from ui.model.formats import capital
from ui.model.round import Round
from ui.platform.phrase import Phrase

Mood = Literal["smug", "wary", "worried", "panicked", "trapped", "beaten", "gloating"]

# Why a word was dropped. The alibi has a letter that missed, lacks one that hit, or has it in
# other places. A spare is any other word with a letter that missed.
Reason = Literal["has", "lacks", "places", "spare"]
Topic = Literal[Reason, "last", "won", "lost"]  # of a line that names a word
LINES_PER_TOPIC = 3

WORRYING_COUNT, PANIC_COUNT = 9, 3  # of candidates
STAGES = ("morning", "sunset", "storm", "night")  # each is the scene for a quarter of the ladder


class Act(NamedTuple):
    """What the imp does in one position."""

    mood: Mood = "smug"
    line: Phrase | None = None
    dropped: str = ""  # the word that the line names, in capitals
    is_performing: bool = False  # it speaks in this game, so the scene makes room for a bubble


def act(current: Round, may_speak: bool) -> Act:
    """The imp's act. It performs only on the ladder and in the daily puzzle.

    Elsewhere the number of candidates and the host may be secrets, so its face shows only how
    the game has ended.
    """
    if may_speak and current.settings.is_dealt:
        return performance(current)
    return Act(_final_mood(current.game) or "smug")


def performance(current: Round) -> Act:
    """The imp's reaction to the player's last guess."""
    game, start = current.game, current.positions[0]
    mood = _final_mood(game) or nerves(game.count, start.count)
    resumed_from = current.loss or start
    if game.previous is None or game.guessed == resumed_from.guessed:
        return Act(mood, is_performing=True)

    # Counting the guesses keeps the imp from saying the same line twice in a row.
    variant = (start.count + len(game.guessed)) % LINES_PER_TOPIC + 1
    word = dropped_word(game.previous, game)
    if word is None:
        farewell = Phrase(f"imp.farewell.{game.status}.{variant}") if current.is_over else None
        return Act(mood, farewell, is_performing=True)

    topic = _topic(word, game.previous, game)
    word, letter = (capital(text, game.words.alphabet) for text in (word, game.guessed[-1]))
    if mood in ("worried", "panicked"):
        line = Phrase(f"imp.nervous.{topic}.{variant}", word=word, letter=letter)
    else:
        line = Phrase(f"imp.{topic}.{variant}", word=word, letter=letter)
    return Act(mood, line, word, is_performing=True)


def dropped_word(before: Game, after: Game) -> str | None:
    """A word that the host gave up to answer a guess, or None if there is none worth naming.

    It is the most familiar one, so it is the alibi whenever that was dropped. A hit that leaves
    the alibi standing is an honest answer, and has no such word.
    """
    is_hit = after.guessed[-1] in after.keyed
    if is_hit and after.alibi == before.alibi:
        return None
    dropped = before.alive & ~after.alive & ~before.index.offensive_words
    return next(before.index.by_familiarity(dropped), None)


def nerves(count: int, at_start: int) -> Mood:
    """The imp's mood with `count` candidates left, out of those that it had at the start.

    >>> [nerves(count, at_start=60) for count in (60, 30, 9, 3, 1)]
    ['smug', 'wary', 'worried', 'panicked', 'trapped']
    """
    if count == 1:
        return "trapped"
    if count <= PANIC_COUNT:
        return "panicked"
    if count > at_start / 2:
        return "smug"
    return "worried" if count <= WORRYING_COUNT else "wary"


def stage(level: int | None) -> str:
    """The scenery for a level of the ladder. Any other game has the first.

    >>> [stage(level) for level in (None, 3, 4, 9, 12)]
    ['morning', 'morning', 'sunset', 'storm', 'night']
    """
    return STAGES[((level or 1) - 1) * len(STAGES) // len(LEVELS)]


def _final_mood(game: Game) -> Mood | None:
    if game.status == "playing":
        return None
    return "beaten" if game.status == "won" else "gloating"


def _topic(word: str, before: Game, after: Game) -> Topic:
    """What there is to say about a dropped word."""
    letter = after.guessed[-1]
    if after.status != "playing":
        return after.status
    if after.count == 1:
        return "last"
    if word != before.alibi:
        return "spare"  # the imp may not claim to have had it in mind
    if letter not in after.keyed:
        return "has"
    return "places" if letter in word else "lacks"
