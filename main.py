"""The entry point, run by PyScript: wires the views to the page."""

from ui import browser, notices
from ui.link import read_link
from ui.play import Play

notices.connect()
Play(read_link(browser.query(), browser.languages())).open()
browser.ready()
