"""Data into and out of the page: the site's own files, the user's files, and the clipboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript import document, window
from pyscript.ffi import to_js

from ui import browser

if TYPE_CHECKING:
    from dom import Blob, Element

LINK_LIFE_MS = 60_000  # a download may ask where to save before it reads its link


async def fetch(path: str) -> bytes:
    """One of this release's files. Raises `OSError` if it cannot be had."""
    try:
        response = await window.fetch(f"{browser.release()}/{path}")
        if response.ok:
            return await read(response)
    except Exception as error:  # whatever JavaScript throws
        raise OSError(path) from error
    raise OSError(path)


async def read(file: Blob) -> bytes:
    return (await file.arrayBuffer()).to_bytes()


def take_file(picker: Element) -> Blob | None:
    """The file that was picked. The picker is emptied, so that the same one can be picked again."""
    file = picker.files.item(0)
    picker.value = ""
    return file or None


def save(name: str, text: str, media_type: str) -> None:
    """Offer a text as a download."""
    blob = window.Blob.new(to_js([text]), to_js({"type": f"{media_type};charset=utf-8"}))
    address, link = window.URL.createObjectURL(blob), document.createElement("a")
    browser.mark(link, href=address, download=name)
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, LINK_LIFE_MS, address)


async def copy(text: str) -> bool:
    """Whether the text reached the clipboard. Frames and plain HTTP may have none."""
    try:
        await window.navigator.clipboard.writeText(text)
    except Exception:
        return False
    return True
