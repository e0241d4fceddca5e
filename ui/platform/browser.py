"""The bridge from Python to JavaScript. No other module imports `pyscript`.

It is imported inside the functions, so that the page's code can be imported where there is no
page: in the tests, in the build and in a worker.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, ParamSpec

if TYPE_CHECKING:
    from dom import Document, Element, Shell, Window

Arguments = ParamSpec("Arguments")


def window() -> Window:
    """JavaScript's global object."""
    from pyscript import window

    return window


@cache  # each access to a JavaScript object from Python makes a new proxy, which is slow
def document() -> Document:
    """The page."""
    return window().document


@cache
def shell() -> Shell:
    """The object through which Python calls the scripts in static/js/."""
    return window().shell


def element(selector: str) -> Element:
    """The first element that a CSS selector matches. There must be one."""
    return document().querySelector(selector)


def to_js(value: object) -> object:
    """A copy of a list, a dict or some bytes, in the form that JavaScript expects."""
    from pyscript import ffi

    return ffi.to_js(value)


def callback(function: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Wrap a function as a JavaScript callback. It is never freed, so make few."""
    from pyscript import ffi

    return ffi.create_proxy(function)
