"""Hand a text to other programs: by the clipboard, or by the device's own menu for sharing."""

from contextlib import suppress

from ui.platform.browser import to_js, window


async def copy(text: str) -> bool:
    """Copy a text, and return whether that worked. Frames and plain HTTP may have no clipboard."""
    try:
        await window().navigator.clipboard.writeText(text)
    except Exception:  # whatever JavaScript throws
        return False
    return True


def can_send() -> bool:
    """Whether the device has a menu for sharing, and this page may use it."""
    navigator = window().navigator
    return hasattr(navigator, "canShare") and bool(navigator.canShare(to_js({"text": "-"})))


async def send(text: str) -> None:
    """Offer a text in the device's menu for sharing."""
    with suppress(Exception):  # which JavaScript throws when the user closes the menu
        await window().navigator.share(to_js({"text": text}))
