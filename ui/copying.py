"""Buttons that copy a field. The button's value is the field's id."""

from ui import transfer
from ui.browser import fill, find, focus, on_choice
from ui.phrases import Phrase


def connect(group_id: str, status_id: str) -> None:
    async def copy(field_id: str) -> None:
        copied = await transfer.copy(find(field_id).value)
        if not copied:
            focus(field_id)
            find(field_id).select()
        fill(find(status_id), Phrase("share.copied" if copied else "share.selected"))

    on_choice(group_id, copy)
