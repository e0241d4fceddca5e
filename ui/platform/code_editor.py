"""An editor for Python code. It is CodeMirror, which is downloaded when it is first wanted."""

from typing import Protocol

from ui.platform import site
from ui.platform.browser import element


class CodeEditor(Protocol):
    """The editor from static/js/page/editor.js. Its element fires "change" after each edit."""

    def read(self) -> str:
        """The code."""

    def write(self, code: str) -> None:
        """Replace the code, in a way that Ctrl+Z can undo."""

    def select(self, line: int) -> None:
        """Select a line, counted from 1."""


async def create(selector: str, code: str) -> CodeEditor:
    """Put an editor into an element. Raises `Unreachable`."""
    script = await site.import_script("static/js/page/editor.js")
    editor: CodeEditor = script.create(element(selector), code)
    return editor
