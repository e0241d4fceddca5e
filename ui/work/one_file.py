"""The whole game as one HTML file, optionally with a link built in."""

import json
import re

from ui.platform import site

NAME = "evil-hangman.html"
LINK = rb'(<script type="application/json" id="link">)[^<]*'


async def page_for(query: str = "") -> bytes:
    """The HTML file, with a link's query built in. Raises `Unreachable`."""
    page = await (site.own_source() if site.is_one_file() else site.fetch(NAME))
    link = json.dumps(query).replace("<", "\\u003c").encode()
    page, found = re.subn(LINK, lambda match: match[1] + link, page, count=1)
    if not found:  # such as the login page of a hotel's network
        raise site.Unreachable(NAME)
    return page
