"""The zip that is handed in. marker/intake/ reads it back."""

import re
from collections.abc import Mapping

from marker.manifest import MANIFEST, Manifest, Member
from marker.submissions import Submission
from ui.model.assignment import project

LONGEST_NAME = 60  # characters


def archive(
    submission: Submission, members: tuple[Member, ...], documents: Mapping[str, bytes]
) -> bytes:
    """A zip of the documents, by their file names, with the student's files and the manifest."""
    manifest = Manifest(members, submission.main, submission.opening)
    return project.zipped(submission, {**documents, MANIFEST: manifest.encode()})


def archive_name(members: tuple[Member, ...]) -> str:
    """The zip's name, after the first member.

    >>> archive_name((Member("张三", "2026001"),)), archive_name(())
    ('2026001-张三.zip', 'evil-hangman.zip')
    """
    named = f"{members[0].id}-{members[0].name}" if members else ""
    return (re.sub(r"\W+", "-", named)[:LONGEST_NAME].strip("-") or "evil-hangman") + ".zip"
