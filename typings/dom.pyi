"""The little of the browser's objects that the page uses. These names exist only for mypy."""

from collections.abc import Callable, Iterable

from ui.records import Shelf

class Style:
    def setProperty(self, name: str, value: str) -> None: ...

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
    style: Style
    def addEventListener(self, kind: str, listener: Callable[[Event], None]) -> None: ...
    def append(self, *children: Element | str) -> None: ...
    def focus(self) -> None: ...
    def getAttribute(self, name: str) -> str: ...
    def hasAttribute(self, name: str) -> bool: ...
    def matches(self, selector: str) -> bool: ...
    def removeAttribute(self, name: str) -> None: ...
    def replaceChildren(self, *children: Element | str) -> None: ...
    def select(self) -> None: ...
    def setAttribute(self, name: str, value: str) -> None: ...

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
    search: str

class Shell:
    languages: Iterable[str]
    device: Shelf
    tab: Shelf
    def ready(self) -> None: ...
    def setPlaying(self, playing: bool) -> None: ...
    def startWorker(
        self, request: str, receive: Callable[[str | None], None]
    ) -> Callable[[], None]: ...
    def translate(self, element: Element) -> None: ...

class Window:
    location: Location
    shell: Shell
