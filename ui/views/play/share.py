"""The Share dialog: a result that spoils nothing, and a link or a file that replays the game.

The result's picture is a view of its own, ui/views/postcard/, which is fetched when it is needed.
"""

from collections.abc import Callable
from functools import partial

from ui.model import word_lists
from ui.model.link import parameters, short_query
from ui.model.round import Round
from ui.model.sharing import STAR, Shared, shared
from ui.platform import clipboard, events, files, page, site
from ui.platform.files import File
from ui.platform.nodes import change, hide, show
from ui.platform.phrase import Phrase
from ui.views.app import App
from ui.widgets import copying, forms, notices, sharing
from ui.work.analysis import par_of
from ui.work.background import compute
from ui.work.task_slot import TaskSlot

STATUS = "#share-status"


class ShareDialog:
    """Connects the dialog's buttons, and those that open it."""

    def __init__(self, app: App, current_round: Callable[[], Round]) -> None:
        self._app, self._slot = app, TaskSlot()
        self._file_query = ""  # of the game to hand out as a file
        self._picture: File | None = None  # None until it has been drawn
        counts = app.results.round_that_counts
        events.on_press(
            "#share-open", lambda: self._slot.start(self._open(counts(current_round())))
        )
        events.on_press("#xray-share", lambda: self._slot.start(self._open(current_round())))
        events.on_press("#share-send", self._send)
        events.on_press("#share-file", self._save_file)
        copying.connect("#share", status=STATUS)

    async def _open(self, current: Round) -> None:
        result = None
        if current.is_over:
            result = await compute(partial(shared, current, par_of(current)))
        self._file_query = result.query if result else current.replay_query()
        self._picture = None
        _draw(current, result)
        forms.tell(STATUS)
        page.open_dialog("#share")
        if result:
            await self._add_picture(result)

    async def _add_picture(self, result: Shared) -> None:
        await page.painted()
        try:
            postcard = await self._app.view("postcard")
            self._picture = await postcard.show(result)
        except OSError:
            page.draw(hide("#postcard, #postcard-actions"))
            forms.tell(STATUS, Phrase("share.no.picture"))

    async def _send(self) -> None:
        if not await clipboard.send(page.value("#share-result"), self._picture):
            forms.complain(STATUS, Phrase("share.unsent"))

    async def _save_file(self) -> None:
        """Download the same game as a file, with the score to beat if it is over."""
        if made := await sharing.file_for(parameters(self._file_query), STATUS):
            with notices.told_in(STATUS):
                files.save(f"{page.text(Phrase('title'))}.html", made[1], "text/html")
                forms.tell(STATUS, Phrase("share.file.done"))


def _draw(current: Round, result: Shared | None) -> None:
    """Draw all but the picture, whose place is kept so that no button moves when it comes."""
    replay, can_send = _address(current.replay_query()), clipboard.can_share()
    said = (
        sharing.why_no_link(word_lists.portable({"words": current.settings.words}))
        or sharing.warning()
    )
    page.draw(
        show("#share-result-part, #postcard, #postcard-actions", result is not None),
        change("#postcard img", src=None, hidden=True),
        change("#postcard-actions button", disabled=True),
        show("#postcard-copy", clipboard.can_copy_pictures()),
        show("#share-send", can_send),
        change("#share-copy", class_=None if can_send else "primary"),
        change("#share-result", value=_text(result) if result else ""),
        change("#share-link", value=replay),
        show("#share-link-part", bool(replay)),
        show("#share-file", not replay),
        change("#share-warning", [said] if said else [], hidden=not said),
    )


def _address(query: str) -> str:
    """A link that works on other devices too, or "" if there can be none."""
    portable = word_lists.portable(parameters(query))
    return site.address(short_query(portable)) if portable and site.has_address() else ""


def _text(result: Shared) -> str:
    """A line each for the game, the hits and misses, the outcome, any rating, and a challenge."""
    dodges = [Phrase("share.dodges", n=str(result.dodges))] if result.dodges else []
    lines = [
        f"{page.text(Phrase('title'))} · {page.text(result.terms)}",
        result.row,
        "".join(map(page.text, result.outcome + dodges)),
    ]
    if rating := " · ".join(map(page.text, result.rating)):
        lines.append(f"{STAR * result.stars} {rating}".strip())
    if link := _address(result.query):
        lines.append(page.text(Phrase("share.challenge", dare=result.dare, link=link)))
    return "\n".join(lines)
