"""Follow a game that a person plays against a program, on any word list."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game import Game, new_game
from engine.index import BLANK
from engine.rules import Rules
from engine.words.word_list import WordList
from marker.console import ProgramRun
from marker.driver import Driver
from marker.games import Reply, readings
from marker.judge import Judgement


class FollowedTurn(NamedTuple):
    """One guess, and what the program made of it."""

    answer: int  # the index of the guess among the run's answers
    before: Game
    letter: str
    shown: str  # the pattern that the program printed, or "" if none was surely read
    judgement: Judgement | None


def follow(driver: Driver, run: ProgramRun, words: WordList, ties: str) -> Iterator[FollowedTurn]:
    """The turns of each game in a run, up to one after which its words are no longer known."""
    for guesses, typed_length in _games(driver, run, words.alphabet):
        length = typed_length or _length_drawn(driver, guesses[0], words)
        if length in words.lengths:
            start = new_game(words, Rules(length, len(words.alphabet), "miss", ties or "fewest"))
            yield from _turns(driver._replace(length=length), start, guesses, bool(ties))


def _games(driver: Driver, run: ProgramRun, alphabet: str) -> list[tuple[list[Reply], int]]:
    """For each game, the replies to its new letters, and the length that was typed or else 0."""
    pauses = [set(site) for site, _ in driver.launch.replies]
    games: list[tuple[list[Reply], int]] = []
    replies, length, was_refused = list[Reply](), 0, False
    for i, answer in enumerate(run.answers):
        letter, opening = answer.strip().lower(), driver.opening_question(run, i)
        if any(site <= run.call_site(i) for site in pauses):
            if replies:
                replies[-1] = replies[-1]._replace(text=f"{replies[-1].text}\n{run.screens[i + 1]}")
        elif driver.is_playing_at(run, i) or (was_refused and opening is None):
            was_refused = letter not in set(alphabet) - {reply.letter for reply in replies}
            if not was_refused:
                if not replies:  # a game begins, and its list is filled in as it goes on
                    games.append((replies, length))
                replies.append(Reply(letter, run.screens[i + 1], i + 1, is_last=False))
        else:
            if replies:
                replies[-1] = replies[-1]._replace(is_last=True)
            replies, was_refused = [], False
            if opening is not None and opening == driver.length_at and letter.isdecimal():
                length = int(letter[:9])
    return games


def _length_drawn(driver: Driver, first: Reply, words: WordList) -> int:
    """The length of the pattern in a game's first reply, or 0 if there is none."""
    board = driver.board._replace(letters=first.letter)
    drawn = (n for n in words.lengths if any(BLANK in row for row in board.rows(first.text, n)))
    return max(drawn, default=0)


def _turns(
    driver: Driver, game: Game, replies: list[Reply], minds_ties: bool
) -> Iterator[FollowedTurn]:
    for reply in replies:
        board = driver.board._replace(letters="".join(game.guessed) + reply.letter)
        turn = next(readings(driver._replace(board=board), game, reply))
        judgement = "right" if turn.judgement == "tie" and not minds_ties else turn.judgement
        shown = turn.shown if turn.is_sure else ""
        yield FollowedTurn(reply.answers - 1, game, reply.letter, shown, judgement)
        is_known = turn.is_sure or len(game.families(reply.letter)) == 1
        if not turn.after or not is_known or turn.after.status != "playing":
            return
        game = turn.after
