"""Build the site. docs/offline.md explains its layout.

All that changes from one release to the next lies in a folder named after its content, apart from
index.html and sw.js, which name that folder. So no cache can mix the files of two releases.
"""

import json
import shutil
from pathlib import Path

from tools import install
from tools.build import app, figures, one_file, page, runtime, static_files
from tools.build.archive import Files
from tools.build.static_files import Place
from tools.project import ROOT, SITE, fingerprint


def build_site(out: Path = SITE, source: Path = ROOT, address: str = "") -> str:
    """Write the site into `out`, in place of what was there. Returns the release's name.

    `address` is where the site will be. Most chat programs need it to show a link's picture.
    """
    install.node_packages()
    release = {
        **runtime.files(),
        **app.files(source),
        **figures.files(),
        **static_files.files(source, Place.RELEASE),
        "LICENSE.txt": (source / "LICENSE").read_bytes(),
    }
    unnamed = page.render(source, "", release)
    folder = "release-" + fingerprint(unnamed.first.encode(), *(unnamed.later | release).values())
    # PyScript looks for the interpreter beside the page, but for other files beside this one.
    release["pyscript.toml"] = release["pyscript.toml"].replace(
        b'interpreter = "./', f'interpreter = "./{folder}/'.encode()
    )
    named_page = page.render(source, folder, release, address)
    release |= named_page.later
    offline = {
        **{f"{folder}/{name}": content for name, content in release.items()},
        **figures.in_talks(static_files.files(source, Place.SITE)),
        "index.html": page.with_policy(named_page).encode(),
    }
    edition = one_file.render(source, named_page.first, release)
    worker = _service_worker(source, {**offline, one_file.NAME: edition})
    online = static_files.files(source, Place.ONLINE)
    _write(out, {**offline, **online, one_file.NAME: edition, "sw.js": worker, ".nojekyll": b""})
    if out == SITE:
        (SITE.parent / one_file.NAME).write_bytes(edition)
    return folder


def _service_worker(source: Path, offline: Files) -> bytes:
    """The service worker's script, with the hash of each file that it is to keep."""
    hashes = {name: page.integrity(content) for name, content in offline.items()}
    [script] = static_files.texts(source, Place.SERVICE_WORKER).values()
    return page.SLOT.sub(lambda _: json.dumps(hashes, indent=2).strip("{}"), script).encode()


def _write(out: Path, site: Files) -> None:
    shutil.rmtree(out, ignore_errors=True)
    for name, content in site.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
