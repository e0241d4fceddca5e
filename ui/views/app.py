"""Start the page: what the views share, and the opening of each view when it is wanted."""

import asyncio
from functools import partial
from typing import Any

from ui.model import word_lists
from ui.model.link import Link, read_link
from ui.model.settings import DEFAULTS, Settings, read_settings
from ui.model.views import VIEWS
from ui.platform import events, files, page, site, stores, tasks
from ui.platform.files import File
from ui.platform.nodes import change, say, show
from ui.platform.phrase import Phrase
from ui.storage import old_tabs
from ui.storage.kinds import APPEARANCE, LIST, RESULT, SHOWING
from ui.storage.lists import SavedLists
from ui.storage.results import Results
from ui.storage.showing import Showing
from ui.storage.storage import Storage
from ui.widgets import notices
from ui.widgets.list_menus import ListMenus
from ui.widgets.undo import UndoBar
from ui.work import lazy_files, lazy_modules, list_files, one_file
from ui.work.analysis import quick_par
from ui.work.background import compute
from ui.work.players import Players

EAGER_VIEWS = [name for name, view in VIEWS.items() if not view.is_lazy]


class App:
    """What the views share. Each view's `begin` is handed this."""

    def __init__(
        self, link: Link, storage: Storage, showing: Showing, lists: SavedLists, results: Results
    ) -> None:
        self.link, self.storage, self.showing, self.results = link, storage, showing, results
        self.linked_view = page.view()
        self.linked_words = (link.settings or Settings()).words
        self.lists = ListMenus(lists)
        self.undo_bar = UndoBar(storage.trash, showing)
        self.players = Players()
        self._views: dict[str, Any] = {}
        self._loading = asyncio.Lock()

    async def view(self, name: str) -> Any:
        """What a view's `begin` returned. The first call fetches the view and begins it."""
        if name == "play" and page.has_flag("lesson"):
            name = "lesson"
        async with self._loading:
            if name not in self._views:
                if VIEWS[name].late_markup:
                    await site.import_script(f"views/{name}.js")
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
    storage = await _open_storage()
    lazy_files.sources[word_lists.FOLDER] = partial(
        list_files.packed_list, storage=storage, tell=notices.tell, show_progress=_show_reading
    )
    app = App(
        await compute(lambda: read_link(site.query(), page.languages())),
        storage,
        Showing(await storage.open(SHOWING)),
        SavedLists(storage, await storage.open(LIST)),
        Results(await storage.open(RESULT)),
    )
    if page.view() != "figure":  # which is all that its page shows
        await _begin_game(app)
    await app.show_chosen_screen()
    site.ready()


async def _begin_game(app: App) -> None:
    await old_tabs.take_over(app.storage)
    for name in EAGER_VIEWS:
        await app.view(name)
    events.on_signal("view", app.show_chosen_screen)
    events.on_press("[data-opens-lists]", app.open_lists)
    events.on_press("[data-opens-calendar]", app.open_calendar)
    events.on_file("#wordlist-file", app.open_lists)
    events.on_drop(app.open_lists, except_on=".editor")
    events.on_press(f"a[href='{one_file.NAME}']", _download_the_game)


def warm_up() -> None:
    """Do the part of `start` that is the same on every visit. A snapshot is taken after this.

    Besides the imports, that fills caches: the word list, regular expressions and the book of pars.
    """
    for name in EAGER_VIEWS:
        lazy_modules.load(f"ui.views.{name}")
    read_link("", [])
    settings, _ = read_settings(DEFAULTS)
    quick_par(settings.words, settings.length, settings.cost)


async def _open_storage() -> Storage:
    """Connect to the browser's stores. What is done in a preview stays in its tab."""
    is_preview = page.has_flag("preview")
    device = stores.BlockedStore() if is_preview else stores.device()
    database = stores.ReadOnlyDatabase() if is_preview else stores.DatabaseStore()
    storage = Storage(
        {"tab": stores.tab(), "device": device, "database": database},
        start=tasks.start,
        tell=notices.tell,
        on_full=notices.tell_full,
        protect=stores.ask_to_persist,
    )
    events.on_stored(storage.refresh)

    # JavaScript reads and writes this record before Python is there, but cannot set it aside.
    appearance = await storage.open(APPEARANCE)
    appearance.get("", dict)
    appearance.watch(page.refresh_appearance)
    return storage


async def _download_the_game() -> None:
    try:
        files.save(one_file.NAME, await one_file.page_for(), "text/html")
    except site.Unreachable:
        page.close_dialog("#about")  # or the notice would be behind it
        notices.tell(Phrase("share.file.offline"))


def _show_reading(share: float) -> None:
    """Show how far a link's word list has been read, in the bar that shows the page loading."""
    page.draw(say("#load-step", Phrase("lists.reading")), change("#progress", value=str(share)))
