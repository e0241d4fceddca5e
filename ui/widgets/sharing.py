"""Check whether a link would work for other people, and make a file to share instead."""

from collections.abc import Mapping
from functools import partial

from ui.model import word_lists
from ui.model.link import short_query
from ui.platform import page, site
from ui.platform.phrase import Phrase
from ui.widgets import forms
from ui.work import one_file
from ui.work.background import compute


def why_no_link(portable: Mapping[str, str] | None) -> Phrase | None:
    """Why no link can be shared, or None. `portable` is None if the list is too long for one."""
    if not site.has_address():
        return Phrase("share.no.address")
    return Phrase("share.too.long") if portable is None else None


def warning() -> Phrase | None:
    """A warning if links to this page work only on this computer."""
    return Phrase("share.this.computer") if site.is_on_this_computer() else None


async def file_for(link: Mapping[str, str], status: str) -> tuple[str, bytes] | None:
    """A link's query and an HTML file that opens it. On failure, shows why and returns None."""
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
