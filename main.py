"""The entry point, run by PyScript: wires the views to the page."""

from ui import browser, export_import, library, notices
from ui.background import patiently
from ui.link import read_link
from ui.own import OwnCode
from ui.play import Play
from ui.statistics import Statistics
from ui.views import Views


async def main() -> None:
    notices.connect()
    library.connect()
    export_import.connect()
    link = await patiently(lambda: read_link(browser.query(), browser.languages()))
    own_code = OwnCode()
    play = Play(link, Statistics(), own_code)
    await play.open()
    await Views(link, own_code, play).open()
    browser.ready()


await main()  # type: ignore[top-level-await]  # noqa: F704 (PyScript allows it)
