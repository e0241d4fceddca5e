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

    def open(self, name: str, code: str) -> None:
        """Show one of several files. Each keeps its own cursor and its own history of edits."""

    def mark(self, line: int) -> None:
        """Mark a line as at fault, and put the cursor there. Lines are counted from 1."""

    def press(self, key: str) -> None:
        """Do "indent", "outdent", "undo" or "redo", or type any other text."""

    def focus(self) -> None:
        """Move the keyboard's focus into the editor."""


async def create(selector: str, code: str) -> CodeEditor:
    """Put an editor into an element. Raises `Unreachable`."""
    script = await site.import_script("static/js/page/editor.js")
    editor: CodeEditor = script.create(element(selector), code)
    return editor
