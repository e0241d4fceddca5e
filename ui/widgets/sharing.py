"""Whether a link would work for anyone else, and the file to hand out where it would not."""

from collections.abc import Mapping
from functools import partial

from ui.model import word_lists
from ui.model.link import short_query
from ui.platform import page, site
from ui.platform.phrase import Phrase
from ui.widgets import forms
from ui.work import one_file
from ui.work.background import compute


def obstacle(portable: Mapping[str, str] | None) -> Phrase | None:
    """Why no link can be given. `portable` is None if its list is too long to travel."""
    if not site.has_address():
        return Phrase("share.no.address")
    return Phrase("share.too.long") if portable is None else None


def warning() -> Phrase | None:
    """What to say beside a link that is given."""
    return Phrase("share.this.computer") if site.is_on_this_computer() else None


async def file_for(link: Mapping[str, str], status: str) -> tuple[str, bytes] | None:
    """A link's query and a file that opens on it. If there can be none, a status line says why."""
    portable = await compute(partial(word_lists.portable, link, for_a_file=True))
    if portable is None:
        forms.complain(status, Phrase("share.file.too.long"))
        return None
    forms.tell(status, Phrase("share.file.making"))
    await page.painted()
    query = short_query(portable)
    try:
        return query, await one_file.page_for(query)
    except site.Unreachable:
        forms.complain(status, Phrase("share.file.offline"))
        return None
