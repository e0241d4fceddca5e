"""The step about playing a second game: `again`."""

from marker.answers import answers_to, offered
from marker.console import ProgramRun
from marker.dictionary import SCRIPTS
from marker.driver import Driver, Question, Route, probe, resume
from marker.finding import Finding, failed, passed, unknown
from marker.games import Played
from marker.opening import other_seeds
from marker.steps.choices import fault_in
from marker.steps.exam import Exam
from marker.steps.second_game import fault_in_second_game

NARROWING = SCRIPTS[1][:3]  # letters that leave few words, without the sure hit
DEEPEST_EXIT = 2  # menus or pauses between the end of a game and the end of the program


async def again(exam: Exam) -> Finding:
    """Check that after a loss and after a win, one answer starts a fresh game and another stops."""
    finding = await _after_a_loss(exam, exam.driver)
    if finding.key == "why.again.unsure" and exam.driver.length_at is None:
        # It may have picked, at random, a second length that our dictionary cannot test.
        for launch in other_seeds(exam.driver.launch):
            if driver := await probe(exam.console, exam.driver._replace(launch=launch)):
                finding = await _after_a_loss(exam, driver)
                if finding.verdict != "unknown":
                    break
    if finding.verdict == "fail":
        return finding
    won = await exam.win()
    if not won or not won.has_ended or won.has_broken_down:
        return unknown("why.again.half") if finding.verdict == "pass" else finding
    # If the length is left to chance, the game after a win may have one that cannot be followed.
    is_left_to_chance = exam.driver.length_at is None and finding.verdict == "pass"
    scripts = () if is_left_to_chance else SCRIPTS[:1]
    after_a_win = await _after(exam, exam.driver, won, scripts)
    cannot_be_lost = not (await exam.lose(NARROWING)).has_ended
    return after_a_win if after_a_win.verdict != "pass" or cannot_be_lost else finding


async def _after_a_loss(exam: Exam, driver: Driver) -> Finding:
    lost = await exam.lose(NARROWING, driver)
    if not lost.has_ended or lost.has_broken_down:
        return unknown("why.hidden", lost.run)
    return await _after(exam, driver, lost, scripts=SCRIPTS[:3])


async def _after(exam: Exam, driver: Driver, first: Played, scripts: tuple[str, ...]) -> Finding:
    """Judge what follows one finished game. The second game is tried with each of `scripts`."""
    typed = first.run.answers[: first.answers]
    run = await exam.console.run(driver.launch, typed)
    if run.ending != "waiting":
        return failed("why.no.again", run)
    if driver.is_playing_at(run, len(typed)):
        return failed("why.again.forced", run)

    run, outcomes = await _question_after(exam, driver, run)
    for after in outcomes.values():
        if after.has_failed:
            return exam.breakdown(after)
    routes: dict[str, Route] = {}
    plays_again: dict[str, bool] = {}
    for answer, after in outcomes.items():
        same = next(each for each in outcomes if _place(outcomes[each]) == _place(after))
        if same == answer:
            routes[answer] = await resume(exam.console, driver, after.answers)
            plays_again[answer] = not await _can_stop(exam, driver, after, DEEPEST_EXIT)
        else:
            routes[answer], plays_again[answer] = routes[same], plays_again[same]
    starting = sorted(
        (each for each in routes if routes[each].driver), key=lambda each: not plays_again[each]
    )
    if not starting:
        return _no_second_game(exam, run, routes)

    route = routes[starting[0]]
    after_yes = outcomes[starting[0]]
    if scripts and (fault := await fault_in_second_game(exam, driver, route, after_yes, scripts)):
        return fault
    is_asked = driver.opening_question(run, len(run.answers)) is None  # and is not just the opening
    match fault_in(run.screens[-1], plays_again):
        case "doubtful", answer:
            return unknown("why.choice.unsure", outcomes[answer], typed=answer)
        case _, _ if is_asked and len(plays_again) == 1:
            return unknown("why.again.unsure", run)  # no other answer was found that it accepts
        case _, answer if is_asked:
            return failed("why.again.ignored", outcomes[answer], typed=answer)
        case _, answer:
            return failed("why.again.forced", run)
    return passed("why.again", route.run)


async def _question_after(
    exam: Exam, driver: Driver, run: ProgramRun
) -> tuple[ProgramRun, dict[str, ProgramRun]]:
    """The first real question after a game, and the run that each answer it accepts leads to."""
    for _ in range(DEEPEST_EXIT):
        outcomes = await _outcomes(exam, driver, run)
        after = outcomes.get("") or next(iter(outcomes.values()), None)
        is_pause = after and {_place(each) for each in outcomes.values()} == {_place(after)}
        if not after or not is_pause or not _is_a_menu(driver, after):
            return run, outcomes
        if not await _can_stop(exam, driver, after, DEEPEST_EXIT):
            return run, outcomes
        run = after
    return run, await _outcomes(exam, driver, run)


async def _outcomes(exam: Exam, driver: Driver, run: ProgramRun) -> dict[str, ProgramRun]:
    """The run after each answer to a run's last question, without those that it refuses."""
    i = len(run.answers)
    known = driver.opening_question(run, i)
    usual = [] if known is None else [driver.opening[known]]
    choices, outcomes = offered(run.screens[i]), dict[str, ProgramRun]()
    for answer in dict.fromkeys([*usual, *answers_to(exam.console, run, i), ""]):
        places = {_place(outcomes[each]) for each in choices if each in outcomes}
        if len(places) > 1 and answer not in choices:
            break  # the choices that it offers work, so no other answer matters
        after = await exam.console.run(driver.launch, (*run.answers, answer))
        is_refused = _is_same_question(run, after) and not _is_new_game(driver, after, known)
        # A crash counts only if the answer is one that the question itself asks for.
        is_asked_for = answer in (*usual, *choices)
        if not is_refused and (is_asked_for or not after.has_failed):
            outcomes[answer] = after
    return outcomes


def _is_same_question(run: ProgramRun, after: ProgramRun) -> bool:
    """Whether one more answer has led back to a run's last question."""
    i = len(run.answers)
    return bool(after.call_site(i + 1)) and Question.at(run, i).is_same(Question.at(after, i + 1))


def _is_new_game(driver: Driver, run: ProgramRun, before: int | None) -> bool:
    """Whether a run has gone on to a game or its opening, perhaps by recursion."""
    i = len(run.answers)
    return driver.is_playing_at(run, i) or driver.opening_question(run, i) not in (None, before)


def _place(run: ProgramRun) -> object:
    """Where a run has got to."""
    return Question.at(run, len(run.answers)) if run.ending == "waiting" else run.ending


def _is_a_menu(driver: Driver, run: ProgramRun) -> bool:
    """Whether a run's last question is for something other than a letter, a length or guesses."""
    i = len(run.answers)
    if run.ending != "waiting" or driver.is_playing_at(run, i):
        return False
    return driver.opening_question(run, i) in (None, *driver.other_questions)


async def _can_stop(exam: Exam, driver: Driver, run: ProgramRun, depth: int) -> bool:
    """Whether a program has ended, or can be ended from the menu that it is at."""
    if run.ending == "ended":
        return True
    if not depth or not _is_a_menu(driver, run):
        return False
    outcomes = {_place(each): each for each in (await _outcomes(exam, driver, run)).values()}
    return any([await _can_stop(exam, driver, each, depth - 1) for each in outcomes.values()])


def _no_second_game(exam: Exam, run: ProgramRun, routes: dict[str, Route]) -> Finding:
    """The finding when a question follows the first game, but no answer has led to a second."""
    if broken := [route.run for route in routes.values() if route.run.has_failed and route.asked]:
        return exam.breakdown(broken[0])
    if not routes or any(route.run.ending == "waiting" for route in routes.values()):
        return unknown("why.again.unsure", run)
    return failed("why.again.broken", next(iter(routes.values())).run)
