"""Buttons that copy the text in a field. A button's value is the id of its field."""

from ui.platform import clipboard, events, page
from ui.platform.nodes import change
from ui.platform.phrase import Phrase


def connect(group: str, status: str) -> None:
    """Connect the copy buttons inside `group`. They report success or failure in `status`."""

    async def copy(field_id: str) -> None:
        is_copied = await clipboard.copy(page.value(f"#{field_id}"))
        if not is_copied:
            page.select_text(f"#{field_id}")
        page.draw(change(status, [Phrase("share.copied" if is_copied else "share.selected")]))

    events.on_choice(group, copy)
