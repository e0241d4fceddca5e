"""The dialog of statistics, which is also where backups are made and the trash is kept."""

from collections.abc import Callable, Iterator
from datetime import date

from ui.model.formats import number, percent
from ui.model.progress import daily_streak, first_tries
from ui.model.results import BY_PAR, STANDINGS, Summary, summary
from ui.platform import events, page
from ui.platform.nodes import Child, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.results import Results
from ui.views.app import App
from ui.views.statistics import backups
from ui.views.statistics.trash_list import TrashList
from ui.widgets import forms
from ui.widgets.bars import bar


async def begin(app: App) -> None:
    """Make the header's button open the dialog."""

    async def open_dialog() -> None:
        _draw(app.results)
        forms.tell(backups.STATUS)
        page.open_dialog("#stats")
        await backups.offer_class(app.storage)
        await trash_list.open()

    def follow_results() -> None:
        if page.exists("#stats[open]"):
            _draw(app.results)

    trash_list = TrashList(app.storage.trash)
    backups.connect(app.storage)
    events.on_press("#stats-open", open_dialog)
    app.results.records.watch(follow_results)
    page.draw(change("#stats-open", disabled=False))


def _draw(stored: Results) -> None:
    results = stored.all()
    alone = summary(result for result in results if not result.aided)
    aided = summary(result for result in results if result.aided)
    streak = daily_streak(results, date.today())
    has_par = any(result.standing in BY_PAR for result in results)
    page.draw(
        show("#stats-none", not results),
        show("#stats table", bool(results)),
        show("#stats-alone", alone.games > 0),
        show("#stats-aided, #stats-about-help", aided.games > 0),
        change("#stats-rows", _rows(alone, aided)),
        say("#stats-daily", Phrase("stats.daily", n=number(streak))),
        show("#stats-daily", bool(first_tries(results))),
        show("#stats-about-par", has_par),
        show("#stats-unsaved", stored.records.has_unsaved),
    )


def _rows(alone: Summary, aided: Summary) -> Iterator[Node]:
    """The rows that have something to count. Each summary that has games gets a column."""

    def row(name: str, cell: Callable[[Summary], list[Child]]) -> Node:
        head = make("th", Phrase(f"stats.{name}"), scope="row")
        cells = [make("td", *cell(games), hidden=not games.games) for games in (alone, aided)]
        return make("tr", head, *cells, data_row=name)

    def standing_row(standing: str) -> Node:
        return row(standing, lambda games: _with_bar(games.standings[standing], games.games))

    yield row("games", lambda games: [number(games.games)])
    yield row("wins", _wins)
    if alone.wins or aided.wins:
        yield row("streak", lambda games: [number(games.streak)])
        yield row("best", lambda games: [number(games.best_streak)])
    for standing in STANDINGS:
        if alone.standings[standing] or aided.standings[standing]:
            yield standing_row(standing)
    if alone.calls or aided.calls:
        yield row("calls", lambda games: [f"{number(games.right_calls)} / {number(games.calls)}"])


def _wins(games: Summary) -> list[Child]:
    rate = f" ({percent(games.wins / games.games)})" if games.games else ""
    return [number(games.wins), make("small", rate)]


def _with_bar(part: int, whole: int) -> list[Child]:
    return [number(part), bar(part / whole if whole else 0)]
