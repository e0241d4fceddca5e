"""Play some letters against a program, and follow its answers with the engine's own families."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from engine.game import Game, new_game
from engine.index import BLANK
from engine.rules import Rules
from marker import screen
from marker.console import Console, ProgramRun
from marker.dictionary import LETTERS, MISSES, WORDS
from marker.driver import Driver, Question
from marker.judge import Judgement, judge


class Reply(NamedTuple):
    """What a program printed after one letter."""

    letter: str
    text: str
    answers: int  # how many had been typed by then
    is_last: bool  # the game ended with it


class PlayedTurn(NamedTuple):
    """One guess, and how the program's reply to it was read."""

    reply: Reply
    before: Game
    shown: str  # the pattern that it printed, or "" if none was found
    after: Game | None  # None if the pattern is impossible, or is not known
    is_sure: bool  # the pattern is drawn just as the marker has proved that it can read it

    @property
    def judgement(self) -> Judgement | None:
        """What the judge says of the pattern, or None if there is any doubt about reading it."""
        return judge(self.before, self.reply.letter, self.shown) if self.is_sure else None


class Played(NamedTuple):
    """A game against the program."""

    driver: Driver
    run: ProgramRun
    replies: list[Reply]  # one for each letter that it took
    turns: list[PlayedTurn]  # as far as the replies could be followed

    @property
    def has_ended(self) -> bool:
        """Whether the game was over after its last reply."""
        return bool(self.replies) and self.replies[-1].is_last

    @property
    def has_broken_down(self) -> bool:
        """Whether the program crashed or hung during the game, not on spare letters after it."""
        return self.run.has_failed and len(self.run.answers) <= self.answers

    @property
    def answers(self) -> int:
        """How many answers had been typed by the last reply."""
        return self.replies[-1].answers if self.replies else len(self.run.answers)

    @property
    def last(self) -> Game | None:
        """The position at the end, if the game could be followed that far."""
        is_followed = self.turns and len(self.turns) == len(self.replies)
        return self.turns[-1].after if is_followed else None

    @property
    def open_turns(self) -> list[PlayedTurn]:
        """The turns after which the game went on, so that there was a board to show."""
        going_on = (turn for turn in self.turns if not turn.reply.is_last)
        return [turn for turn in going_on if turn.after and turn.after.status == "playing"]


@cache
def start_of(length: int, ties: str = "fewest") -> Game:
    """A game on the marker's dictionary that cannot be lost."""
    return new_game(WORDS, Rules(length, len(WORDS.alphabet), "miss", ties))


@lru_cache(maxsize=2048)  # every program is played through much the same positions
def outcomes(game: Game, letter: str) -> dict[str, Game]:
    """The position after each pattern that a letter could show. Our own host's choice is first."""
    return {pattern: game.answered(letter, pattern) for pattern in game.families(letter)}


def expected(game: Game, letter: str) -> Game:
    """The position after a letter, if a program keeps the family that our own host would."""
    return next(iter(outcomes(game, letter).values()))


async def play(console: Console, driver: Driver, letters: str, ties: str = "fewest") -> Played:
    """Type some letters, and read the replies until the game ends."""
    run = await console.run(driver.launch, (*driver.opening, *letters))
    replies: list[Reply] = []
    for answers in range(len(driver.opening) + 1, len(run.answers) + 1):
        if await _is_a_new_way_to_ask(console, driver, run, answers):
            driver = driver.with_letter_question(run, answers)
        is_last = not driver.is_playing_at(run, answers) or _has_restarted(driver, run, answers)
        replies.append(Reply(run.answers[answers - 1], run.screens[answers], answers, is_last))
        if is_last:
            break
    turns = _follow(driver, start_of(driver.length, ties), replies)
    return Played(driver, run, replies, _without_guesswork(turns))


def words_in(text: str, length: int) -> list[str]:
    """The dictionary's words of one length that are in a text, even if they are spaced out."""
    letter, gap = f"[{LETTERS}]", r"[^a-z\n]{0,4}"
    word = rf"{letter}({gap})(?:{letter}\2){{{length - 2}}}{letter}"  # with one gap throughout
    spaced = re.findall(f"(?<![a-z])(?=({word})(?![a-z]))", screen.normalise(text))
    found = (re.sub("[^a-z]", "", each) for each, _ in spaced)
    return [word for word in found if word in WORDS.index(length).words]


async def _is_a_new_way_to_ask(console: Console, driver: Driver, run: ProgramRun, i: int) -> bool:
    """Whether question i is new, and takes a guess in the same game, as a second stage of it may.

    It does if the words' own letters get other answers than misses do, or an old letter is refused.
    """
    is_known = driver.is_playing_at(run, i) or driver.opening_question(run, i) is not None
    if is_known or not run.call_site(i) or _has_named_its_word(driver, run, i):
        return False
    missing = await _shown_after(console, driver, run, i, MISSES)
    if not missing[0]:
        return False
    named = "".join(word for word in missing[-1] if BLANK not in word)
    hitting = await _shown_after(console, driver, run, i, named + LETTERS)
    if hitting != missing:
        return bool(hitting[0])
    repeating = await console.run(driver.launch, (*run.answers[:i], run.answers[i - 1]))
    return not _shown_in(repeating.screens[-1], driver)


async def _shown_after(
    console: Console, driver: Driver, run: ProgramRun, i: int, letters: str
) -> list[list[str]]:
    """What each reply shows, when question i gets new letters for as long as it is asked."""
    start = max((n + 1 for n in range(i) if not driver.is_playing_at(run, n)), default=0)
    tried = run.answers[start:i]
    new = [letter for letter in dict.fromkeys(letters) if letter not in tried]
    after, end = await console.run(driver.launch, (*run.answers[:i], *new)), i + 1
    while after.call_site(end) and Question.at(run, i).is_same(Question.at(after, end)):
        end += 1
    return [_shown_in(text, driver) for text in after.screens[i + 1 : end + 1]] or [[]]


def _shown_in(text: str, driver: Driver) -> list[str]:
    """The patterns and the words in a text."""
    return [*driver.board.rows(text, driver.length), *words_in(text, driver.length)]


def _has_named_its_word(driver: Driver, run: ProgramRun, i: int) -> bool:
    """Whether screen i has a word, and the one before it has none."""
    now, before = (words_in(run.screens[n], driver.length) for n in (i, i - 1))
    return bool(now) and not before


def _has_restarted(driver: Driver, run: ProgramRun, i: int) -> bool:
    """Whether a program has named its word and drawn a blank board, with no question between."""
    if run.answers[i - 1] not in MISSES or not _has_named_its_word(driver, run, i):
        return False
    is_blank = driver.board.rows(run.screens[i], driver.length)[-1:] == (BLANK * driver.length,)
    return is_blank and i > len(driver.opening) + 1


def _follow(driver: Driver, game: Game, replies: list[Reply]) -> list[PlayedTurn]:
    """Read some replies. Of several ways to read one, take the kindest to the program."""
    if not replies or BLANK not in game.pattern:
        return []
    paths = [
        [turn, *(_follow(driver, turn.after, replies[1:]) if turn.after else [])]
        for turn in readings(driver, game, replies[0])
    ]
    return paths[0] if len(paths) == 1 else max(paths, key=_merit)


def _merit(path: list[PlayedTurn]) -> tuple[int, int, int]:
    impossible = sum(turn.after is None for turn in path)
    return -impossible, len(path), -sum(turn.judgement == "smaller" for turn in path)


def readings(driver: Driver, game: Game, reply: Reply) -> Iterator[PlayedTurn]:
    """The ways to read one reply, beginning with the pattern that was printed last."""
    letter, families = reply.letter, outcomes(game, reply.letter)

    allowed = {BLANK, letter, *game.guessed}

    def patterns(found: tuple[str, ...]) -> list[str]:
        rows = [row for row in found if allowed.issuperset(row)]
        # At the end of a game it may print the old board, or already the next game's.
        return [row for row in reversed(rows) if letter in row or not reply.is_last]

    exact = patterns(driver.board.rows(reply.text, driver.length))
    for _ in range(min(driver.decoys, exact.count(BLANK * driver.length))):
        exact.remove(BLANK * driver.length)
    possible = [row for row in exact if row in families]
    is_sure = bool(possible)
    if not possible:
        loose = patterns(driver.board.loose_rows(reply.text, driver.length))
        possible = [row for row in loose if row in families and (not exact or row.strip(BLANK))]
    for row in dict.fromkeys(possible):
        yield PlayedTurn(reply, game, row, families[row], is_sure)
    if is_sure:
        return
    if not possible and (wrong := [row for row in exact if BLANK in row]):
        yield PlayedTurn(reply, game, wrong[0], None, is_sure=True)
        return
    # It may have kept any family, and a later pattern will tell which. A loose row does not settle
    # it, since that may be the top of a gallows.
    for pattern, after in families.items():
        if pattern not in possible:
            yield PlayedTurn(reply, game, "", after, is_sure=False)


def _without_guesswork(turns: list[PlayedTurn]) -> list[PlayedTurn]:
    """The turns, cut at the first one whose family no pattern has confirmed."""
    confirmed = max((i + 1 for i, turn in enumerate(turns) if turn.shown), default=0)
    for i, turn in enumerate(turns[confirmed:], confirmed):
        if turn.after and turn.after.count < turn.before.count:
            return [*turns[:i], turn._replace(after=None)]
    return turns
