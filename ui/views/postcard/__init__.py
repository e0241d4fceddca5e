"""The picture of a result in the Share dialog, with the buttons that copy it and save it."""

from base64 import b64encode

from engine.markup import to_markup
from ui.model.postcard import description, draw_postcard, public_address
from ui.model.postcard.lettering import Lettering
from ui.model.sharing import Shared
from ui.platform import clipboard, events, files, fonts, page, site
from ui.platform.files import File
from ui.platform.nodes import change
from ui.platform.phrase import Phrase
from ui.views.app import App
from ui.widgets import forms, notices

STATUS = "#share-status"
FILE_NAME = "evil-hangman.png"
SCALE = 2  # pixels for each unit of the drawing


async def begin(_: App) -> "Postcard":
    """Make the buttons work."""
    return Postcard()


class Postcard:
    """Draws a picture, and keeps it for the buttons. They are disabled until there is one."""

    _png: File

    def __init__(self) -> None:
        events.on_press("#postcard-copy", self._copy)
        events.on_press("#postcard-save", self._save)

    async def show(self, result: Shared) -> File:
        """Put a result's picture in the dialog, and return it. Raises `OSError`."""
        lettering = Lettering(page.language(), page.text, fonts.text_width)
        address = public_address(site.address("")) if site.has_address() else ""
        drawing = draw_postcard(result, address, lettering)
        self._png = await files.png_file(FILE_NAME, to_markup(drawing), SCALE)
        # WeChat saves a picture that is held only if it can read it, and a blob: URL may not do.
        source = f"data:{files.PNG};base64,{b64encode(await self._png.read()).decode()}"
        page.draw(
            change("#postcard img", src=source, alt=description(result, lettering), hidden=False),
            change("#postcard-actions button", disabled=False),
        )
        return self._png

    async def _copy(self) -> None:
        if await clipboard.copy_picture(self._png):
            forms.tell(STATUS, Phrase("postcard.copied"))
        else:
            forms.complain(STATUS, Phrase("postcard.not.copied"))

    def _save(self) -> None:
        with notices.told_in(STATUS):
            files.save_file(self._png)
            forms.tell(STATUS, Phrase("postcard.saved"))
