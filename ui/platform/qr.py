"""QR codes, by the library uqr."""

from ui.platform import site
from ui.platform.browser import to_js

SCRIPT = "static/uqr/uqr.js"
LONGEST = 2953  # bytes: the capacity of the largest QR code


async def squares(text: str) -> list[list[bool]]:
    """The rows of a QR code, with its margin. True is dark. Raises `Unreachable`."""
    library = await site.import_script(SCRIPT)
    return list(library.encode(text, to_js({"ecc": "L", "border": 4})).data.to_py())
