"""Build the site. docs/offline.md explains its layout.

All that changes from one release to the next lies in a folder named after its content, apart from
index.html and sw.js, which name that folder. So no cache can mix the files of two releases.
"""

import json
import shutil
from pathlib import Path

from tools import install
from tools.build import app, one_file, page, runtime
from tools.build.archive import Files, matching
from tools.project import ROOT, SITE, fingerprint

AS_THEY_ARE = (
    "main.py",
    "pyscript.toml",
    "static/interpreter.js",
    "static/python.js",
    "static/snapshot-worker.js",
    "static/worker.js",
    "static/editor.js",
    "static/licences/*",
)


def build_site(out: Path = SITE, source: Path = ROOT) -> str:
    """Write the site into `out`, in place of what was there. Returns the release's name."""
    install.node_packages()
    release = {
        **runtime.files(),
        **app.files(source),
        **matching(source, *AS_THEY_ARE),
        "LICENSE.txt": (source / "LICENSE").read_bytes(),
    }
    unnamed_page = page.render(source, "", release).encode()
    folder = "release-" + fingerprint(unnamed_page, *release.values())
    # PyScript looks for the interpreter beside the page, but for other files beside this one.
    release["pyscript.toml"] = release["pyscript.toml"].replace(
        b'interpreter = "./', f'interpreter = "./{folder}/'.encode()
    )
    named_page = page.render(source, folder, release)
    offline = {
        **{f"{folder}/{name}": content for name, content in release.items()},
        **matching(source, "static/icons/*"),
        **matching(source / "static", "manifest.webmanifest", "examples/*"),
        "index.html": page.with_policy(named_page).encode(),
    }
    edition = one_file.render(source, named_page, release)
    worker = _service_worker(source, offline)
    _write(out, {**offline, one_file.NAME: edition, "sw.js": worker, ".nojekyll": b""})
    if out == SITE:
        (SITE.parent / one_file.NAME).write_bytes(edition)
    return folder


def _service_worker(source: Path, site: Files) -> bytes:
    hashes = {
        # Some hosts redirect index.html to its folder, so the worker asks for the folder.
        "" if name == "index.html" else name: page.integrity(content)
        for name, content in site.items()
    }
    script = (source / "static/sw.js").read_text("utf-8")
    return script.replace("{/* {{ hashes }} */}", json.dumps(hashes, indent=2)).encode()


def _write(out: Path, site: Files) -> None:
    shutil.rmtree(out, ignore_errors=True)
    for name, content in site.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
