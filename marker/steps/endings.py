"""The steps about how a game ends: `cost`, `reveal` and `win`."""

import re

from engine.game import Game
from engine.guessers import suggest
from marker import screen
from marker.dictionary import MISSES, SCRIPTS, SURE_HIT
from marker.finding import Finding, failed, failure_of, passed, unknown
from marker.games import Played, words_in
from marker.steps.exam import Exam

MOST_PLANS = 5  # for a win; each wrong guess about a tie takes another


async def cost(exam: Exam) -> Finding:
    """Check that guesses are charged by the teacher's rule, and that the game ends at zero."""
    driver, allowance = exam.driver, await exam.allowance()
    missing, hitting = await exam.play(MISSES), await exam.play(SURE_HIT + MISSES)
    if (asked := driver.guesses) and len(missing.texts) != asked:
        if missing.run in exam.failures:
            return unknown("why.hidden", missing.run)
        taken = min(len(missing.texts), asked + 1)
        key = "why.too.short" if taken < asked else "why.too.long"
        return failed(key, missing.run, driver.typed(min(taken, asked)), asked=asked, n=taken)
    if not allowance:
        return unknown("why.no.limit", missing.run)
    shown = hitting.run, driver.typed(len(hitting.texts))
    if allowance.cost != exam.cost:
        key = "why.cost.not.every" if exam.cost == "every" else "why.cost.not.miss"
        return failed(key, *shown, n=allowance.guesses)
    key = "why.cost.every" if exam.cost == "every" else "why.cost.miss"
    return passed(key, *shown, n=allowance.guesses)


async def reveal(exam: Exam) -> Finding:
    """Check that after a loss the program shows a word that fits all its answers."""
    losses = [await exam.play(script[: 2 + i % 3] + MISSES) for i, script in enumerate(SCRIPTS)]
    findings = [await _revealed(exam, played) for played in losses if played.has_ended]
    for verdict in "fail", "pass":
        for finding in findings:
            if finding and finding.verdict == verdict:
                return finding
    return unknown("why.no.loss")


async def win(exam: Exam) -> Finding:
    """Check that a finished word ends the game, even on the last guess."""
    won = await finished_word(exam, "")
    if not won or not won.last:
        return unknown("why.no.win")
    if not won.has_ended:
        return failed("why.goes.on", won.run, won.turns[-1].answers, word=won.last.pattern)
    if won.run in exam.failures:
        return failure_of(won.run)

    allowance = await exam.allowance()
    if allowance and allowance.cost:
        spent = len(won.texts) if allowance.cost == "every" else len(won.last.misses) + 1
        just = await finished_word(exam, MISSES[: max(0, allowance.guesses - spent)])
        if just and just.last and not await _ends_as_a_win(exam, just, won):
            return failed(
                "why.last.guess", just.run, just.turns[-1].answers, word=just.last.pattern
            )
    return passed("why.won", won.run, won.turns[-1].answers, word=won.last.pattern)


async def _revealed(exam: Exam, played: Played) -> Finding | None:
    """The finding on the word that one game ends with, or None if that game cannot tell."""
    run, last = played.run, played.last
    typed = min(exam.driver.typed(len(played.texts)), len(run.answers))
    shown = words_in("".join(played.texts[-1:]), exam.driver.length)
    if not last:  # a pattern was untrue, but the word must still fit the answers before it
        fits = played.turns[-1].before.candidates if played.turns else shown
        is_wrong = shown and not set(shown) & set(fits)
        return failed("why.wrong.word", run, typed, shown=shown[-1]) if is_wrong else None
    if last.status != "playing":
        return None
    if not shown and not await _is_out_of_guesses(exam, last):
        return None  # it has stopped in the middle of the game, which is no loss
    if not shown and run in exam.failures:
        return failure_of(run)
    shown = shown or words_in("".join(run.screens[typed:][:2]), exam.driver.length)  # after a pause
    if fitting := [word for word in shown if word in last.candidates]:
        return passed("why.word", run, typed, shown=fitting[-1])
    if shown:
        return failed("why.wrong.word", run, typed, shown=shown[-1])
    return failed("why.no.word", run, typed)


async def _is_out_of_guesses(exam: Exam, game: Game) -> bool:
    allowance = await exam.allowance()
    spent = len(game.misses if allowance and allowance.cost == "miss" else game.guessed)
    return allowance is not None and spent >= allowance.guesses


async def finished_word(exam: Exam, letters: str) -> Played | None:
    """A game that begins with these letters and goes on until the word is complete."""
    game = (await exam.play(MISSES)).turns[0].before
    for letter in letters:
        game = game.guess(letter)
    for _ in range(MOST_PLANS):
        while game.status == "playing":
            game = game.guess(suggest(game, "frequency"))
        played = await exam.play("".join(game.guessed))
        if played.last and played.last.status == "won":
            return played
        plan = (position.pattern for position in game.history[1:])
        pairs = zip(played.turns, plan, strict=False)
        others = [turn for turn, planned in pairs if turn.shown not in ("", planned)]
        if not others or not others[0].after:
            return None
        game = others[0].after  # plan again from where the program chose otherwise
    return None


async def _ends_as_a_win(exam: Exam, game: Played, won: Played) -> bool:
    """Whether a game's final text resembles that of an ordinary win, and not of a loss."""
    lost = await exam.play(SURE_HIT + MISSES)
    ordinary = _line_templates("\n".join(won.texts[:-1] + lost.texts[:-1]))
    winning, losing = (_line_templates(each.texts[-1]) - ordinary for each in (won, lost))
    said = _line_templates(game.texts[-1])
    only_in_a_loss, only_in_a_win = losing - winning, winning - losing
    reads_as_a_loss = said & only_in_a_loss and not said & only_in_a_win
    gives_the_word_away = (
        any("@" in line for line in said & only_in_a_loss) and said >= only_in_a_loss
    )
    return game.has_ended and not reads_as_a_loss and not gives_the_word_away


def _line_templates(text: str) -> set[str]:
    """The lines of a text, without the numbers, letters and words that differ from game to game."""
    lines = set()
    for line in screen.normalise(text).splitlines():
        line = re.sub(r"(?<![a-z])(?=[a-z]*o)[okzmuvtd]{4}[lr]*(?![a-z])", "@", line)
        if kept := re.findall(r"[a-z]{3,}|[^\W\da-z_]|@", line):
            lines.add(" ".join(kept))
    return lines - {"@"}
