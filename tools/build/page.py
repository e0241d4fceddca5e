"""Fill in index.html. The first screen's markup, styles, scripts and phrases go inside it, so
that one request draws that screen, and it can explain itself even when nothing else arrives. A
view's late markup and phrases go into a script of its own. All the others go into rest.js."""

import base64
import hashlib
import html
import json
import re
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tools.build import compact, menus, static_files
from tools.build.archive import Files
from tools.build.static_files import INLINE, Place
from ui.model.views import SCREENS, VIEWS

Locales = dict[str, dict[str, str]]  # for each language, its phrases by their keys

REST = "rest.js"

# The large files, whose bytes the progress bar counts.
DOWNLOADS = ("static/pyodide/pyodide.asm.wasm", "static/pyodide/python_stdlib.zip", "app.zip")

SLOT = re.compile(r"(?:/\* |<!-- )?\{\{ (.+?) \}\}(?: \*/| -->)?")  # perhaps inside a comment
UNBUILT = re.compile(r"<!-- unbuilt -->.*<!-- /unbuilt -->", re.DOTALL)
INDENT = re.compile(r"^ +", re.MULTILINE)
PHRASES_GO_HERE = "<!-- phrases -->"  # until the page is filled in, and they can be found
OTHER_RULES = "other rules"  # a slot, which may go on with the prefix for the ids of its fields


class Page(NamedTuple):
    """The files that make up the page."""

    first: str  # index.html
    later: Files  # the release's rest.js, and the views' scripts
    styles: list[str]  # the stylesheet that is inside each of those


class Part(NamedTuple):
    """Some of what index.html leaves out. The styles and the markup are by their files' paths."""

    sheets: dict[str, str]
    tables: Locales
    markup: dict[str, str]

    @property
    def styles(self) -> str:
        """Its stylesheets as one."""
        return compact.css("".join(self.sheets.values()))

    def as_json(self) -> str:
        """What `shell.addToPage` takes."""
        whole = {"styles": self.styles, "phrases": self.tables, "parts": self.markup}
        return json.dumps(whole, ensure_ascii=False)


def render(source: Path, folder: str, release: Files, address: str = "") -> Page:
    """The page for the release in `folder`. A slot names one of the values below, or a file."""
    parts: dict[str, str] = {}  # the markup that is not inline, by its path

    def read(name: str) -> str:
        return (source / name).read_text("utf-8")

    def filled_in(template: str) -> str:
        return SLOT.sub(lambda slot: content(slot[1], template), INDENT.sub("", template))

    def content(name: str, template: str) -> str:
        if name in values:
            return values[name]
        if name.startswith(OTHER_RULES):
            return menus.rule_fields(name.removeprefix(OTHER_RULES).strip(), template)
        return markup(name) if name.endswith(".html") else html.escape(read(name))

    def markup(path: str) -> str:
        """A file's markup if it is inline, or else a placeholder for rest.js to replace."""
        if path in INLINE:
            return filled_in(read(path))
        parts[path] = filled_in(read(path))
        return f'<template data-part="{path}"></template>'

    locales = static_files.texts(source, Place.PHRASES)
    tables = {Path(path).stem: json.loads(text) for path, text in locales.items()}
    sheets = static_files.texts(source, Place.STYLES)
    values = {
        **menus.slots(),
        "folder": folder,
        "address": html.escape(address.rstrip("/") + "/" if address else ""),
        "release": _json({"folder": folder, "downloads": {f: len(release[f]) for f in DOWNLOADS}}),
        "locales": PHRASES_GO_HERE,
        "options lang": "".join(
            f'<option value="{code}" lang="{code}">{table["language"]}</option>'
            for code, table in tables.items()
        ),
        "ukacd": html.escape(_ukacd_notice(read("data/licences/scowl.txt"))),
        "styles": compact.css("".join(sheets[path] for path in sheets if path in INLINE)),
        "head scripts": scripts(source, Place.HEAD_SCRIPTS),
        "body scripts": scripts(source, Place.BODY_SCRIPTS),
    }
    views = {name: f"static/html/{name}.html" for name in VIEWS}
    dialogs = [path for path in views.values() if read(path).startswith("<dialog")]
    values["screens"] = "".join(markup(views[name]) for name in SCREENS)
    values["dialogs"] = "".join(map(markup, dialogs))
    first = filled_in(UNBUILT.sub("", read("index.html")))
    first = first.replace(PHRASES_GO_HERE, _json(_phrases_named_in(first, tables)))

    return Page(first, *_later_scripts(source, Part(sheets, tables, parts)))


def _later_scripts(source: Path, whole: Part) -> tuple[Files, list[str]]:
    """Each view's script and rest.js, and the stylesheet that is in each of them."""
    sheets, tables, markup = whole
    views = {}
    for name, view in VIEWS.items():
        if view.late_markup:
            paths = _with_inner_parts(f"static/html/{view.late_markup}.html", markup)
            views[f"views/{name}.js"] = Part(
                {path: css for path, css in sheets.items() if path.replace("css", "html") in paths},
                _phrases_where(tables, lambda key: key.partition(".")[0] in view.late_phrases),  # noqa: B023
                {path: markup[path] for path in paths},
            )
    late = set[str]()  # the paths and keys that are in a view's script
    for part in views.values():
        late.update(part.sheets, part.tables["en"], part.markup)
    other_markup = {path: text for path, text in markup.items() if path not in late}
    late -= _phrases_named_in("".join(other_markup.values()), tables)["en"].keys()
    rest = Part(
        {path: css for path, css in sheets.items() if path not in late},
        _phrases_where(tables, lambda key: key not in late),
        other_markup,
    )
    code = "".join(static_files.texts(source, Place.REST_SCRIPTS).values())
    later = {name: f"shell.addToPage({part.as_json()});" for name, part in views.items()}
    later[REST] = compact.script(SLOT.sub(lambda _: rest.as_json()[1:-1], code))
    styles = [part.styles for part in (*views.values(), rest)]
    return {name: script.encode() for name, script in later.items()}, styles


def _with_inner_parts(path: str, markup: dict[str, str]) -> list[str]:
    inner = re.findall(r'<template data-part="(.+?)">', markup[path])
    return [path, *(each for part in inner for each in _with_inner_parts(part, markup))]


def _phrases_where(tables: Locales, is_wanted: Callable[[str], bool]) -> Locales:
    return {
        code: {key: text for key, text in table.items() if is_wanted(key)}
        for code, table in tables.items()
    }


def _phrases_named_in(page: str, tables: Locales) -> Locales:
    """The phrases whose keys stand in quotes in the page, with their plain and singular forms."""
    quoted = set(re.findall(r'"([\w.]+)"', page))
    keys = {form for key in quoted for form in (key, f"plain.{key}", f"{key}.one")}
    return _phrases_where(tables, lambda key: key in keys)


def scripts(source: Path, place: Place) -> str:
    """A <script> element for each of the scripts that go to one place."""
    texts = static_files.texts(source, place).values()
    return "\n".join(f"<script>{compact.script(text)}</script>" for text in texts)


def with_policy(page: Page) -> str:
    """index.html, with a Content-Security-Policy that allows inline parts by their hashes."""

    def hashes(tag: str, *later: str) -> str:
        texts = re.findall(f"<{tag}>(.*?)</{tag}>", page.first, re.DOTALL)
        return " ".join(f"'{integrity(text.encode())}'" for text in (*texts, *later))

    policy = (
        "default-src 'none'",
        f"script-src 'self' 'unsafe-eval' {hashes('script')}",  # PyScript needs eval
        f"style-src {hashes('style', *page.styles)}",
        "img-src 'self' blob: data:",
        *(f"{kind}-src 'self'" for kind in ("connect", "worker", "frame", "manifest")),
        "base-uri 'none'",
        "form-action 'none'",
    )
    tag = f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(policy)}">'
    return page.first.replace("<!-- policy -->", tag)


def integrity(content: bytes) -> str:
    """The hash of some content, in the form that a browser can check."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _ukacd_notice(scowl_licence: str) -> str:
    """The part of SCOWL's licence that must be "prominently displayed"."""
    start = scowl_licence.index("  Copyright (c) J Ross Beresford")
    return textwrap.dedent(scowl_licence[start : scowl_licence.index("\n\nThe 95 level", start)])


def _json(value: object) -> str:
    """JSON that cannot close the <script> that holds it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
