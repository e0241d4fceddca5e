"""Build the site. docs/offline.md explains its layout.

All that changes from one release to the next lies in a folder named after its content, apart from
index.html and sw.js, which name that folder. So no cache can mix the files of two releases.
"""

import base64
import hashlib
import json
import shutil
from functools import cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from tools import install
from tools.build import bytecode, page, runtime
from tools.build.archive import Files, zipped
from tools.project import ROOT, SITE, fingerprint

CODE = ("engine/**/*.py", "ui/**/*.py")
DATA = (
    "data/dictionary.txt",
    "data/common.txt",
    "data/levels.tsv",
    "data/books/*.txt",
)


def build_site(out: Path = SITE, source: Path = ROOT) -> str:
    """Write the site into `out`, in place of what was there. Returns the release's name."""
    install.node_packages()
    release = {
        **runtime.files(),
        **_matching(source, "main.py", "pyscript.toml", "static/worker.js", "static/licences/*"),
        "LICENSE.txt": (source / "LICENSE").read_bytes(),
        **_definitions((source / "data/definitions.tsv").read_bytes()),
        "app.zip": zipped(bytecode.compiled(_matching(source, *CODE)) | _matching(source, *DATA)),
    }
    unnamed_page = page.render(source, "", release).encode()
    folder = "release-" + fingerprint(unnamed_page, *release.values())
    # PyScript looks for the interpreter beside the page, but for other files beside this one.
    release["pyscript.toml"] = release["pyscript.toml"].replace(
        b'interpreter = "./', f'interpreter = "./{folder}/'.encode()
    )
    site = {
        **{f"{folder}/{name}": content for name, content in release.items()},
        **_matching(source, "static/icons/*"),
        "manifest.webmanifest": (source / "static/manifest.webmanifest").read_bytes(),
        "index.html": page.render(source, folder, release).encode(),
    }
    _write(out, {**site, "sw.js": _service_worker(source, site), ".nojekyll": b""})
    return folder


def _matching(source: Path, *patterns: str) -> Files:
    paths = (path for pattern in patterns for path in source.glob(pattern))
    return dict(sorted((p.relative_to(source).as_posix(), p.read_bytes()) for p in paths))


@cache
def _definitions(table: bytes) -> Files:
    """A file for each first letter, so that a look-up downloads only a little."""
    return {
        f"definitions/{chr(letter)}.zip": zipped({"definitions.tsv": b"".join(lines)})
        for letter, lines in groupby(table.splitlines(keepends=True), key=itemgetter(0))
    }


def _service_worker(source: Path, site: Files) -> bytes:
    hashes = {
        # Some hosts redirect index.html to its folder, so the worker asks for the folder.
        "" if name == "index.html" else name: _integrity(content)
        for name, content in site.items()
    }
    script = (source / "static/sw.js").read_text("utf-8")
    return script.replace("{/* {{ hashes }} */}", json.dumps(hashes, indent=2)).encode()


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _write(out: Path, site: Files) -> None:
    shutil.rmtree(out, ignore_errors=True)
    for name, content in site.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
