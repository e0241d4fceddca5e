"""Word files, by the library docx. A wrapper for static/js/page/word.js."""

from ui.platform import site
from ui.platform.nodes import to_json

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


async def write(document: object) -> bytes:
    """A `Document` of the hand-in as a .docx, in the page's language. Raises `Unreachable`."""
    script = await site.import_script("static/js/page/word.js")
    content: bytes = (await script.write(to_json(document))).to_bytes()
    return content
