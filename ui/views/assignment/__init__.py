"""The student's own tab: understand the assignment, write the program, and hand it in."""

from ui.model.link import parameters
from ui.platform import events, page, site, workers
from ui.platform.nodes import change, show
from ui.storage.kinds import ASSIGNMENT
from ui.views.app import App
from ui.views.assignment import lesson
from ui.views.assignment.checking import Checking
from ui.views.assignment.editing import Editing
from ui.views.assignment.hand_in import HandIn
from ui.views.assignment.homework import Homework
from ui.views.assignment.running import Running
from ui.widgets import forms

TABS = "#assignment-tabs"
PARTS = ("understand", "write", "hand-in")


async def begin(app: App) -> None:
    """Take up the student's work, under the link's rules if it has any."""
    homework = Homework(await app.storage.open(ASSIGNMENT), app.storage.trash)
    homework.put_texts(_linked_rules(app))
    await lesson.begin(homework)
    view = Assignment(app, homework)
    part = app.showing.get("assignment") or ("write" if homework.is_begun else "understand")
    await view.show(part)


def _linked_rules(app: App) -> dict[str, str]:
    """The rules of a teacher's link. A link to a mere game leaves the student's rules alone."""
    given, settings = parameters(site.query()), app.link.settings
    is_teachers = "assignment" in given.get("views", "")
    names_a_rule = app.linked_view == "assignment" and ("cost" in given or "ties" in given)
    if not settings or not (is_teachers or names_a_rule):
        return {}
    return {"cost": settings.cost, "ties": settings.ties if "ties" in given else ""}


class Assignment:
    """Shows one of the three parts at a time."""

    def __init__(self, app: App, homework: Homework) -> None:
        self._showing = app.showing
        self._editing, self._hand_in = Editing(homework), HandIn(app, homework)
        Running(homework, self._editing)
        Checking(homework, self._editing)
        can_run = workers.are_available()
        page.draw(show("#write .desk", can_run), show("#write-elsewhere", not can_run))
        events.on(TABS, "input", lambda: self.show(forms.read(TABS)["part"]))
        for moving_on in TABS, "#run-bar":
            events.on(moving_on, "click", app.undo_bar.dismiss)
        events.on_press("#assignment-begin", self._begin_writing)

    async def show(self, part: str) -> None:
        """Show one part. The editor is fetched when it is first seen."""
        self._showing.set("assignment", part)
        page.draw(
            change(f"{TABS} [value={part}]", checked=True),
            *(show(f"#{each}", each == part) for each in PARTS),
        )
        if part == "write" and workers.are_available():
            await self._editing.load()
        elif part == "hand-in":
            await self._hand_in.show()

    async def _begin_writing(self) -> None:
        await self.show("write")
        page.go_to(f"{TABS} :checked")
