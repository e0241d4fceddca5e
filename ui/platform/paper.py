"""Documents to hand in or to hand back. static/js/page/paper.js does the work."""

from collections.abc import Callable

from ui.platform import site
from ui.platform.browser import element

SCRIPT = "static/js/page/paper.js"


async def colour(selector: str) -> None:
    """Colour and number each <pre data-source> in an element. Raises `Unreachable`."""
    await (await site.import_script(SCRIPT)).colour(element(selector))


async def page_maker(selector: str, language: str) -> Callable[[str], str]:
    """A function from a title to a whole HTML page of what an element then holds."""
    script = await site.import_script(SCRIPT)
    styles = (await site.fetch(f"{site.release()}/static/css/paper.css")).decode()
    return lambda title: str(script.standalone(element(selector), title, language, styles))
