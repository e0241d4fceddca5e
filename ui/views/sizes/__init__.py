"""The median length of the words in the link's list."""

from statistics import median

from ui.model import word_lists
from ui.platform import page
from ui.platform.nodes import say
from ui.platform.phrase import Phrase
from ui.views.app import App


async def begin(app: App) -> None:
    """Show the median."""
    length = median(map(len, word_lists.named(app.linked_words)))
    page.draw(say("#sizes-median", Phrase("sizes.median", n=str(length))))
