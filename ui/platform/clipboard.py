"""Pass text to other programs, by the clipboard or the device's share menu."""

from contextlib import suppress

from ui.platform.browser import to_js, window


async def copy(text: str) -> bool:
    """Copy text, and return whether that worked. Frames and plain HTTP may have no clipboard."""
    try:
        await window().navigator.clipboard.writeText(text)
    except Exception:  # whatever JavaScript throws
        return False
    return True


def can_share() -> bool:
    """Whether the device has a share menu that this page may use."""
    navigator = window().navigator
    return hasattr(navigator, "canShare") and bool(navigator.canShare(to_js({"text": "-"})))


async def send(text: str) -> None:
    """Open the device's share menu with some text."""
    with suppress(Exception):  # which JavaScript throws when the user closes the menu
        await window().navigator.share(to_js({"text": text}))
