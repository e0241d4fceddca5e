"""Check the games in a program's output against this engine's.

>>> from engine import Rules, built_in, new_game
>>> game = new_game(built_in("nine"), Rules(4, 7))
>>> [report] = check(game, "e ---- 3\\no: _ _ _ _ (1 word)")
>>> report.letters, report.faults[0].kind
('eo', 'smaller')
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.errors import BadInput
from engine.game import Game, new_game
from engine.index import masked
from engine.rules import TIES
from engine.words.alphabets import DOTLESS_I
from marker import screen
from marker.judge import judge
from marker.transcript.ending import Word, revealed_word
from marker.transcript.games import Printout, split_games
from marker.transcript.guesses import corrected, patterns_after, read_guesses, split_repeats
from marker.transcript.numbers import check_numbers, series_in, spent
from marker.transcript.report import Fault, Note, Report, Turn

UNLIMITED = 10_000  # guesses: the patterns are judged before the game's allowance is known
NEED_NO_LIST = ("count", "left", "repeat", "over")  # the faults that stand if the lists differ


class UnreadableTurn(BadInput):
    """A line is not a letter and a pattern. The arguments are its number and its text."""


def check(start: Game, text: str, letters: Sequence[str] = ()) -> list[Report]:
    """A report on each game in a text. `letters` has the teacher's own guesses for each game.

    Raises `UnreadableTurn` for a line in the short form whose pattern has another length.
    """
    length, alphabet = start.rules.length, start.words.alphabet
    text = _without_comments(text, length)
    if DOTLESS_I in alphabet:
        text = text.replace("I", DOTLESS_I)
    games = split_games(start.words.as_keys(screen.normalise(text)), length, alphabet)
    given = [*letters, *[""] * len(games)]
    return [_check_game(start, game, own) for game, own in zip(games, given, strict=False)]


def _without_comments(text: str, length: int) -> str:
    """The text with each line that begins with # emptied, unless # is a board's blank there."""
    board = re.compile(rf"(?:[#\w] *){{{length}}}")
    lines = [line.strip() for line in text.splitlines()]
    lines = ["" if line[:1] == "#" and not board.fullmatch(line) else line for line in lines]
    short = [re.fullmatch(r"\w\W? +([\w-]*-[\w-]*)(?: +\d+)?", line) for line in lines]
    if 2 * sum(map(bool, short)) > sum(map(bool, lines)):
        for number, found in enumerate(short, 1):
            if found and len(found[1]) != length:
                raise UnreadableTurn(number, found[0])
    return "\n".join(lines)


def _check_game(start: Game, game: Printout, letters: str) -> Report:
    """Read one game's turns, and judge them as far as the first doubtful letter."""
    if not game.boards or len(game.boards[0].pattern) not in start.words.lengths:
        return Report(notes=[Note("unread")])
    rules = replace(start.rules, length=len(game.boards[0].pattern))
    guesses, echoes = read_guesses(game, start.words.alphabet, rules)
    turns, repeats = split_repeats(guesses)
    if letters:
        turns = split_repeats(corrected(game, turns, letters))[0]
    if not turns:
        return Report(notes=[Note("unread")])
    patterns = patterns_after(game, turns)
    report = Report([Turn(turn.letter, each) for turn, each in zip(turns, patterns, strict=True)])
    sure = next((number for number, turn in enumerate(turns) if not turn.is_sure), len(turns))
    report.notes += [Note("letter", sure + 1)] if sure < len(turns) else []
    report.notes += [Note("length", rules.length)] if rules != start.rules else []

    last = game.boards[-1]
    after = max([last.end, *(turn.at for turn in turns if echoes and turn.at < len(game.text))])
    word = revealed_word(game.text, after, last.pattern)
    states = _check_patterns(
        report, new_game(start.words, rules, start.host, start.seed), sure, word
    )
    if len(states) > 1:
        in_play = game._replace(text=game.text[: word.at]) if word and word.is_sure else game
        opening = game.text[: game.boards[0].start]
        found = series_in(in_play, turns, states, echoes)
        _check_end(report, states, check_numbers(report, found, states, repeats, opening), word)
    _withdraw_doubtful(report, echoes)
    return report


def _check_patterns(report: Report, start: Game, turns: int, word: Word | None) -> list[Game]:
    """Judge some turns, going on from the program's own answers. Returns the game after each."""
    game, states = start.with_guesses(UNLIMITED), [start]
    for number, (letter, shown, _, _) in enumerate(report.turns[:turns], 1):
        if game.status == "won":
            break
        spelled = {game.words.as_keys(family): family for family in game.families(letter)}
        expected = next(iter(spelled)) if game.host == "honest" else game.guess(letter).pattern
        implied = masked(word.text, (*game.guessed, letter)) if word else ""
        pattern = spelled.get(shown or implied, shown or implied)
        judgement = judge(game, letter, pattern)
        if not shown and judgement not in ("right", "tie"):  # the revealed word is no proof
            report.notes.append(Note("board", number))
            break
        if judgement != "right":
            ties = _tie_rules(game.answered(letter, pattern)) if judgement == "tie" else ()
            report.faults.append(Fault(judgement, number, game, pattern, expected, "", ties))
        if judgement == "impossible":
            break
        game, report.judged = game.answered(letter, pattern), number
        states.append(game.with_guesses(start.rules.guesses))
    return states


def _tie_rules(claimed: Game) -> tuple[str, ...]:
    """The tie rules under which the same guesses lead to the pattern of `claimed`."""

    def final_pattern(ties: str) -> str:
        game = replace(claimed.history[0], rules=replace(claimed.rules, ties=ties))
        for letter in claimed.guessed:
            game = game.guess(letter) if game.status == "playing" else game
        return game.pattern

    return tuple(ties for ties in TIES if final_pattern(ties) == claimed.pattern)


def _check_end(report: Report, states: list[Game], allowance: int, word: Word | None) -> None:
    """Check that the game ended on time, and that the revealed word is a candidate."""
    for turn, before in enumerate(states[: len(report.turns)], 1):
        if before.status == "won" or spent(before) >= allowance:
            report.faults.append(Fault("over", turn, before))
            return
    game, unjudged = states[-1], len(report.turns) - report.judged
    candidates = {game.words.as_keys(candidate) for candidate in game.candidates}
    if word and word.is_sure and word.text not in candidates and unjudged <= 1:
        report.faults.append(Fault("word", report.judged, states[-2], word.text, game.alibi))
    elif word and word.text in candidates and not unjudged:
        report.word = word.text
        if game.status != "won" and spent(game) < allowance:
            report.notes.append(Note("early", allowance - spent(game)))
    elif game.status != "won" and not (word and word.is_sure):
        report.notes.append(Note("word"))


def _withdraw_doubtful(report: Report, echoes: bool) -> None:
    """Take back whatever rests on a missing guess, a refused one, or another word list."""
    report.faults.sort(key=lambda fault: fault.turn)
    turn = next((fault.turn for fault in report.wrong if fault.kind != "word"), 0)
    if not echoes and turn > 1 and report.turns[turn - 1][1:] == report.turns[turn - 2][1:]:
        report.notes.insert(0, Note("letter", turn))  # nothing changed, as after a refusal
    for kind, value in report.notes:
        if kind in ("letter", "unsteady", "recount"):
            report.faults = [fault for fault in report.faults if fault.turn < int(value)]
            report.judged, report.word = min(report.judged, max(0, int(value) - 1)), ""
        elif kind == "list":
            report.faults = [fault for fault in report.faults if fault.kind in NEED_NO_LIST]
            report.judged, report.word = 0, ""
