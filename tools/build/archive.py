"""Sets of files in memory, and reproducible zips of them."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]  # contents by path, with forward slashes


def zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    """A zip of the files, whose bytes depend only on their names and contents."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(name)  # dated 1980
            entry.create_system = 3  # Unix, wherever the build runs
            archive.writestr(entry, content, method, compresslevel=9)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def matching(folder: Path, *patterns: str) -> Files:
    """The files under `folder` that match any glob pattern, by their relative paths."""
    paths = (path for pattern in patterns for path in folder.glob(pattern))
    return dict(sorted((p.relative_to(folder).as_posix(), p.read_bytes()) for p in paths))
