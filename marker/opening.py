"""Find, by trial, the answers that start a program's game, and the way that it draws its board.

A game has started once typing the letter that is in every word makes a pattern show that letter.
"""

from itertools import combinations

from engine.index import BLANK
from marker.answers import answers_to
from marker.board import Board, boards_for
from marker.console import Console, Launch, ProgramRun
from marker.dictionary import ENDING, MISSES, SCRIPTS, SURE_HIT
from marker.driver import PROBE, Driver, Question, first_length, learn_turns, probe
from marker.games import words_in

LENGTH = "5"
# No source holds these: a length, a number of guesses or both, a plain Enter, and a file.
FIRST_ANSWERS, LAST_ANSWERS = (LENGTH,), ("", "10", "5 9", "dictionary.txt")
MOST_QUESTIONS = 20  # that are explored
SEEDS = 20  # for a program that picks the word length at random
PROOF = (PROBE, *SCRIPTS[1:3], MISSES[0] + SURE_HIT + ENDING[0])  # games on which a board is tried


async def search(console: Console, launch: Launch) -> Driver | None:
    """Try answers to each new question in turn, going deeper whenever one leads on."""
    seen: list[Question] = []

    async def from_here(opening: tuple[str, ...]) -> Driver | None:
        run = await console.run(launch, (*opening, *PROBE))
        if not run.call_site(len(opening)) or len(seen) >= MOST_QUESTIONS:
            return None
        question = Question.at(run, len(opening))
        if any(each.is_same(question) for each in seen):
            return None
        seen.append(question)
        if driver := await driver_for(console, launch, opening):
            return driver
        answers = [*FIRST_ANSWERS, *answers_to(console, run, len(opening)), *LAST_ANSWERS]
        for answer in dict.fromkeys(answers):
            if driver := await from_here((*opening, answer)):
                return driver
        return None

    driver = await from_here(())
    return await _without_refused_answers(console, driver) if driver else None


async def driver_for(console: Console, launch: Launch, opening: tuple[str, ...]) -> Driver | None:
    """A driver, if these answers start a game whose board the marker can be shown to read."""
    run = await console.run(launch, (*opening, *PROBE))
    boards = boards_for(await _first_reply(console, launch, run, len(opening)))
    if driver := await _proved(console, launch, opening, boards):
        return driver
    if not _may_take_letters(run, len(opening)):
        return None
    for other in await _other_launches(console, launch, opening):
        again = await console.run(other, (*opening, *PROBE))
        boards = boards_for(await _first_reply(console, other, again, len(opening)))
        if driver := await _proved(console, other, opening, boards):
            return driver
    # Some programs show no pattern on the first turns.
    replies = enumerate(run.screens[len(opening) + 2 :], 2)
    boards = next(filter(None, (boards_for(text, PROBE[:n]) for n, text in replies)), [])
    return await _proved(console, launch, opening, boards)


def other_seeds(launch: Launch) -> list[Launch]:
    """Copies of the launch with different random seeds."""
    return [launch._replace(seed=launch.seed + more) for more in range(1, SEEDS)]


def _may_take_letters(run: ProgramRun, i: int) -> bool:
    """Whether question i is asked again and again, and is not just refusing every letter alike."""
    is_repeated = any(one <= other for one, other in combinations(run.call_sites[i : i + 4], 2))
    return is_repeated and len(set(run.screens[i + 1 :])) > 1


async def _other_launches(
    console: Console, launch: Launch, opening: tuple[str, ...]
) -> list[Launch]:
    """A program may need a dictionary in capitals, or have drawn a length that we cannot play."""
    seeds = [launch, *other_seeds(launch)]
    screens = {(await console.run(each, (*opening, *PROBE))).screens for each in seeds[:3]}
    launches = seeds if len(screens) > 1 else [launch]
    return [each._replace(capitals=upper) for each in launches for upper in (False, True)][1:]


async def _first_reply(console: Console, launch: Launch, run: ProgramRun, i: int) -> str:
    """What is printed after answer i. A pattern may come only after a pause or two."""
    text = "".join(run.screens[i + 1 : i + 4])
    if i and run.call_site(i + 1) == run.call_site(i - 1):  # that one is asked on every turn
        answered = await console.run(launch, (*run.answers[: i + 1], run.answers[i - 1]))
        text += answered.screens[-1]
    return text


async def _proved(
    console: Console, launch: Launch, opening: tuple[str, ...], boards: list[Board]
) -> Driver | None:
    """A driver with the board that reads the most, unless none of them is shown to be right.

    The right one reads a fair share of the turns, and shows no letter before it is guessed. It
    reads three different patterns that fit the words, or two if one is all blanks, as no list of
    tried letters is.
    """
    if not boards:
        return None
    run = await console.run(launch, (*opening, *PROBE))
    questions = tuple(Question.at(run, i) for i in range(len(opening)))
    driver = await learn_turns(console, Driver(launch, opening, boards[0], questions=questions))
    start = len(driver.opening)
    runs = [await console.run(driver.launch, (*driver.opening, *letters)) for letters in PROOF]
    hit, miss = runs[0], await console.run(driver.launch, (*driver.opening, *MISSES))
    replies = [
        (text, letters[:n])
        for letters, run in zip(PROOF, runs, strict=True)
        for n, text in enumerate(run.screens[start + 1 :], 1)
    ]
    proved = []
    for board in boards:
        length = first_length(board, hit, start)
        if not length or any(map(board.length_in, miss.screens)):  # as the head on a gallows is
            continue
        read = [board.fitting(text, guessed, length) for text, guessed in replies]
        patterns = set[str]().union(*read)
        is_chance = 4 * sum(bool(board.rows(text, length)) for text, _ in replies) < len(replies)
        if is_chance or len(patterns) < (2 if BLANK * length in patterns else 3):
            continue
        if not any(pattern[1:-1].strip(BLANK) for pattern in patterns):
            continue  # a letter has to be read between two cells, or these may be parts of a row
        # A board can be one cell out. The length that was typed, or a word that is named, says so.
        agrees = str(length) in driver.opening or bool(words_in("".join(miss.screens), length))
        decoys = board.rows(hit.screens[start + 1], length).count(BLANK * length)
        merit = agrees, sum(map(bool, read)), len(patterns)
        proved.append((merit, driver._replace(board=board, length=length, decoys=decoys)))
    return max(proved, key=lambda pair: pair[0])[1] if proved else None


async def _without_refused_answers(console: Console, driver: Driver) -> Driver:
    """The driver without the opening answers that the program rejected."""
    for i in reversed(range(len(driver.opening))):
        opening = driver.opening[:i] + driver.opening[i + 1 :]
        run = await console.run(driver.launch, (*opening, *PROBE))
        if driver.is_playing_at(run, len(opening)):
            questions = tuple(Question.at(run, j) for j in range(len(opening)))
            shorter = driver._replace(opening=opening, questions=questions)
            driver = await probe(console, shorter) or driver
    return driver
