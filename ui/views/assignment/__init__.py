"""The student's own tab: understand the assignment, write the program, and hand it in."""

from ui.platform import events, page
from ui.platform.nodes import show
from ui.storage.kinds import ASSIGNMENT
from ui.views.app import App
from ui.views.assignment.hand_in import HandIn
from ui.views.assignment.homework import Homework
from ui.widgets import forms


async def begin(app: App) -> None:
    """Take up the student's work."""
    hand_in = HandIn(app, Homework(await app.storage.open(ASSIGNMENT), app.storage.trash))

    async def show_part() -> None:
        page.draw(show("#hand-in", forms.read("#assignment-tabs")["part"] == "hand-in"))
        await hand_in.show()

    events.on("#assignment-tabs", "input", show_part)
