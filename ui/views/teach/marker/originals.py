"""The students' own files, such as reports. They are not stored, so they last for one visit."""

from marker.intake import Drop
from marker.intake.unpack import Route
from marker.submissions import Origin, Submission
from ui.platform.files import File
from ui.platform.uploads import Uploads
from ui.work import intake
from ui.work.worker import NoWorker

# The dropped file that each origin is or is in, and its positions in the zips there.
_places: dict[Origin, tuple[File, Route]] = {}


def remember(uploads: Uploads, drop: Drop) -> None:
    """Keep a drop's files within reach. They stay on the disk."""
    files = list(uploads.values())
    attempts = [each for latest, earlier in drop.rows for each in (latest, *earlier)]
    for submission in attempts + drop.unowned:
        for origin in submission.origins.values():
            position, *inside = drop.routes[origin.path]
            _places[origin] = files[position], tuple(inside)


async def read(submission: Submission, path: str) -> bytes | None:
    """One of a submission's files, or None if its drop is no longer within reach."""
    if path not in submission.origins or submission.origins[path] not in _places:
        return None
    file, inside = _places[submission.origins[path]]
    try:
        return await (intake.read_inside(file, inside) if inside else file.read())
    except (NoWorker, OSError):  # it has been moved or changed since it was dropped
        return None
