"""The user's own files: reading the ones that they pick, and offering downloads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.browser import element, shell, to_js, window

if TYPE_CHECKING:
    from dom import Blob, FileList

LINK_LIFE_MS = 60_000  # a download may ask where to save before it reads its link
PNG_SCALE = 4


class DownloadBlocked(Exception):
    """The frame that the page is in does not allow downloads."""


class DownloadInDoubt(Exception):
    """The page is in a sandboxed frame, and the browser does not say if a download began."""


class File:
    """A file that the user has picked or dropped."""

    def __init__(self, blob: Blob) -> None:
        self._blob, self.name, self.size = blob, blob.name, blob.size

    @staticmethod
    def first_of(files: FileList) -> File | None:
        """The first file in one of the browser's lists, if it has any."""
        return File(files.item(0)) if files.length else None

    async def read(self) -> bytes:
        """The whole content. Check `size` first."""
        return (await self._blob.arrayBuffer()).to_bytes()


def pick(selector: str) -> None:
    """Open the dialog of a file input. `events.on_file` hears what is picked."""
    element(selector).click()


def download(address: str, name: str) -> None:
    """Save what is at an address. Raises `DownloadBlocked` or `DownloadInDoubt`."""
    outcome = shell().download(address, name)
    if outcome == "blocked":
        raise DownloadBlocked
    if outcome == "unknown":
        raise DownloadInDoubt


def save(name: str, text: str | bytes, media_type: str) -> None:
    """Offer a text, or some bytes, as a download."""
    download(_address_of(_blob(text, media_type)), name)


def save_svg(name: str, selector: str) -> None:
    """Offer a drawing in the page as an SVG file."""
    download(_address_of(_svg(selector)), name)


async def save_png(name: str, selector: str) -> None:
    """Offer a drawing in the page as a PNG file."""
    image = window().Image.new()
    image.src = _address_of(_svg(selector))
    await image.decode()
    canvas = window().OffscreenCanvas.new(image.width * PNG_SCALE, image.height * PNG_SCALE)
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
    download(_address_of(await canvas.convertToBlob()), name)


def _svg(selector: str) -> Blob:
    markup = window().XMLSerializer.new().serializeToString(element(selector))
    return _blob(markup, "image/svg+xml")


def _blob(text: str | bytes, media_type: str) -> Blob:
    blob: Blob = window().Blob.new(to_js([text]), to_js({"type": f"{media_type};charset=utf-8"}))
    return blob


def _address_of(blob: Blob) -> str:
    address: str = window().URL.createObjectURL(blob)
    window().setTimeout(window().URL.revokeObjectURL, LINK_LIFE_MS, address)
    return address
