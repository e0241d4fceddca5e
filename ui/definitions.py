"""What a word means. The build packs data/definitions.tsv into one file for each first letter."""

import re
from io import BytesIO
from string import ascii_lowercase
from zipfile import BadZipFile, ZipFile

from ui import transfer


async def look_up(word: str) -> list[str] | None:
    """The lemma, part of speech and gloss, if there are any. Raises `OSError` if it cannot tell."""
    if word[0] not in ascii_lowercase:
        return None
    try:
        with ZipFile(BytesIO(await transfer.fetch(f"definitions/{word[0]}.zip"))) as archive:
            table = archive.read("definitions.tsv")
    except BadZipFile as error:  # such as a captive portal's page
        raise OSError from error
    found = re.search(rb"\n%s\t(.*)" % word.encode(), b"\n" + table)
    return found[1].decode().split("\t") if found else None
