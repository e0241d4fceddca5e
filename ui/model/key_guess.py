"""The one guess that the review points to, and what it says about it.

Against a host that cheats, that is the guess after which a win, or a quicker win, was gone. The
honest host's word is a matter of chance, so there it is the guess with the worst odds.
"""

from collections.abc import Mapping
from statistics import mean
from typing import NamedTuple

from engine import Game, Turn
from engine.lines import Outlook
from ui.model.formats import capital, number, percent
from ui.model.results import allowance_used
from ui.platform.phrase import Phrase

LUCK = 1  # how far the misses must be from what the odds would give, to count as luck


class KeyGuess(NamedTuple):
    """One of the player's guesses, and a verdict on the game that turns on it."""

    move: int  # counted from 0
    verdict: list[Phrase]
    better: str = ""  # a letter that would have done better, if one is known
    answer: str | None = None  # the pattern that the host would have shown for it, if that is known


class Odds(NamedTuple):
    """The chance that a guess had, beside that of the likeliest letter."""

    chance: float
    likeliest: str
    best_chance: float


def allowances_to_beat(positions: list[Game]) -> list[int]:
    """The allowances within which a line would have done better, in the order to try them.

    A miss made when only one word was left teaches little. So for a win, the first allowance asks
    for a line that beats the game even without such misses.
    """
    end = positions[-1]
    if end.status == "lost":
        return [end.rules.guesses]
    pinned = next(game for game in positions if game.count == 1)
    late_misses = len(end.misses) - len(pinned.misses)
    return sorted({allowance_used(end) - 1 - late_misses, allowance_used(end) - 1})


def by_lines(positions: list[Game], outlooks: Mapping[int, Outlook]) -> KeyGuess:
    """The last guess from before which a better line is known.

    `outlooks` says, for some moves, whether a better line was there before it.
    """
    end = positions[-1]
    lines = {move: outlook.line for move, outlook in outlooks.items() if outlook.line}
    if not lines:
        return _with_no_line(positions, is_proved=0 in outlooks and outlooks[0].proved)
    move = max(lines)
    line = lines[move]
    while line[0] == _letter(positions, move):  # the player was still on that line
        move, line = move + 1, line[1:]

    values = {"n": str(move + 1), "letter": capital(_letter(positions, move))}
    is_proved = move + 1 not in outlooks or outlooks[move + 1].proved  # or it was the last guess
    if end.status == "won":
        verdict = [Phrase("key.slower", **values), _line_phrase("key.line.quicker", line)]
    else:
        key = "key.lost" if is_proved else "key.last.chance"
        verdict = [Phrase(key, **values), _line_phrase("key.line", line)]
    return KeyGuess(move, verdict, line[0])


def by_odds(positions: list[Game]) -> KeyGuess:
    """The guess that fell furthest short of the likeliest letter or, if none did, the sharpest."""
    odds = _all_odds(positions)
    move = max(range(len(odds)), key=lambda move: odds[move].best_chance - odds[move].chance)
    chance, likeliest, best_chance = odds[move]
    if chance == best_chance:
        return _sharpest(positions, Phrase("key.likeliest"))
    said = Phrase(
        "key.odds",
        n=str(move + 1),
        letter=capital(_letter(positions, move)),
        chance=percent(chance),
        better=capital(likeliest),
        best=percent(best_chance),
    )
    return KeyGuess(move, [said], likeliest)


def skill_and_luck(positions: list[Game]) -> list[Phrase]:
    """Against the honest host: how likely the player's letters were, and how the odds fell."""
    odds = _all_odds(positions)
    expected = sum(1 - each.chance for each in odds)
    misses = len(positions[-1].misses) - len(positions[0].misses)
    if abs(expected - misses) < LUCK:
        luck = "key.luck.even"
    else:
        luck = "key.luck.good" if misses < expected else "key.luck.bad"
    chance, best = mean(each.chance for each in odds), mean(each.best_chance for each in odds)
    return [
        Phrase("key.skill", chance=percent(chance), best=percent(best)),
        Phrase(luck, expected=f"{expected:.1f}", n=str(misses)),
    ]


def _with_no_line(positions: list[Game], is_proved: bool) -> KeyGuess:
    """What to point to if no better line was found. `is_proved` says that there was none."""
    if positions[-1].status == "won":
        return _sharpest(positions, Phrase("key.quickest" if is_proved else "key.quickest.maybe"))
    found = by_odds(positions)
    first = Phrase("key.unwinnable" if is_proved else "key.unwinnable.maybe")
    return found._replace(verdict=[first, *found.verdict])


def _sharpest(positions: list[Game], praise: Phrase) -> KeyGuess:
    """The guess that left the smallest share of the candidates."""
    move = min(range(len(positions) - 1), key=lambda i: positions[i + 1].count / positions[i].count)
    letter, left = capital(_letter(positions, move)), number(positions[move + 1].count)
    said = Phrase("key.sharpest", move=str(move + 1), letter=letter, n=left)
    return KeyGuess(move, [praise, said])


def _all_odds(positions: list[Game]) -> list[Odds]:
    """The odds of each guess, if every candidate is as likely as any other."""
    odds = []
    for move, game in enumerate(positions[:-1]):
        holders = Turn.of(game).holders()
        chances = {letter: words.bit_count() / game.count for letter, words in holders.items()}
        likeliest = max(chances, key=chances.__getitem__)
        odds.append(Odds(chances.get(_letter(positions, move), 0), likeliest, chances[likeliest]))
    return odds


def _letter(positions: list[Game], move: int) -> str:
    return positions[move + 1].guessed[-1]


def _line_phrase(key: str, line: str) -> Phrase:
    return Phrase(key, letters=[capital(letter) for letter in line])
