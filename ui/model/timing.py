"""Say when a line works because of a host's timing: `easy` and `medium` relent on set turns."""

from dataclasses import replace
from itertools import pairwise

from engine import HOSTS, Game
from ui.model.formats import capital
from ui.platform.phrase import Phrase


def notes(line: list[Game], played: Game, has_given: bool) -> list[Phrase]:
    """The host's rhythm and what it did, or nothing if it made no difference.

    `line` is the positions of a winning line, and `played` is the player's own guess from the
    first of them. `has_given` says whether the game began with some letters given.
    """
    if not HOSTS[played.host].counts_guesses:
        return []
    said = []
    if played.guessed[-1] in played.misses and _relented(line[0], played):
        said.append(_naming("key.timing.yours", played))
    elif played.count == line[0].count and _relented(line[0], line[1]):
        said.append(_naming("key.timing.wasted", played))
    if passing := next((after for after in line[1:] if _is_a_pass(after, line)), None):
        said.append(_naming("key.timing.pass", passing))
    if lucky := next((after for before, after in pairwise(line) if _relented(before, after)), None):
        said.append(_naming("key.timing.line", lucky))
    if not said:
        return []
    rhythm = Phrase(f"key.rhythm.{played.host}")
    return [Phrase("key.timing.given" if has_given else "key.timing", rhythm=rhythm), *said]


def _relented(before: Game, after: Game) -> bool:
    """Whether a guess got another answer than the greedy host would have given."""
    return replace(before, host="greedy").guess(after.guessed[-1]).alive != after.alive


def _is_a_pass(after: Game, line: list[Game]) -> bool:
    """Whether a letter of a line rules out no word, and yet the line needs it where it is."""
    if after.previous is None or after.count < after.previous.count:
        return False
    without = after.previous
    for letter in line[-1].guessed[len(after.guessed) :]:
        if without.status == "playing":
            without = without.guess(letter)
    return without.alive != line[-1].alive


def _naming(key: str, after: Game) -> Phrase:
    return Phrase(key, letter=capital(after.guessed[-1], after.words.alphabet))
