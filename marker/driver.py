"""How to play one program: the answers that start its game, and the questions that it then asks.

A question is known by its *call site*, the program's lines that were running when it was asked.
"""

import re
from typing import NamedTuple

from marker import screen
from marker.answers import answers_to
from marker.board import Board
from marker.console import CallSite, Console, Launch, ProgramRun
from marker.dictionary import MISSES, SCRIPTS, SURE_HIT

PROBE = SCRIPTS[0]  # the letters of a first game. It begins with the sure hit
MOST_PAUSES = 3  # questions between one letter and the next
MOST_DETOURS = 4  # questions on the way to a game, besides the usual ones


class Question(NamedTuple):
    """One place where a program asks for input."""

    call_site: CallSite
    prompt: str  # its words, without the numbers and lone letters that may change

    @staticmethod
    def at(run: ProgramRun, i: int) -> "Question":
        """Question i of a run."""
        words = re.findall(r"[^\W\d_]{2,}", screen.last_line(run.screens[i]))
        return Question(run.call_site(i), "".join(words)[-24:])

    def is_same(self, other: "Question") -> bool:
        """Whether another question is this one again, in the same words."""
        return self.call_site <= other.call_site and self.prompt == other.prompt

    def likeness(self, other: "Question") -> int:
        """0 if they differ, and 3 if both their words and their call sites agree."""
        has_same_words = self.prompt == other.prompt
        if self.call_site <= other.call_site:  # recursion adds lines
            return 2 + has_same_words
        return has_same_words and len(self.prompt) > 3  # a shorter one could be any question's


class Driver(NamedTuple):
    """What has been learned about playing one program."""

    launch: Launch
    opening: tuple[str, ...]  # the answers that come before the first letter
    board: Board
    length: int = 0
    decoys: int = 0  # blank rows that it prints on every turn, which are no pattern
    questions: tuple[Question, ...] = ()  # the one that each opening answer is given to
    letter_questions: tuple[Question, ...] = ()
    length_at: int | None = None  # which of the opening answers is the length, if any
    guesses_at: int | None = None
    other_length: str = ""  # a second answer that is known to work
    other_guesses: str = ""

    @property
    def guesses(self) -> int | None:
        """The number of guesses in the opening answers, if the program asks for one."""
        return None if self.guesses_at is None else int(self.opening[self.guesses_at])

    @property
    def other_questions(self) -> list[int]:
        """The indexes of the opening answers that are neither the length nor the guesses."""
        return [i for i in range(len(self.opening)) if i not in (self.length_at, self.guesses_at)]

    def with_answer(self, i: int, answer: str) -> "Driver":
        """A copy of the driver, with another answer to opening question i."""
        return self._replace(opening=(*self.opening[:i], answer, *self.opening[i + 1 :]))

    def with_reply(self, call_site: CallSite, answer: str) -> "Driver":
        """A copy of the driver, whose runner always gives this answer at this call site."""
        replies = dict(self.launch.replies) | {tuple(sorted(call_site)): answer}
        return self._replace(launch=self.launch._replace(replies=tuple(replies.items())))

    def with_letter_question(self, run: ProgramRun, i: int) -> "Driver":
        """A copy of the driver, which knows that question i of a run asks for a letter."""
        return self._replace(letter_questions=(*self.letter_questions, Question.at(run, i)))

    def opening_question(self, run: ProgramRun, i: int) -> int | None:
        """Which of the opening questions is asked as question i of a run, if any."""
        likeness = [known.likeness(Question.at(run, i)) for known in self.questions]
        return likeness.index(max(likeness)) if any(likeness) else None

    def is_playing_at(self, run: ProgramRun, i: int) -> bool:
        """Whether question i of a run asks for a letter."""
        if not run.call_site(i):
            return False
        if any(known.call_site <= run.call_site(i) for known in self.letter_questions):
            return True
        asked = Question.at(run, i)
        is_alike = any(known.likeness(asked) for known in self.letter_questions)
        return is_alike and not any(known.likeness(asked) for known in self.questions)


class Route(NamedTuple):
    """Where some answers lead, when every question after them is answered as usual."""

    run: ProgramRun
    asked: list[int | None]  # each of those questions, as an index of the opening if it is one
    driver: Driver | None  # for the game that is reached, if one is


async def probe(console: Console, driver: Driver) -> Driver | None:
    """The driver with the length of the word, if its answers start a game that can be read."""
    run, start = await console.run(driver.launch, (*driver.opening, *PROBE)), len(driver.opening)
    if not (length := first_length(driver.board, run, start)):
        return None
    driver = driver._replace(length=length)
    return driver if driver.is_playing_at(run, start) else await learn_turns(console, driver)


def first_length(board: Board, run: ProgramRun, start: int) -> int | None:
    """The length of the first pattern in a run of `PROBE`. Some programs are slow to show one."""
    replies = enumerate(run.screens[start + 1 :], 1)
    return next(filter(None, (board.length_in(text, PROBE[:n]) for n, text in replies)), None)


async def resume(
    console: Console, driver: Driver, typed: tuple[str, ...], other: str = ""
) -> Route:
    """Go on from some answers to a game. A question that is new gets the answer `other`."""
    run, asked = await console.run(driver.launch, typed), list[int | None]()
    while run.call_site(len(typed)) and len(asked) < len(driver.opening) + MOST_DETOURS:
        if driver.is_playing_at(run, len(typed)):
            run = await console.run(driver.launch, typed)
            return Route(run, asked, driver._replace(opening=typed))
        i = driver.opening_question(run, len(typed))
        # A game that is called from another line asks for its letters at another call site.
        if i is None and (found := await probe(console, driver._replace(opening=typed))):
            return Route(await console.run(driver.launch, typed), asked, found)
        asked.append(i)
        answer, *later = (other,) if i is None else driver.opening[i:]
        typed = (*typed, answer)
        if run.answers[: len(typed)] != typed:  # typing the usual later answers too saves runs
            run = await console.run(driver.launch, (*typed, *later))
    return Route(await console.run(driver.launch, typed), asked, None)


async def learn_turns(console: Console, driver: Driver) -> Driver:
    """The driver, knowing what is asked before the first letter, and after a miss and a hit."""
    first = await console.run(driver.launch, (*driver.opening, *PROBE))
    driver = driver.with_letter_question(first, len(driver.opening))
    for letters in MISSES[:1], SURE_HIT:
        driver = await learn_question_after(console, driver, tuple(letters))
    return driver


async def learn_question_after(console: Console, driver: Driver, typed: tuple[str, ...]) -> Driver:
    """The driver, knowing what is asked after some input that has not ended the game.

    That is a letter, perhaps at a new call site, or else a pause that has to be answered.
    """
    before = (*driver.opening, *typed)
    for _ in range(MOST_PAUSES):
        run = await console.run(driver.launch, before)
        if not run.call_site(len(before)) or driver.is_playing_at(run, len(before)):
            break
        reply = None
        if not await _takes_letters(console, driver, before):
            reply = await _way_past(console, driver, run)
        if reply is None:
            return driver.with_letter_question(run, len(before))
        driver = driver.with_reply(run.call_site(len(before)), reply)
        # A question that is asked on every turn is no part of the opening.
        while driver.questions and driver.questions[-1].call_site == run.call_site(len(before)):
            driver = driver._replace(opening=driver.opening[:-1], questions=driver.questions[:-1])
        before = (*driver.opening, *typed)
    return driver


async def _takes_letters(console: Console, driver: Driver, before: tuple[str, ...]) -> bool:
    """Whether the next question takes a guess: the letter shows, or it is remembered."""
    if SURE_HIT not in before[len(driver.opening) :]:
        hit = await console.run(driver.launch, (*before, SURE_HIT))
        if driver.board.length_in(hit.screens[-1]):
            return True
    first, second = MISSES[2], MISSES[3]
    runs = [await console.run(driver.launch, (*before, each, first)) for each in (first, second)]
    return runs[0].screens[-1] != runs[1].screens[-1]


async def _way_past(console: Console, driver: Driver, run: ProgramRun) -> str | None:
    """An answer to a run's last question that leads to the next letter, or at least leads on."""
    i, leading_on = len(run.answers), None
    for answer in "", *answers_to(console, run, i):
        after = await console.run(driver.launch, (*run.answers, answer))
        if driver.is_playing_at(after, i + 1):
            return answer
        if after.call_site(i + 1) and not run.call_site(i) <= after.call_site(i + 1):
            leading_on = answer if leading_on is None else leading_on
    return leading_on
