"""Choose the key guess of a game, which the review highlights, and explain it.

Against a host that cheats, it is the guess that gave up a win, or a quicker win. The
honest host's word is a matter of chance, so there it is the guess with the worst odds.
"""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import NamedTuple

from engine import Game, Turn
from engine.analysis.lines import LineResult
from ui.model import phrases, timing
from ui.model.formats import capital, number, percent
from ui.model.results import allowance_used
from ui.model.stars import spent_between
from ui.platform.phrase import Phrase

LUCK_THRESHOLD = 1  # the least difference from the expected misses that counts as luck


class KeyGuess(NamedTuple):
    """The guess that mattered most, and what the review says about it."""

    move: int  # counted from 0
    verdict: list[Phrase]
    better: str = ""  # a letter that would have done better, if one is known
    answer: str | None = None  # the pattern that the host would have shown for it, if that is known
    line: str = ""  # letters from `better` on that win, or win better. A retry needs them
    timing: Sequence[Phrase] = ()  # how the host's rhythm made the difference, if it did


class Chance(NamedTuple):
    """The last guess at which a win, or a better one, was found to be possible."""

    move: int
    line: str  # the letters that would have done it
    is_last: bool  # it is proved that no such letters were left after the guess


class Odds(NamedTuple):
    """A guess's chance of a hit, and the likeliest letter with its chance."""

    chance: float
    likeliest: str
    best_chance: float


def allowance_to_beat(end: Game) -> int:
    """The largest allowance of guesses with which any win would beat this game's result."""
    return end.rules.guesses if end.status == "lost" else allowance_used(end) - 1


def late_misses(positions: list[Game]) -> int:
    """The number of misses made when only one word was left."""
    end = positions[-1]
    pinned = next((game for game in positions if game.count == 1), end)
    return len(end.misses) - len(pinned.misses)


def praise(positions: list[Game]) -> Phrase:
    """The first thing that is said of a win."""
    start, end = positions[0], positions[-1]
    if len(end.misses) == len(start.misses):
        return Phrase("key.won.clean")
    return Phrase(f"key.won.{end.rules.cost}", n=number(spent_between(start, end)))


def last_chance(positions: list[Game], outlooks: Mapping[int, LineResult]) -> Chance | None:
    """The last guess before which a line was found. `outlooks` maps a move to that search."""
    lines = {move: outlook.line for move, outlook in outlooks.items() if outlook.line}
    if not lines:
        return None
    move = max(lines)
    line = lines[move]
    while line[0] == _letter(positions, move):  # the player was still on that line
        move, line = move + 1, line[1:]
    ended_the_game = move + 1 == len(positions) - 1
    return Chance(move, line, ended_the_game or outlooks[move + 1].proved)


def by_line(positions: list[Game], chance: Chance, last: Chance, best: int | None) -> KeyGuess:
    """Explain a chance that was missed. It replays the line, which the perfect host makes slow.

    `last` is the same chance or else a later one, which came when only one word was left.
    `best` is the best possible score, if the game has one.
    """
    start, end, move = positions[0], positions[-1], chance.move
    better = positions[move : move + 1]
    for letter in chance.line:
        better.append(better[-1].guess(letter))
    letters = [capital(letter, start.words.alphabet) for letter in chance.line]

    if end.status == "won":
        score = spent_between(start, better[-1])
        was_last_chance = chance == last and chance.is_last
        verdict = [
            _naming("key.slower" if was_last_chance else "key.slower.maybe", positions, move),
            Phrase(f"key.line.{end.rules.cost}", letters=letters, n=number(score)),
        ]
        if best is not None:
            further = Phrase("key.line.not.best", score=phrases.score(end, best))
            verdict.append(Phrase("key.line.best") if score == best else further)
    elif chance == last:
        blame = "key.lost" if chance.is_last else "key.lost.maybe"
        verdict = [_naming(blame, positions, move), Phrase("key.line", letters=letters)]
    else:
        verdict = [
            _naming("key.wasted" if chance.is_last else "key.wasted.maybe", positions, move),
            Phrase("key.line", letters=letters),
            _naming("key.lost.late", positions, last.move),
        ]
    notes = timing.notes(better, positions[move + 1], has_given=bool(start.guessed))
    return KeyGuess(move, verdict, chance.line[0], line=chance.line, timing=notes)


def with_no_line(positions: list[Game], is_proved: bool) -> KeyGuess:
    """The key guess when no better line was found. `is_proved` means that none exists."""
    if positions[-1].status == "won":
        key = "key.quickest" if is_proved else "key.quickest.maybe"
        return _most_informative(positions, Phrase(key))
    found = by_odds(positions)
    first = Phrase("key.unwinnable" if is_proved else "key.unwinnable.maybe")
    return found._replace(verdict=[first, *found.verdict])


def by_odds(positions: list[Game]) -> KeyGuess:
    """The guess furthest below the best odds or, if none was below, the most informative."""
    odds = _all_odds(positions)
    short = [move for move, each in enumerate(odds) if each.chance < each.best_chance]
    if not short:
        return _most_informative(positions, Phrase("key.likeliest"))
    telling = [move for move in short if positions[move].count > 1]  # one word cannot be split
    move = max(telling or short, key=lambda move: odds[move].best_chance - odds[move].chance)
    chance, likeliest, best_chance = odds[move]
    said = Phrase(
        "key.odds",
        n=str(move + 1),
        letter=_capital(positions, move),
        chance=percent(chance),
        better=capital(likeliest, positions[0].words.alphabet),
        best=percent(best_chance),
    )
    return KeyGuess(move, [said], likeliest)


def skill_and_luck(positions: list[Game]) -> list[Phrase]:
    """Compare the player's odds with the best odds, and their misses with the expected number."""
    odds = _all_odds(positions)
    expected = sum(1 - each.chance for each in odds)
    misses = len(positions[-1].misses) - len(positions[0].misses)
    if abs(expected - misses) < LUCK_THRESHOLD:
        luck = "key.luck.even"
    else:
        luck = "key.luck.good" if misses < expected else "key.luck.bad"
    chance, best = mean(each.chance for each in odds), mean(each.best_chance for each in odds)
    return [
        Phrase("key.skill", chance=percent(chance), best=percent(best)),
        Phrase(luck, expected=f"{expected:.1f}", n=str(misses)),
    ]


def _most_informative(positions: list[Game], opening: Phrase) -> KeyGuess:
    """The guess that left the smallest fraction of the candidates."""
    move = min(range(len(positions) - 1), key=lambda i: positions[i + 1].count / positions[i].count)
    if positions[move + 1].count == positions[move].count:
        return KeyGuess(move, [opening])
    letter, left = _capital(positions, move), number(positions[move + 1].count)
    said = Phrase("key.sharpest", move=str(move + 1), letter=letter, n=left)
    return KeyGuess(move, [opening, said])


def _all_odds(positions: list[Game]) -> list[Odds]:
    """The odds of each guess, if every candidate is as likely as any other."""
    odds = []
    for move, game in enumerate(positions[:-1]):
        holders = Turn.of(game).holders()
        chances = {letter: words.bit_count() / game.count for letter, words in holders.items()}
        likeliest = max(chances, key=chances.__getitem__)
        odds.append(Odds(chances.get(_letter(positions, move), 0), likeliest, chances[likeliest]))
    return odds


def _naming(key: str, positions: list[Game], move: int) -> Phrase:
    """A phrase that names a guess by its number and its letter."""
    return Phrase(key, n=str(move + 1), letter=_capital(positions, move))


def _letter(positions: list[Game], move: int) -> str:
    return positions[move + 1].guessed[-1]


def _capital(positions: list[Game], move: int) -> str:
    return capital(_letter(positions, move), positions[0].words.alphabet)
