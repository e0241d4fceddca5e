"""The hand-in."""

from ui.views.app import App
from ui.views.assignment.homework import Homework


class HandIn:
    """The view's third part."""

    def __init__(self, app: App, homework: Homework) -> None:
        self._homework = homework

    async def show(self) -> None:
        """Bring the part up to date, as it is opened."""
