"""Fetch the Debian packages that hold SCOWL and WordNet."""

import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.project import CACHE, ToolError, find_program, run


class PackageUnavailable(ToolError):
    """This system cannot fetch a pinned Debian package."""


def unpacked(name: str, version: str) -> Path:
    """A folder with the package's files. Nothing is installed on the system."""
    folder = CACHE / f"{name}_{version.replace(':', '_')}"
    if folder.exists():
        return folder
    advice = (
        f"Rebuilding the word data needs the Debian 12 package {name}={version}. Run this on "
        "Debian 12 (a container or WSL will do), after `apt-get update`."
    )
    if not _is_debian_12():  # another system's package of the same version may differ
        raise PackageUnavailable(advice)
    CACHE.mkdir(exist_ok=True)
    with TemporaryDirectory(dir=CACHE) as temporary:
        work = Path(temporary)
        try:
            apt_get = find_program("apt-get", advice)
            run(apt_get, "download", "-qq", f"{name}={version}", cwd=work, advice=advice)
        except ToolError as error:
            raise PackageUnavailable(error) from None
        run("dpkg-deb", "--extract", *work.glob("*.deb"), work / "files", advice=advice)
        (work / "files").rename(folder)
    return folder


def _is_debian_12() -> bool:
    try:
        return platform.freedesktop_os_release().get("VERSION_CODENAME") == "bookworm"
    except OSError:
        return False
