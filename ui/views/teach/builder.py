"""Build a lesson: its link, the code that embeds it, and a live preview."""

import asyncio

from ui.model import lesson, word_lists
from ui.model.settings import Settings
from ui.platform import page, site
from ui.platform.nodes import change, empty, make, show
from ui.platform.phrase import Phrase
from ui.widgets import copying, forms
from ui.work.task_slot import TaskSlot

PREVIEW_DELAY_SECONDS = 0.7  # each new preview starts a Python, so it waits for the typing to stop


class Builder:
    """The Teach view's first tab."""

    def __init__(self) -> None:
        self._previewing = TaskSlot()
        copying.connect("#lesson-output", status="#lesson-copied")

    def use(self, settings: Settings) -> None:
        """Show the lesson for some settings and the options that are ticked."""
        words, options = word_lists.shareable_name(settings.words), forms.read("#lesson-options")
        page.draw(show("#lesson-too-long", not words), show("#lesson-output", bool(words)))
        if not words:
            return
        options["views"] = options.get("views") or "play"
        address = site.address(lesson.query(settings, words, options))
        title = page.text(Phrase("plain.title" if options.get("plain") else "title"))
        page.draw(
            change("#lesson-link", value=address),
            change("#lesson-snippet", value=lesson.snippet(f"{address}&embed=1", title)),
            change("#lesson-open", href=address),
            empty("#lesson-copied"),
        )
        language = "" if options.get("lang") else f"&lang={page.language()}"
        self._previewing.start(_preview(f"{address}&embed=1{language}"))


async def _preview(address: str) -> None:
    await asyncio.sleep(PREVIEW_DELAY_SECONDS)
    if site.is_one_file():
        shown = make("p", Phrase("lesson.one.file"), class_="notice")
    else:
        # A new frame for each address, or Back would step through the old previews.
        shown = make("iframe", src=address, data_title=Phrase("lesson.preview"))
    page.draw(change("#lesson-preview", [shown]))
