"""Printable submissions and feedback. A wrapper for static/js/page/paper.js."""

from collections.abc import Callable

from ui.platform import site
from ui.platform.browser import element

SCRIPT = "static/js/page/paper.js"


async def colour(selector: str) -> None:
    """Add syntax colours and line numbers to each <pre data-source>. Raises `Unreachable`."""
    await (await site.import_script(SCRIPT)).colour(element(selector))


async def page_maker(selector: str, language: str) -> Callable[[str], str]:
    """Return a function that takes a title and exports the element's content as an HTML page."""
    script = await site.import_script(SCRIPT)
    styles = (await site.fetch(f"{site.release()}/static/css/paper.css")).decode()
    return lambda title: str(script.standalone(element(selector), title, language, styles))
