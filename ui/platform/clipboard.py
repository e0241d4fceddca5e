"""Pass text and pictures to other programs, by the clipboard or the device's share menu."""

from ui.platform.browser import to_js, window
from ui.platform.files import PNG, File


async def copy(text: str) -> bool:
    """Copy text, and return whether that worked. Frames and plain HTTP may have no clipboard."""
    try:
        await window().navigator.clipboard.writeText(text)
    except Exception:  # whatever JavaScript throws
        return False
    return True


def can_copy_pictures() -> bool:
    """Whether the page has a clipboard that takes more than text."""
    return hasattr(window(), "ClipboardItem") and hasattr(window().navigator, "clipboard")


async def copy_picture(png: File) -> bool:
    """Copy a picture, and return whether that worked."""
    try:
        item = window().ClipboardItem.new(to_js({PNG: png.blob}))
        await window().navigator.clipboard.write(to_js([item]))
    except Exception:  # whatever JavaScript throws
        return False
    return True


def can_share() -> bool:
    """Whether the device has a share menu that this page may use."""
    navigator = window().navigator
    return hasattr(navigator, "canShare") and bool(navigator.canShare(to_js({"text": "-"})))


async def send(text: str, file: File | None) -> bool:
    """Open the device's share menu with some text, and a file too if the menu takes files.

    Returns whether the menu opened, even if the user then closed it.
    """
    navigator = window().navigator
    content: dict[str, object] = {"text": text}
    if file and navigator.canShare(to_js({"files": [file.blob]})):
        content["files"] = [file.blob]
    try:
        await navigator.share(to_js(content))
    except Exception as error:  # whatever JavaScript throws
        return getattr(error, "name", "") == "AbortError"
    return True
