"""The bar that shows how far an experiment has got, and how long it has left."""

from time import monotonic

from ui.model.formats import number, percent
from ui.platform import page
from ui.platform.nodes import change, hide, say, show
from ui.platform.phrase import Phrase

MOST_SECONDS = 90  # more than this is given in minutes


class ProgressBar:
    """One run's progress bar. The time left is estimated from the pace since the first report."""

    def __init__(self) -> None:
        self._first_report: tuple[float, float] | None = None  # its time and its progress
        page.draw(
            show("#lab-running"),
            change("#lab-progress", value="0"),
            say("#lab-left", Phrase("lab.starting")),
        )

    def show(self, progress: float) -> None:
        """Show the share of the work that is done."""
        self._first_report = self._first_report or (monotonic(), progress)
        started, done_by_then = self._first_report
        page.draw(change("#lab-progress", value=str(progress)))
        if progress > done_by_then:
            seconds = (monotonic() - started) * (1 - progress) / (progress - done_by_then)
            page.draw(say("#lab-left", _time_left(progress, seconds)))

    def close(self) -> None:
        """Hide the bar."""
        page.draw(hide("#lab-running"))


def _time_left(progress: float, seconds: float) -> Phrase:
    if seconds > MOST_SECONDS:
        return Phrase("lab.left.minutes", share=percent(progress), n=number(int(seconds / 60) + 1))
    return Phrase("lab.left", share=percent(progress), n=number(int(seconds) + 1))
