"""The steps about the families: `truthful` and `largest`."""

from engine.index import masked
from marker.finding import Finding, failed, passed, unknown
from marker.games import Played, PlayedTurn
from marker.steps.exam import Exam

FEWEST_TURNS = 12  # that must have been read, in all, for a pass


async def truthful(exam: Exam) -> Finding:
    """Check that every pattern fits some word, together with all earlier answers."""
    turns = await _turns(exam)
    for played, turn in turns:
        if turn.is_impossible:
            values = {"letter": turn.letter, "shown": turn.shown}
            return failed("why.untrue", played.run, turn.answers, **values)
    return _passed("why.true", turns)


async def largest(exam: Exam) -> Finding:
    """Check that a largest family is kept, and by the teacher's tie rule if there is one."""
    turns = await _turns(exam)
    for played, turn in turns:
        if not turn.after and not turn.shown:
            continue
        best, shown = (
            turn.before.guess(turn.letter),
            turn.after.pattern if turn.after else turn.shown,
        )
        values = {"letter": turn.letter, "shown": shown, "best": best.pattern}
        # Only this letter's places count here, so that a slip in showing the others does not.
        families = turn.before.families(turn.letter)
        sizes = {masked(pattern, turn.letter): size for pattern, size in families.items()}
        size = sizes.get(masked(shown, turn.letter), 0)
        if size < best.count:
            return failed(
                "why.smaller", played.run, turn.answers, **values, size=size, most=best.count
            )
        if exam.ties and turn.after and shown != best.pattern:
            return failed("why.tie", played.run, turn.answers, **values)
    return unknown("why.hidden") if exam.has_failed("truthful") else _passed("why.largest", turns)


async def _turns(exam: Exam) -> list[tuple[Played, PlayedTurn]]:
    return [(played, turn) for played in await exam.scripted_games() for turn in played.turns]


def _passed(key: str, turns: list[tuple[Played, PlayedTurn]]) -> Finding:
    read = [(played, turn) for played, turn in turns if turn.shown]
    if len(read) < FEWEST_TURNS:
        return unknown("why.unread")
    played, _ = read[0]
    return passed(key, played.run, played.turns[-1].answers, n=len(read))
