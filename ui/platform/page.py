"""Draw on the page, read what is in it, and move the focus. Elements are named by CSS selectors."""

import json
from typing import NamedTuple

from ui.platform.browser import document, element, shell, to_js, window
from ui.platform.nodes import Change, to_json
from ui.platform.phrase import Phrase


class Field(NamedTuple):
    """What a field of a form holds."""

    id: str
    name: str
    value: str
    is_box: bool  # a checkbox or a radio button, whose value is fixed
    is_checked: bool


def draw(*changes: Change) -> None:
    """Make some changes to the page, in order. This is the one way to draw."""
    shell().draw(to_json(changes))


async def painted() -> None:
    """Wait until what has been drawn is on the screen."""
    await shell().painted()


def text(phrase: Phrase, code: str = "") -> str:
    """A phrase for text that leaves the page, in the page's language or in that of `code`."""
    return shell().text(phrase.key, window().JSON.parse(to_json(phrase.values)), code or language())


def exists(selector: str) -> bool:
    """Whether any element matches."""
    return bool(document().querySelector(selector))


def remove(selector: str) -> None:
    """Take an element out of the page for good."""
    element(selector).remove()


def value(selector: str) -> str:
    """The text in a field, or the chosen value of a menu."""
    return element(selector).value


def chosen_text(selector: str) -> str:
    """The text of a menu's chosen option."""
    return element(f"{selector} :checked").textContent


def fields(selector: str) -> list[Field]:
    """What each of some fields holds."""
    return [Field(*field) for field in json.loads(shell().fields(selector))]


def focus(selector: str) -> None:
    """Move the keyboard's focus. An embedded page never scrolls the page around it."""
    element(selector).focus(to_js({"preventScroll": has_flag("embed")}))


def focus_start() -> None:
    """Move the focus to the start of the open dialog, or else of the page's main part."""
    if exists("dialog[open]"):
        focus("dialog[open] button")
    else:
        element("#skip").click()


def select_text(selector: str) -> None:
    """Focus a field, with all its text selected."""
    focus(selector)
    element(selector).select()


def go_to(selector: str) -> None:
    """Focus an element, and scroll it to the top of the screen."""
    focus(selector)
    if not has_flag("embed"):
        element(selector).scrollIntoView()


def reveal(selector: str) -> None:
    """Scroll no further than is needed to show an element. The focus stays where it is."""
    if not has_flag("embed"):
        element(selector).scrollIntoView(to_js({"block": "nearest"}))


def scroll_to_top(selector: str) -> None:
    """Show the start of an element that has a scroll bar of its own."""
    element(selector).scrollTop = 0


def scroll_to_bottom(selector: str) -> None:
    """Show the end of an element that has a scroll bar of its own."""
    scroller = element(selector)
    scroller.scrollTop = scroller.scrollHeight


def scroll_within(selector: str, inner: str) -> None:
    """Scroll an element that is positioned and has a scroll bar, to put a part in its middle."""
    scroller = element(selector)
    scroller.scrollTop = element(inner).offsetTop - scroller.clientHeight / 2


def scroll_to_right(selector: str) -> None:
    """Show the right end of an element that has a scroll bar of its own."""
    scroller = element(selector)
    scroller.scrollLeft = scroller.scrollWidth


def open_dialog(selector: str) -> None:
    """Open a <dialog> over the rest of the page."""
    element(selector).showModal()


def close_dialog(selector: str) -> None:
    """Close a <dialog>."""
    element(selector).close()


def view() -> str:
    """The name of the view that is showing."""
    return document().documentElement.getAttribute("data-view")


def offers_view(name: str) -> bool:
    """Whether the header has a button for a view. A link may leave some out."""
    return exists(f"#views [value={name}]:not([hidden])")


def show_view(name: str) -> None:
    """Switch to a view, as its button in the header would."""
    shell().showView(name)


def language() -> str:
    """The code of the language that the page is in now."""
    return document().documentElement.getAttribute("lang")


def languages() -> list[str]:
    """The codes of all the languages that the page has."""
    return list(shell().languages)


def refresh_appearance() -> None:
    """Take up the stored language and theme again."""
    shell().applyAppearance()


def has_flag(name: str) -> bool:
    """Whether the link's `embed`, `lock`, `plain`, `preview` or `lesson` is in force."""
    return document().documentElement.hasAttribute(f"data-{name}")


def drop_disguise() -> None:
    """Stop passing for plain Hangman, as a link with `plain=1` makes the page do."""
    shell().dropDisguise()
