"""The dialog with a calendar of daily puzzles, from which any past one can be played."""

from datetime import date

from engine.deals.daily import FIRST_DAY
from ui.model import calendar, progress
from ui.model.calendar import Mark
from ui.model.results import Result
from ui.platform import events, page
from ui.platform.nodes import Node, change, make, say
from ui.platform.phrase import Phrase
from ui.views.app import App
from ui.views.play import Play
from ui.widgets import stars

SIGNS: dict[Mark, str] = {"won": "★", "helped": "✓", "lost": "✗"}


async def begin(app: App) -> "Calendar":
    """Get the dialog ready to be opened."""
    return Calendar(app)


class Calendar:
    """Shows one month at a time."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._month = FIRST_DAY
        events.on_choice(
            "#months", lambda step: self._show(calendar.shifted(self._month, int(step)))
        )
        events.on_choice("#days", self._play)

    def open(self) -> None:
        """Open the dialog on this month."""
        self._show(date.today())
        page.open_dialog("#calendar")

    def _show(self, wanted: date) -> None:
        today = date.today()
        last = max(today.replace(day=1), FIRST_DAY)
        self._month = month = min(max(wanted.replace(day=1), FIRST_DAY), last)
        firsts = progress.first_tries(self._app.results.all())
        name = Phrase(f"month.{month.month}")
        days = [
            _day(day, name, calendar.mark(day, firsts, today), firsts.get(str(day)))
            for day in calendar.days_of(month)
        ]
        page.draw(
            say("#month", Phrase("calendar.month", month=name, year=str(month.year))),
            change("#months [value='-1']", aria_disabled="true" if month == FIRST_DAY else None),
            change("#months [value='1']", aria_disabled="true" if month == last else None),
            change("#days", days, style=f"--first-column: {month.isoweekday()}"),
            change(f"#days [value='{today}']", aria_current="date"),
        )

    async def _play(self, day: str) -> None:
        page.close_dialog("#calendar")
        play: Play = await self._app.view("play")
        await play.open_daily(day)


def _day(day: date, month: Phrase, mark: Mark, first: Result | None) -> Node:
    earned = first.stars if first and mark == "won" else None
    label = Phrase("calendar.day", day=str(day.day), month=month, mark=Phrase(f"calendar.{mark}"))
    return make(
        "button",
        str(day.day),
        stars.row(earned, id=f"stars-{day}") if earned else make("small", SIGNS.get(mark, "")),
        type="button",
        value=str(day),
        data_mark=mark,
        data_label=label,
        aria_describedby=f"stars-{day}" if earned else None,
        disabled=mark == "closed",
    )
