"""The list of what has been removed or replaced, from which any of it can be restored."""

from ui.platform import events, page
from ui.platform.nodes import change, show
from ui.platform.phrase import Phrase
from ui.storage.trash import DAYS_KEPT, Trash
from ui.views.statistics.backups import STATUS
from ui.widgets import forms, saved_rows


class TrashList:
    """A fold in the dialog of statistics."""

    def __init__(self, trash: Trash) -> None:
        self._trash = trash
        self._is_watching = False
        events.on_single_choice("#trash-rows", self._restore)
        events.on_press("#trash-empty-yes", self._empty)

    async def open(self) -> None:
        """Show what is in the trash, once its old entries have gone."""
        if not self._is_watching:
            self._is_watching = True
            await self._trash.watch(self._draw)
        await self._trash.empty(days_old=DAYS_KEPT)
        await self._draw()

    async def _restore(self, button: str) -> None:
        entry_id = button.split()[1]
        await self._trash.restore(entry_id)
        is_saved = entry_id not in await self._trash.entries()
        await self._draw()
        forms.tell(STATUS, Phrase("trash.restored" if is_saved else "trash.restored.unsaved"))
        page.focus("#export")

    async def _empty(self) -> None:
        await self._trash.empty()
        page.draw(change("#trash-empty", open=False))
        forms.tell(STATUS, Phrase("trash.emptied"))
        page.focus("#export")

    async def _draw(self) -> None:
        rows = [
            saved_rows.row(entry_id, entry.description, [saved_rows.when(entry.time)], ["restore"])
            for entry_id, entry in (await self._trash.entries()).items()
        ]
        page.draw(show("#trash", bool(rows)), change("#trash-rows", rows))
