"""Play some letters against a program, and follow its answers with the engine's own families."""

from typing import NamedTuple

from engine.game import Game, new_game
from engine.index import BLANK
from engine.rules import Rules
from marker import screen
from marker.console import Console, ProgramRun
from marker.dictionary import LETTERS, WORDS
from marker.driver import Driver


class PlayedTurn(NamedTuple):
    """One guess, and the program's response to it."""

    letter: str
    text: str  # all that it printed before it asked for the next letter
    answers: int  # how many had been typed by the end of that
    before: Game
    shown: str  # the pattern that it printed, or "" if it printed none
    after: Game | None  # None if the pattern is impossible, or is not known

    @property
    def is_impossible(self) -> bool:
        """Whether the pattern fits no word, together with the earlier answers."""
        return bool(self.shown) and not self.after

    @property
    def is_smaller(self) -> bool:
        """Whether it kept a family that is not among the largest."""
        largest = max(self.before.families(self.letter).values())
        return self.after is not None and self.after.count < largest


class Played(NamedTuple):
    """A game against the program, with the turns whose patterns could be read."""

    run: ProgramRun
    turns: list[PlayedTurn]
    texts: list[str]  # what was printed after each letter that it took, followed or not
    has_ended: bool  # with the last of those letters

    @property
    def last(self) -> Game | None:
        """The position at the end, if the game could be followed that far."""
        is_followed = self.turns and len(self.turns) == len(self.texts)
        return self.turns[-1].after if is_followed else None


async def play(console: Console, driver: Driver, letters: str, ties: str = "fewest") -> Played:
    """Type some letters, and read the answers until the game ends."""
    run, step = await console.run(driver.launch, driver.answers(letters)), 1 + len(driver.between)
    game: Game | None = new_game(WORDS, Rules(driver.length, len(WORDS.alphabet), "miss", ties))
    turns: list[PlayedTurn] = []
    texts: list[str] = []
    for letter, i in zip(letters, range(len(driver.opening), len(run.answers), step), strict=False):
        following = range(i + 1, i + 1 + step)
        texts.append("".join(run.screens[following.start : following.stop]))
        if game and game.status == "playing":
            turns.append(
                _turn(driver, game, letter, texts[-1], min(following[-1], len(run.answers)))
            )
            game = turns[-1].after
        if not all(driver.is_playing_at(run, j) for j in following):
            return Played(run, turns, texts, has_ended=True)
    return Played(run, turns, texts, has_ended=False)


def has_failed(driver: Driver, played: Played) -> bool:
    """Whether the program crashed or hung during the game, not on spare letters after it."""
    return played.run.has_failed and len(played.run.answers) <= driver.typed(len(played.texts))


def words_in(text: str, length: int) -> list[str]:
    """The dictionary's words of one length that are in a text, even if they are spaced out."""
    listed = WORDS.index(length).words
    return [row.pattern for row in screen.rows(text, length, LETTERS, "_") if row.pattern in listed]


def _turn(driver: Driver, game: Game, letter: str, text: str, answers: int) -> PlayedTurn:
    """Parse one turn. Its pattern is the last one printed that some candidate could show."""
    families = game.families(letter)
    allowed = {BLANK, letter, *game.guessed}
    rows = screen.rows(text, driver.length, LETTERS, driver.blank)
    found = [row.pattern for row in rows if allowed.issuperset(row.pattern)]
    for _ in range(min(driver.decoys, found.count(BLANK * driver.length))):
        found.remove(BLANK * driver.length)
    possible = [pattern for pattern in found if pattern in families]
    with_blanks = [pattern for pattern in found if BLANK in pattern]
    shown = (possible or with_blanks or [""])[-1]
    answer = shown or (next(iter(families)) if len(families) == 1 else "")
    after = game.answered(letter, answer) if answer in families else None
    return PlayedTurn(letter, text, answers, game, shown, after)
