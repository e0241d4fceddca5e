"""Data into and out of the page: the site's own files, the user's files, and the clipboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pyscript import document, window
from pyscript.ffi import to_js

from ui import browser

if TYPE_CHECKING:
    from dom import Blob, Element, FileList

LINK_LIFE_MS = 60_000  # a download may ask where to save before it reads its link
PNG_SCALE = 4


class Unreachable(OSError):
    """A file could not be downloaded."""


async def fetch(address: str) -> bytes:
    """A file on this site. Raises `Unreachable`."""
    try:
        if window.URL.new(address, window.location.href).origin == window.location.origin:
            response = await window.fetch(address)
            if response.ok:
                return await read(response)
    except Exception as error:  # whatever JavaScript throws
        raise Unreachable(address) from error
    raise Unreachable(address)


async def script(path: str) -> Any:
    """One of this release's JavaScript modules. Raises `Unreachable`."""
    try:
        return await window.shell.load(path)
    except Exception as error:
        raise Unreachable(path) from error


async def read(file: Blob) -> bytes:
    return (await file.arrayBuffer()).to_bytes()


def take_file(picker: Element) -> Blob | None:
    """The file that was picked. The picker is emptied, so that the same one can be picked again."""
    file = first_file(picker.files)
    picker.value = ""
    return file


def first_file(files: FileList) -> Blob | None:
    """Test the result against None: an empty file counts as false."""
    return files.item(0) if files.length else None


def save(name: str, text: str, media_type: str) -> None:
    """Offer a text as a download."""
    _offer(name, _blob(text, media_type))


def save_svg(name: str, drawing: Element) -> None:
    _offer(name, _svg(drawing))


async def save_png(name: str, drawing: Element) -> None:
    image = window.Image.new()
    image.src = _address(_svg(drawing))
    await image.decode()
    canvas = window.OffscreenCanvas.new(image.width * PNG_SCALE, image.height * PNG_SCALE)
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    _offer(name, await canvas.convertToBlob())


async def copy(text: str) -> bool:
    """Whether the text reached the clipboard. Frames and plain HTTP may have none."""
    try:
        await window.navigator.clipboard.writeText(text)
    except Exception:
        return False
    return True


def _svg(drawing: Element) -> Blob:
    return _blob(window.XMLSerializer.new().serializeToString(drawing), "image/svg+xml")


def _blob(text: str, media_type: str) -> Blob:
    blob: Blob = window.Blob.new(to_js([text]), to_js({"type": f"{media_type};charset=utf-8"}))
    return blob


def _address(blob: Blob) -> str:
    address: str = window.URL.createObjectURL(blob)
    window.setTimeout(window.URL.revokeObjectURL, LINK_LIFE_MS, address)
    return address


def _offer(name: str, blob: Blob) -> None:
    if window.origin == "null" and browser.is_framed():
        raise Sandboxed
    link = document.createElement("a")
    browser.mark(link, href=_address(blob), download=name)
    link.click()


class Sandboxed(Exception):
    """A sandboxed frame would drop the download without a word."""
