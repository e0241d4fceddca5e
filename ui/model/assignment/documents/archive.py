"""The zip that is handed in. marker/submissions.py reads it back."""

import re
from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from marker.manifest import MANIFEST, Manifest, Member
from marker.source import encode_source
from marker.submissions import Submission

LONGEST_NAME = 60  # characters


def archive(
    submission: Submission, members: tuple[Member, ...], documents: Mapping[str, bytes]
) -> bytes:
    """A zip of the documents, by their file names, with the student's files and the manifest."""
    own = {
        path: encode_source(text) if path.endswith(".py") else text.encode(errors="replace")
        for path, text in submission.files.items()
    }
    manifest = Manifest(members, submission.main, submission.opening)
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as zipped:
        for path, content in {**documents, **own, MANIFEST: manifest.encode()}.items():
            zipped.writestr(path, content)
    return data.getvalue()


def archive_name(members: tuple[Member, ...]) -> str:
    """The zip's name, after the first member.

    >>> archive_name((Member("张三", "2026001"),)), archive_name(())
    ('2026001-张三.zip', 'evil-hangman.zip')
    """
    named = f"{members[0].id}-{members[0].name}" if members else ""
    return (re.sub(r"\W+", "-", named)[:LONGEST_NAME].strip("-") or "evil-hangman") + ".zip"
