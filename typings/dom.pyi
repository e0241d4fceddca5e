"""The little of the browser's objects that the page uses. These names exist only for mypy."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from ui.records import Shelf

class Buffer:
    def to_bytes(self) -> bytes: ...

class Blob:
    name: str
    size: int
    async def arrayBuffer(self) -> Buffer: ...

class Response(Blob):
    ok: bool

class FileList:
    def item(self, index: int) -> Blob | None: ...

class Worker:
    def ask(self, text: str) -> Awaitable[str | None]: ...
    def stop(self) -> None: ...

class ClassList:
    def toggle(self, name: str, present: bool) -> bool: ...

class Element:
    id: str
    name: str
    type: str
    value: str
    textContent: str
    checked: bool
    disabled: bool
    hidden: bool
    classList: ClassList
    files: FileList
    scrollLeft: float
    scrollTop: float
    scrollWidth: float
    def addEventListener(self, kind: str, listener: Callable[[Event], None]) -> None: ...
    def click(self) -> None: ...
    def closest(self, selector: str) -> Element | None: ...
    def dispatchEvent(self, event: Event) -> bool: ...
    def focus(self) -> None: ...
    def getAttribute(self, name: str) -> str: ...
    def hasAttribute(self, name: str) -> bool: ...
    def matches(self, selector: str) -> bool: ...
    def scrollIntoView(self) -> None: ...
    def select(self) -> None: ...
    def showModal(self) -> None: ...

class Event:
    target: Element
    key: str
    keyCode: int
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    isComposing: bool
    repeat: bool
    def preventDefault(self) -> None: ...

class Document:
    documentElement: Element
    def createElement(self, tag: str) -> Element: ...
    def getElementById(self, element_id: str) -> Element: ...
    def querySelectorAll(self, selector: str) -> Iterable[Element]: ...

class Location:
    origin: str
    pathname: str
    search: str

class Release:
    folder: str

class Shell:
    device: Shelf
    framed: bool
    languages: Iterable[str]
    release: Release
    tab: Shelf
    def applyAppearance(self) -> None: ...
    def fill(self, element: Element, json: str) -> None: ...
    def mark(self, element: Element, json: str) -> None: ...
    def ready(self) -> None: ...
    def rememberInAddress(self, name: str, value: str) -> None: ...
    def setPlaying(self, playing: bool) -> None: ...
    def startWorker(self) -> Worker | None: ...
    def text(self, key: str, values: object) -> str: ...

class Window:
    location: Location
    shell: Shell
    # Each of these is used once, in ui/browser.py or ui/transfer.py.
    Blob: Any
    Event: Any
    JSON: Any
    URL: Any
    navigator: Any
    setTimeout: Any
    async def fetch(self, address: str) -> Response: ...
