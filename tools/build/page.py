"""Fill in index.html. Styles, scripts and strings go inside it, so that one request draws the
page, and it can explain itself even when nothing else arrives."""

import base64
import hashlib
import html
import json
import re
import textwrap
from pathlib import Path

from tools.build import menus, static_files
from tools.build.archive import Files
from tools.build.static_files import Place
from ui.model.views import SCREENS, VIEWS

# The large files, whose bytes the progress bar counts.
DOWNLOADS = ("static/pyodide/pyodide.asm.wasm", "static/pyodide/python_stdlib.zip", "app.zip")

SLOT = re.compile(r"(?:/\* |<!-- )?\{\{ (.+?) \}\}(?: \*/| -->)?")  # perhaps inside a comment
UNBUILT = re.compile(r"<!-- unbuilt -->.*<!-- /unbuilt -->", re.DOTALL)
OTHER_RULES = "other rules"  # a slot, which may go on with the prefix for the ids of its fields


def render(source: Path, folder: str, release: Files, address: str = "") -> str:
    """The page for the release in `folder`. A slot names one of the values below, or a file."""

    def read(name: str) -> str:
        return (source / name).read_text("utf-8")

    def filled_in(markup: str) -> str:
        return SLOT.sub(lambda slot: content(slot[1], markup), markup)

    def content(name: str, markup: str) -> str:
        if name in values:
            return values[name]
        if name.startswith(OTHER_RULES):
            return menus.rule_fields(name.removeprefix(OTHER_RULES).strip(), markup)
        return filled_in(read(name)) if name.endswith(".html") else html.escape(read(name))

    locales = sorted((source / "static/locales").glob("*.json"))
    tables = {path.stem: json.loads(path.read_bytes()) for path in locales}
    values = {
        **menus.slots(),
        "folder": folder,
        "address": html.escape(address.rstrip("/") + "/" if address else ""),
        "release": _json({"folder": folder, "downloads": {f: len(release[f]) for f in DOWNLOADS}}),
        "locales": _json(tables),
        "options lang": "".join(
            f'<option value="{code}" lang="{code}">{table["language"]}</option>'
            for code, table in tables.items()
        ),
        "ukacd": html.escape(_ukacd_notice(read("data/licences/scowl.txt"))),
        "styles": "\n".join(static_files.texts(source, Place.STYLES)),
        "head scripts": scripts(source, Place.HEAD_SCRIPTS),
        "body scripts": scripts(source, Place.BODY_SCRIPTS),
    }
    views = {name: filled_in(read(f"static/html/{name}.html")) for name in VIEWS}
    values["screens"] = "".join(views[name] for name in VIEWS if name in SCREENS)
    values["dialogs"] = "".join(markup for markup in views.values() if markup.startswith("<dialog"))
    return filled_in(UNBUILT.sub("", read("index.html")))


def scripts(source: Path, place: Place) -> str:
    """A <script> element for each of the scripts that go to one place."""
    return "\n".join(f"<script>{text}</script>" for text in static_files.texts(source, place))


def with_policy(page: str) -> str:
    """The page with a Content-Security-Policy that allows its own inline parts, by their hashes."""

    def hashes(tag: str) -> str:
        texts = re.findall(f"<{tag}>(.*?)</{tag}>", page, re.DOTALL)
        return " ".join(f"'{integrity(text.encode())}'" for text in texts)

    policy = (
        "default-src 'none'",
        f"script-src 'self' 'unsafe-eval' {hashes('script')}",  # PyScript needs eval
        f"style-src {hashes('style')}",
        "img-src 'self' blob: data:",
        *(f"{kind}-src 'self'" for kind in ("connect", "worker", "frame", "manifest")),
        "base-uri 'none'",
        "form-action 'none'",
    )
    tag = f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(policy)}">'
    return page.replace("<!-- policy -->", tag)


def integrity(content: bytes) -> str:
    """The hash of some content, in the form that a browser can check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _ukacd_notice(scowl_licence: str) -> str:
    """The part of SCOWL's licence that must be "prominently displayed"."""
    start = scowl_licence.index("  Copyright (c) J Ross Beresford")
    return textwrap.dedent(scowl_licence[start : scowl_licence.index("\n\nThe 95 level", start)])


def _json(value: object) -> str:
    """JSON that cannot close the <script> that holds it."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
