"""Build the edition that is one HTML file. static/js/boot/one-file.js unpacks it."""

import base64
import gzip
import json
import re
from functools import partial
from pathlib import Path

from tools.build.archive import Files
from tools.build.page import REST, scripts
from tools.build.static_files import TABLE, Place
from tools.project import cached
from ui.work.lazy_modules import LIBRARY
from ui.work.one_file import NAME as NAME

ICON = "static/icons/icon.svg"

# No worker can start from a file, so what only a worker or a student's code needs is left out.
LEFT_OUT = (
    *(entry.pattern for entry in TABLE if not entry.in_one_file),
    "static/docx/",
    "static/pyscript/codemirror",
    "static/pyscript/index",
    f"later/code/{LIBRARY}",
)


def render(source: Path, page: str, release: Files) -> bytes:
    """The page, with the files of its release packed inside it."""
    icon = b"data:image/svg+xml;base64," + base64.b64encode((source / ICON).read_bytes())
    files = {
        name: _importable(name, content)
        for name, content in release.items()
        if not name.startswith(LEFT_OUT)
    }
    files[REST] = files[REST].replace(ICON.encode(), icon)
    whole = b"".join(files.values())
    payload = cached(partial(_packed, whole), b"gzip, base 85", whole)
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    inside = (
        f'<script type="text/plain" id="files" data-sizes=\'{sizes}\'>{payload.decode()}</script>\n'
        + scripts(source, Place.ONE_FILE_SCRIPT)
    )
    page = re.sub(r'<link rel="(manifest|apple-touch-icon)".*>', "", page)
    page = re.sub(r'<meta (property="og:|name="twitter:).*>', "", page)
    page = page.replace(ICON, icon.decode())
    return page.replace("<!-- one file -->", inside).encode()


def _packed(content: bytes) -> bytes:
    """Gzip the content and encode it in Ascii85, a sixteenth shorter than base 64, with v for <."""
    encoded = base64.a85encode(gzip.compress(content, mtime=0))
    return encoded.replace(b"z", b"!!!!!").replace(b"<", b"v")  # z was short for four zeros


def _importable(name: str, content: bytes) -> bytes:
    """Make PyScript's relative imports bare, for an import map, since a blob has no folder."""
    if name.startswith("static/pyscript/") and name.endswith(".js"):
        return re.sub(rb'(from|import\(?)"\./([\w-]+\.js)"', rb'\1"\2"', content)
    return content
