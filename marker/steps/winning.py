"""The step about a finished word: `win`."""

import re

from marker import wording
from marker.dictionary import LETTERS, MISSES, SURE_HIT
from marker.finding import Finding, failed, failure_of, passed, unknown
from marker.games import Played, PlayedTurn, outcomes
from marker.steps.endings import final_lines, final_text, template
from marker.steps.exam import Allowance, Exam, spent_in


async def win(exam: Exam) -> Finding:
    """Check that a finished word ends the game as a win, and on the last guess too."""
    if early := await _ends_early(exam):
        return early
    if not (won := await exam.win()):
        return unknown("why.no.win")
    if fault := _does_not_end(won):
        return fault
    word, lost = _winning_turn(won).after, await exam.lose(SURE_HIT)
    assert word
    finding = passed("why.won", won.run, won.answers, word=word.pattern)
    allowance = await exam.allowance()
    if not allowance or not lost.has_ended:  # so there is no last guess, and no loss to compare
        said = await _message(exam, won)
        is_clear = _praises(said, besides={}) and not _blames(said, besides={})
        return finding if is_clear else unknown("why.win.unsure", won.run)

    winning, losing = [await _message(exam, game, won, lost) for game in (won, lost)]
    if doubt := _reads_as_a_loss(won, winning, losing):
        return doubt
    if not (just := await _on_the_last_guess(exam, won, allowance)):
        return unknown("why.no.last.guess", won.run)
    if fault := _does_not_end(just):
        return fault
    said, last = await _message(exam, just, won, lost), _winning_turn(just).after
    assert last
    as_in_a_loss = said.keys() & (losing.keys() - winning.keys())
    as_in_a_win = said.keys() & (winning.keys() - losing.keys()) or _praises(said, besides=losing)
    if _blames(said, besides=winning) or (as_in_a_loss and said.keys() <= losing.keys()):
        return failed("why.last.guess", just.run, just.answers, word=last.pattern)
    return unknown("why.win.unsure", just.run) if as_in_a_loss and not as_in_a_win else finding


async def _ends_early(exam: Exam) -> Finding | None:
    """The fail, if a game ends with guesses and blanks left, as soon as one word may be left."""
    allowance = await exam.allowance()
    if not allowance or not allowance.costs:
        return None
    for played in await exam.scripted_games():
        is_followed = played.has_ended and len(played.turns) == len(played.replies)
        has_guesses = all(spent_in(played, cost) < allowance.guesses for cost in allowance.costs)
        if is_followed and has_guesses and not played.has_broken_down:
            turn = played.turns[-1]
            afters = outcomes(turn.before, turn.reply.letter).values()
            is_unfinished = all(after.status == "playing" for after in afters)
            if is_unfinished and any(after.count == 1 for after in afters):
                return failed("why.ended.early", played.run, played.answers)
    return None


def _winning_turn(played: Played) -> PlayedTurn:
    return next(turn for turn in played.turns if turn.after and turn.after.status == "won")


def _does_not_end(won: Played) -> Finding | None:
    """The fail, if a game goes on or breaks down once its word is finished."""
    turn = _winning_turn(won)
    if turn.after and not turn.reply.is_last:
        if not turn.shown:  # so the program may not agree that it is finished
            return unknown("why.no.win", won.run)
        return failed("why.goes.on", won.run, turn.reply.answers, word=turn.after.pattern)
    return failure_of(won.run) if won.has_broken_down else None


async def _message(exam: Exam, played: Played, *ordinary: Played) -> dict[str, str]:
    """The lines with which a game ends, by their templates."""
    text, _ = await final_text(exam, played)
    lines = {template(line): line for line in final_lines(text, played, *ordinary)}
    return {key: line for key, line in lines.items() if key.strip("@")}


def _blames(message: dict[str, str], besides: dict[str, str]) -> bool:
    """Whether a message has a line that tells of a loss, and that another message lacks."""
    lines = [line for key, line in message.items() if key not in besides]
    lines = [line for line in lines if not re.search(r"[:：=] *\d", line)]  # as in "You lost: 0"
    return any(wording.tells_of_a_loss(line) and not wording.tells_of_a_win(line) for line in lines)


def _praises(message: dict[str, str], besides: dict[str, str]) -> bool:
    """Whether a message has a line that tells of a win, and that another message lacks."""
    return any(wording.tells_of_a_win(line) for key, line in message.items() if key not in besides)


def _reads_as_a_loss(
    won: Played, winning: dict[str, str], losing: dict[str, str]
) -> Finding | None:
    """The finding, if the message after a win is the one after a loss, or may be."""
    word = won.last.pattern if won.last else ""
    has_every_losing_line = losing.keys() <= winning.keys()
    if has_every_losing_line and (winning.keys() == losing.keys() or _blames(losing, besides={})):
        if not any(map(wording.tells_of_a_loss, losing.values())) and len(losing) < 2:
            return unknown("why.win.unsure", won.run)  # its one line may be the next question
        return failed("why.won.as.lost", won.run, won.answers, word=word)
    is_right_way_round = _mood(winning, besides=losing) > _mood(losing, besides=winning)
    return None if is_right_way_round else unknown("why.win.unsure", won.run)


def _mood(message: dict[str, str], besides: dict[str, str]) -> int:
    """The mood of the lines that a message has and another lacks."""
    return wording.mood("\n".join(line for key, line in message.items() if key not in besides))


async def _on_the_last_guess(exam: Exam, won: Played, allowance: Allowance) -> Played | None:
    """A win with no guess to spare. Misses that change nothing go before its last letter."""
    cost = (allowance.costs or ("every",))[0]
    spare = allowance.guesses - spent_in(won, cost) - (cost == "miss")
    *first, last = (reply.letter for reply in won.replies)
    before = _winning_turn(won).before
    unused = dict.fromkeys(exam.misses + LETTERS + MISSES)
    padding = [c for c in unused if c not in first and c not in "".join(before.candidates)]
    if len(padding) < spare:
        return None
    just = await exam.play("".join([*first, *padding[: max(spare, 0)], last]), won.driver)
    if just.last and just.last.status == "won":
        return just
    return await exam.win(exam.misses[:spare], won.driver) if spare <= len(exam.misses) else None
