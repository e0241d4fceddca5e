"""Start the page: what the views share, and the opening of each view when it is wanted."""

import asyncio
from functools import partial
from typing import Any

from ui.model import word_lists
from ui.model.link import Link, read_link
from ui.model.settings import Settings
from ui.model.views import VIEWS
from ui.platform import events, files, page, site, stores
from ui.platform.files import File
from ui.platform.nodes import change, say, show
from ui.platform.phrase import Phrase
from ui.storage import records
from ui.storage.results import Results
from ui.widgets import notices
from ui.widgets.list_menus import ListMenus
from ui.work import lazy_files, lazy_modules, list_files, one_file
from ui.work.background import compute
from ui.work.players import Players

EAGER_VIEWS = [name for name, view in VIEWS.items() if not view.is_lazy]


class App:
    """What the views share. Each view's `begin` is handed this."""

    def __init__(self, link: Link) -> None:
        self.link = link
        self.linked_view = page.view()
        self.linked_words = (link.settings or Settings()).words
        self.lists = ListMenus()
        self.players = Players()
        self.results = Results(
            stores.tab() if page.has_flag("preview") else stores.device(), notices.tell
        )
        self._views: dict[str, Any] = {}
        self._loading = asyncio.Lock()

    async def view(self, name: str) -> Any:
        """What a view's `begin` returned. The first call fetches the view and begins it."""
        if name == "play" and page.has_flag("lesson"):
            name = "lesson"
        async with self._loading:
            if name not in self._views:
                package = await compute(partial(lazy_modules.load, f"ui.views.{name}"))
                self._views[name] = await package.begin(self)
        return self._views[name]

    async def show_chosen_screen(self) -> None:
        """Show the view whose button in the header is chosen."""
        name = page.view()
        await self.view(name)
        page.draw(show(f"[data-screen={name}]"))

    async def open_lists(self, file: File | None = None) -> None:
        """Open the dialog of word lists, perhaps to read a file."""
        dialog = await self.view("lists")
        await dialog.open(file)

    async def open_calendar(self) -> None:
        """Open the calendar of daily puzzles."""
        dialog = await self.view("calendar")
        dialog.open()


async def start() -> None:
    """Read the link, begin the views that the first game needs, and end the loading screen."""
    notices.connect()
    lazy_files.sources[word_lists.FOLDER] = partial(
        list_files.packed_list, tell=notices.tell, show_progress=_show_reading
    )
    # JavaScript reads this record before Python is there, but cannot set a bad one aside.
    records.load([stores.device()], "appearance", dict, notices.tell)

    app = App(await compute(lambda: read_link(site.query(), page.languages())))
    for name in EAGER_VIEWS:
        await app.view(name)
    events.on_signal("view", app.show_chosen_screen)
    events.on_press("[data-opens-lists]", app.open_lists)
    events.on_press("[data-opens-calendar]", app.open_calendar)
    events.on_file("#wordlist-file", app.open_lists)
    events.on_drop(app.open_lists, except_on="#editor")
    events.on_press(f"a[href='{one_file.NAME}']", _download_the_game)
    await app.show_chosen_screen()
    site.ready()


def import_eager_views() -> None:
    """Import all that `start` will, without touching the page. A snapshot is taken after this."""
    for name in EAGER_VIEWS:
        lazy_modules.load(f"ui.views.{name}")


async def _download_the_game() -> None:
    try:
        files.save(one_file.NAME, await one_file.page_for(), "text/html")
    except site.Unreachable:
        page.close_dialog("#about")  # or the notice would be behind it
        notices.tell(Phrase("share.file.offline"))


def _show_reading(share: float) -> None:
    """Show how far a link's word list has been read, in the bar that shows the page loading."""
    page.draw(say("#load-step", Phrase("lists.reading")), change("#progress", value=str(share)))
