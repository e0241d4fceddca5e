"""The user's own files: reading the ones that they pick, and offering downloads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.platform.browser import element, shell, to_js, window

if TYPE_CHECKING:
    from dom import Blob, FileList

URL_LIFETIME_MS = 60_000  # a download may ask where to save before it reads its object URL
PNG_SCALE = 4
PNG, SVG = "image/png", "image/svg+xml"


class DownloadBlocked(Exception):
    """The frame that the page is in does not allow downloads."""


class DownloadUnconfirmed(Exception):
    """The page is in a sandboxed frame, and the browser does not say if a download began."""


class InsideAnApp(Exception):
    """The page is in a chat app's browser, which may silently ignore a download or a print."""


class File:
    """A file that the user has picked or dropped, or that the page has made."""

    def __init__(self, blob: Blob) -> None:
        self.blob, self.name, self.size = blob, blob.name, blob.size

    @staticmethod
    def first_of(files: FileList) -> File | None:
        """The first file in a JavaScript `FileList`, or None if it is empty."""
        return File(files.item(0)) if files.length else None

    async def read(self) -> bytes:
        """The whole content. Check `size` first. Raises `OSError` if the file has gone."""
        try:
            return (await self.blob.arrayBuffer()).to_bytes()
        except Exception as error:  # a JavaScript error, whose class only the page can import
            raise OSError(self.name) from error


def pick(selector: str) -> None:
    """Open a file input's dialog. The chosen file goes to the `events.on_file` callback."""
    element(selector).click()


def download(address: str, name: str) -> None:
    """Download a URL as a file. Raises one of the errors above unless it surely began."""
    outcome = shell().download(address, name)
    _warn_inside_an_app()
    if outcome == "blocked":
        raise DownloadBlocked
    if outcome == "unknown":
        raise DownloadUnconfirmed


def print_out() -> None:
    """Open the browser's dialog for printing. Raises `InsideAnApp`."""
    window().print()
    _warn_inside_an_app()


def save(name: str, text: str | bytes, media_type: str) -> None:
    """Download a string or bytes as a file."""
    download(_object_url(_blob(text, media_type)), name)


def save_svg(name: str, selector: str) -> None:
    """Download an <svg> element as an SVG file."""
    download(_object_url(_blob(_markup(selector), SVG)), name)


async def save_png(name: str, selector: str) -> None:
    """Download an <svg> element as a PNG file."""
    save_file(await png_file(name, _markup(selector), PNG_SCALE))


def save_file(file: File) -> None:
    """Download a file that the page has made."""
    download(_object_url(file.blob), file.name)


async def png_file(name: str, svg: str, scale: int) -> File:
    """Paint SVG markup as a PNG file, `scale` times as large. Raises `OSError`."""
    try:
        image = window().Image.new()
        image.src = _object_url(_blob(svg, SVG))
        await image.decode()
        canvas = window().OffscreenCanvas.new(image.width * scale, image.height * scale)
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
        png = await canvas.convertToBlob()
    except Exception as error:  # whatever JavaScript throws
        raise OSError(name) from error
    return File(window().File.new(to_js([png]), name, to_js({"type": PNG})))


def _warn_inside_an_app() -> None:
    if element("html").hasAttribute("data-in-app"):
        raise InsideAnApp


def _markup(selector: str) -> str:
    return str(window().XMLSerializer.new().serializeToString(element(selector)))


def _blob(text: str | bytes, media_type: str) -> Blob:
    blob: Blob = window().Blob.new(to_js([text]), to_js({"type": f"{media_type};charset=utf-8"}))
    return blob


def _object_url(blob: Blob) -> str:
    address: str = window().URL.createObjectURL(blob)
    window().setTimeout(window().URL.revokeObjectURL, URL_LIFETIME_MS, address)
    return address
