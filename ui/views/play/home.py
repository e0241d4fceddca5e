"""The first screen's ladder, daily puzzle and unfinished games, and the countdown to midnight."""

import asyncio
from collections.abc import Callable, Iterator
from datetime import date, datetime
from math import ceil

from engine import LEVELS
from ui.model import phrases, progress
from ui.model.formats import number, parse_whole_number
from ui.model.results import Result
from ui.model.settings import Settings
from ui.platform import page
from ui.platform.nodes import Change, Child, Node, change, say, show
from ui.platform.phrase import Phrase
from ui.storage.upgrades import Record
from ui.widgets import letters, saved_rows, stars


def changes(results: list[Result]) -> Iterator[Change]:
    """How far the player has climbed, and how today's puzzle stands."""
    yield from _ladder(progress.levels_won(results), progress.most_stars(results))
    today = date.today()
    first = progress.first_tries(results).get(str(today))
    state = "new" if not first else "won" if first.won else "lost"
    yield change("#daily-card", data_state=state)
    yield say("#daily-number", phrases.puzzle_label(today))
    yield say("#daily-state", Phrase(f"daily.{state}"))
    yield change("#daily-stars", [stars.row(first.stars)] if first and first.stars else [])
    yield show("#daily-card .countdown", first is not None)
    yield from streak("#daily-card .streak", results)


def unfinished(games: dict[str, Record]) -> Iterator[Change]:
    """A button that goes back to the first of some saved games and, if there are more, a list."""
    rows = [_game_row(game_id, record) for game_id, record in games.items()]
    yield change("#resume", hidden=not games, value=f"continue {next(iter(games), '')}")
    yield show("#games-fold", len(games) > 1)
    yield say("#games-fold summary", Phrase("setup.unfinished", n=number(len(games))))
    yield change("#games", rows)


def _game_row(game_id: str, record: Record) -> Node:
    day, level = record["settings"].get("daily", ""), record["settings"].get("level", "")
    settings = Settings(daily=day, level=parse_whole_number(level))
    title = phrases.title(settings) if settings.is_dealt else Phrase("setup.own.short")
    facts: list[Child] = [letters.small(record["pattern"]), record["moves"].upper()]
    facts.append(day or saved_rows.when(record["saved"]))
    actions = ["continue"] if day else ["continue", "remove"]  # a puzzle has only one first try
    return saved_rows.row(game_id, title, facts, actions)


def streak(selector: str, results: list[Result]) -> Iterator[Change]:
    """The run of daily puzzles that have been won, if there is one."""
    days = progress.daily_streak(results, date.today())
    yield say(selector, Phrase("daily.streak", n=str(days)))
    yield show(selector, days > 0)


async def count_down(on_new_day: Callable[[], None]) -> None:
    """Keep every countdown in the page true, for as long as the page is open."""
    today = date.today()
    while True:
        seconds = progress.seconds_to_midnight(datetime.now())
        hours, minutes = divmod(ceil(seconds / 60), 60)
        page.draw(say(".countdown", Phrase("daily.next", hours=str(hours), minutes=str(minutes))))
        await asyncio.sleep(seconds % 60 or 60)
        if today != date.today():
            today = date.today()
            on_new_day()


def _ladder(won: dict[int, bool], most_stars: dict[int, int]) -> Iterator[Change]:
    current = progress.next_level(won)
    for level in range(1, len(LEVELS) + 1):
        if level in won:
            state = "won" if won[level] else "helped"
        elif level == current:
            state = "next"
        else:
            state = "open" if level - 1 in won else "locked"  # a friend's link can skip ahead
        earned = most_stars.get(level, 0)
        yield change(
            f"#levels [value='{level}']",
            [str(level), stars.row(earned, id=f"level-stars-{level}")] if earned else [str(level)],
            data_state=state,
            data_label=Phrase(f"ladder.{state}", n=str(level)),
            aria_describedby=f"level-stars-{level}" if earned else None,
            disabled=state == "locked",
        )
    is_done = len(won) == len(LEVELS)
    yield say("#climb", Phrase("ladder.play", n=str(current)) if won else Phrase("ladder.start"))
    yield say("#level-lesson", Phrase("ladder.done") if is_done else phrases.lesson(current))
