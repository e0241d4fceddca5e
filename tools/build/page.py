"""Fill in index.html. Styles, scripts and strings go inside it, so that one request draws the
page, and it can explain itself even when nothing else arrives."""

import base64
import hashlib
import html
import json
import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

from engine import GUESSERS, HOSTS, LISTS
from tools.build.archive import Files
from ui.settings import CHOICES, OWN, Settings

# The large files, whose bytes the progress bar counts.
DOWNLOADS = ("static/pyodide/pyodide.asm.wasm", "static/pyodide/python_stdlib.zip", "app.zip")

SLOT = re.compile(r"(?:/\* )?\{\{ (.+?) \}\}(?: \*/)?")  # in a script or style it is a comment
UNBUILT = re.compile(r"<!-- unbuilt -->.*<!-- /unbuilt -->", re.DOTALL)


def render(source: Path, folder: str, release: Files) -> str:
    """The page for the release in `folder`. A slot names one of the values below, or a file."""

    def read(name: str) -> str:
        return (source / name).read_text("utf-8")

    locales = sorted((source / "static/locales").glob("*.json"))
    defaults = Settings().texts()
    tables = {path.stem: json.loads(path.read_bytes()) for path in locales}
    choices = {**CHOICES, "words": LISTS, "host": [host for host in CHOICES["host"] if host != OWN]}
    values = {
        "folder": folder,
        "release": _json({"folder": folder, "downloads": {f: len(release[f]) for f in DOWNLOADS}}),
        "locales": _json(tables),
        "ukacd": html.escape(_ukacd_notice(read("data/licences/scowl.txt"))),
        **{f"default {name}": text for name, text in defaults.items()},
        **{f"options {name}": _options(name, choices[name], defaults[name]) for name in choices},
        "options known host": _options("host", HOSTS, defaults["host"]),
        "options lang": "".join(
            f'<option value="{code}" lang="{code}">{table["language"]}</option>'
            for code, table in tables.items()
        ),
        "options guesser": _options("guesser", GUESSERS, "perfect"),
    }

    def content(slot: re.Match[str]) -> str:
        name = slot[1]
        if name in values:
            return values[name]
        if name.endswith(".html"):
            return SLOT.sub(content, read(name))
        return html.escape(read(name)) if name.endswith(".txt") else read(name)

    return SLOT.sub(content, UNBUILT.sub("", read("index.html")))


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
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _options(name: str, keys: Iterable[str], default: str) -> str:
    """An <option> for each entry of one of the engine's tables."""
    return "".join(
        f'<option value="{key}" data-text="{name}.{key}"{" selected" * (key == default)}></option>'
        for key in keys
    )


def _ukacd_notice(scowl_licence: str) -> str:
    """The part of SCOWL's licence that must be "prominently displayed"."""
    start = scowl_licence.index("  Copyright (c) J Ross Beresford")
    return textwrap.dedent(scowl_licence[start : scowl_licence.index("\n\nThe 95 level", start)])


def _json(value: object) -> str:
    """JSON that cannot close the <script> that holds it."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
