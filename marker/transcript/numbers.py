"""Find the count of words and the guesses left among a game's numbers, and judge them.

A *series* is the numbers that stand at one place, turn after turn. Turn 0 is the opening.
`states` holds the game after each turn, by the program's own answers.
"""

import re
from bisect import bisect
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from engine.game import Game
from engine.index import BLANK
from engine.rules import COSTS
from marker import screen
from marker.transcript.games import Printout
from marker.transcript.guesses import Guess
from marker.transcript.places import CLAUSE_END, HIDDEN, REACH, line_after, line_before, shape
from marker.transcript.report import Fault, Note, Report

NUMBER = re.compile(r"(?<!\d)(?<!\d\.)(?:(?<=[ :=])-)?\d{1,9}(?!\d|\.\d| ?%)")
SHORT_FORM = re.compile(rf"\W*(\d+\W+)?\w\W*{HIDDEN}\W*\d+\W*")  # the line `e ---- 3`


class Series(NamedTuple):
    """The numbers at one place."""

    numbers: list[tuple[int, int, int]]  # the position, the turn and the value of each
    values: dict[int, int]  # the first in each turn
    is_short_form: bool = False

    def matches(self, expected: list[int]) -> int:
        """In how many turns it has the expected value."""
        return sum(value == expected[turn] for turn, value in self.values.items())

    def steps(self, states: list[Game], costs: tuple[str, ...] = COSTS) -> int:
        """How many times it changes as the guesses left would, by the likeliest cost rule."""
        totals = ([n + spent(states[i], cost) for i, n in self.values.items()] for cost in costs)
        return max(sum(old == new for old, new in pairwise(each)) for each in totals)


def spent(state: Game, cost: str = "") -> int:
    """How many guesses a game has used up, by its own cost rule or another."""
    return len(state.guessed if (cost or state.rules.cost) == "every" else state.misses)


def series_in(game: Printout, turns: list[Guess], states: list[Game], echoes: bool) -> list[Series]:
    """Every series in a game's text, for the turns that `states` covers."""
    text, starts = game.text, [turn.at for turn in turns]
    boards = [*(board.start for board in game.boards), len(text) - 1]
    places: dict[object, list[re.Match[str]]] = defaultdict(list)
    for number in NUMBER.finditer(text):
        places[_place(text, number)].append(number)

    def series(found: list[re.Match[str]], is_early: bool) -> Series:
        """An early number belongs to the next board, even if nothing has named its letter yet."""
        ats = [boards[game.stretch_of(n.start())] if is_early else n.start() for n in found]
        numbers = [(at, bisect(starts, at), int(n[0])) for at, n in zip(ats, found, strict=True)]
        opening = [number for number in numbers if number[1] == 0]
        numbers = opening[-1:] + [number for number in numbers if 0 < number[1] < len(states)]
        values = {turn: next(n for _, i, n in numbers if i == turn) for _, turn, _ in numbers}
        lines = [line_before(text, n.start()) + line_after(text, n.start()) for n in found]
        return Series(numbers, values, all(map(SHORT_FORM.fullmatch, lines)))

    def fit(each: Series) -> int:
        right = each.matches([state.count for state in states])
        return max(right, each.matches([state.left for state in states]), each.steps(states))

    choices = [False] if echoes else [False, True]
    found = [max((series(each, c) for c in choices), key=fit) for each in places.values()]
    # Numbers that change within most turns, such as a table's, are not one series.
    return [
        each
        for each in found
        if each.values.keys() - {0} and len({n[1:] for n in each.numbers}) < 2 * len(each.values)
    ]


def _place(text: str, number: re.Match[str]) -> object:
    """The words on each side of a number, cut short so that singular and plural are alike."""
    before, after = line_before(text, number.start()), line_after(text, number.end())
    if not before.strip() and not after.strip():  # it is known by the numbers above it
        above = text[max(0, number.start() - REACH) : number.start()]
        return re.split(r"[^\d\n]", above)[-1].count("\n")
    label = shape(CLAUSE_END.split(before.rstrip(":?> "))[-1])
    stems = [word[:4] for word in label if not word.isascii() or len(word) > 3]  # not "is"
    unit = [word[:2] for word in shape(CLAUSE_END.split(after)[0])]
    in_a_row = re.findall(r"\d+", re.split(rf"[^\W\d]|{HIDDEN}", before)[-1])  # as in 3/10
    return *stems[-3:], len(in_a_row), *unit[:2]


def check_numbers(
    report: Report, found: list[Series], states: list[Game], repeats: list[Guess], opening: str
) -> int:
    """Judge whichever series can be recognised. Returns the game's own number of guesses."""
    sizes, lefts = [state.count for state in states], [state.left for state in states]
    nothing = Series([], {})
    likely = [each for each in found if _is_count(each, states)]
    counts = max(likely, key=lambda each: each.matches(sizes), default=nothing)
    likely = [each for each in found if each is not counts and _is_left(each, states)]
    left = max(likely, key=lambda each: (each.matches(lefts), each.steps(states)), default=nothing)
    if len(counts.values) == 1 and len(found) > 1 + (left is not nothing):
        counts = nothing  # of several numbers, one may match by chance
    report.turns = [
        turn._replace(words=counts.values.get(number), left=left.values.get(number))
        for number, turn in enumerate(report.turns, 1)
    ]
    allowance = _allowance(left, states, screen.numbers(opening))
    if allowance != states[0].rules.guesses:
        report.notes.append(Note("allowance", allowance))
    _check_counts(report, counts, states)
    _check_left(report, left, states, allowance, repeats)
    # A game may leave out its last numbers, and show the guesses left only when they change.
    in_play = [i for i, s in enumerate(states) if i and s.status != "won" and spent(s) < allowance]
    costly = [turn for turn in in_play if spent(states[turn]) > spent(states[turn - 1])]
    if missing := len(set(in_play) - counts.values.keys()) or (counts is nothing) * report.judged:
        report.notes.append(Note("counts", missing))
    if missing := report.judged if left is nothing else len(set(costly) - left.values.keys()):
        report.notes.append(Note("left", missing))
    return allowance


def _is_something_else(series: Series, states: list[Game]) -> bool:
    """Whether a series is just what some other number that programs print would be."""
    others = []
    for turn, state in enumerate(states):
        hits, blanks = turn - len(state.misses), state.pattern.count(BLANK)
        gained = (state.previous or state).pattern.count(BLANK) - blanks
        unused, shown = len(state.words.alphabet) - turn, state.rules.length - blanks
        others.append([turn, turn + 1, hits, turn - hits, unused, blanks, shown, gained])
    size = len(series.values)
    is_constant = size > 1 and len(set(series.values.values())) == 1
    return is_constant or any(series.matches([*each]) == size for each in zip(*others, strict=True))


def _is_count(series: Series, states: list[Game]) -> bool:
    """Whether a series mostly has the families' sizes, or falls unevenly and stays near them."""
    sizes, values = [state.count for state in states], series.values
    right = series.matches(sizes)
    steps = max(series.steps(states), series.matches([state.left for state in states]))
    if series.is_short_form:
        return len(values) < 2 or right > 0 or steps < len(values) - 1
    if right == len(values) and right >= len(states) - 2:
        return True
    if _is_something_else(series, states) or (steps >= right and 2 * steps >= len(values)):
        return False
    falls = {old - new for old, new in pairwise(values.values())} - {0}
    is_near = all(sizes[turn] / 3 <= value <= 3 * sizes[turn] for turn, value in values.items())
    return 2 * right >= len(values) or (is_near and len(falls) > 1 and min(falls) > 0)


def _is_left(series: Series, states: list[Game]) -> bool:
    """Whether a series mostly equals the guesses left, or mostly falls by a cost rule."""
    values, right = list(series.values.values()), series.matches([state.left for state in states])
    if right == len(values) > 1:
        return True
    falls = sum(old > new for old, new in pairwise(values))
    starts_right = series.values.get(0) == states[0].left and 2 * falls >= len(values) - 1
    is_alike = starts_right or 2 * max(right, series.steps(states)) >= len(values)
    is_possible = (falls > 0 or right == len(values)) and 2 * len(values) >= spent(states[-1])
    return is_alike and is_possible and not _is_something_else(series, states)


def _allowance(left: Series, states: list[Game], opening: list[int]) -> int:
    """The game's own number of guesses, unless the numbers in its opening confirm the rules'."""
    rules, own = states[0].rules, states[0].rules.guesses
    is_confirmed = opening.count(rules.guesses) > (rules.guesses == rules.length)
    if left.numbers:
        _, turn, value = left.numbers[0]
        own = value + spent(states[turn])
        return own if opening.count(own) > (turn == 0) or not is_confirmed else rules.guesses
    if spent(states[-1]) > own and not is_confirmed:
        return min((number for number in opening if spent(states[-1]) <= number < 100), default=own)
    return own


def _check_counts(report: Report, counts: Series, states: list[Game]) -> None:
    wrong = {turn: said for turn, said in counts.values.items() if said != states[turn].count}
    if 0 in wrong and wrong == counts.values:
        report.notes.append(Note("list", wrong[0]))
    for turn, (before, after) in enumerate(pairwise(states), 1):
        if turn in wrong:
            report.faults.append(Fault("count", turn, before, wrong[turn], after.count))
    changed = [turn for _, turn, said in counts.numbers if said != counts.values[turn]]
    report.notes += [Note("recount", turn) for turn in changed[:1]]


def _check_left(
    report: Report, left: Series, states: list[Game], allowance: int, repeats: list[Guess]
) -> None:
    """Follow the guesses left as far as the first that is wrong."""
    for at, turn, said in left.numbers:
        expected, recent = allowance - spent(states[turn]), [r for r in repeats if r.at <= at]
        if said == expected:
            repeats = repeats[len(recent) :]
        elif recent and said == expected - len(recent):
            letter = recent[0].letter
            report.faults.append(Fault("repeat", turn, states[turn], said, expected, letter))
            return
        elif said != left.values[turn]:
            report.notes.append(Note("unsteady", turn))
            return
        elif turn:
            costs = tuple(c for c in COSTS if left.steps(states, (c,)) == len(left.values) - 1 > 0)
            costs = () if states[0].rules.cost in costs else costs
            report.faults.append(Fault("left", turn, states[turn - 1], said, expected, "", costs))
            return
    report.notes += [Note("repeat", repeat.letter) for repeat in repeats[:1]]
