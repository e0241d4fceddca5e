"""The clipboard."""

from ui.platform.browser import window


async def copy(text: str) -> bool:
    """Copy a text, and return whether that worked. Frames and plain HTTP may have no clipboard."""
    try:
        await window().navigator.clipboard.writeText(text)
    except Exception:  # whatever JavaScript throws
        return False
    return True
