"""The students' own files, such as reports. They are not stored, so they last for one visit."""

from marker.submissions import Submission


def documents_of(submission: Submission) -> list[str]:
    """The paths of a submission's files that are not code, such as its report."""
    return []


async def read(submission: Submission, path: str) -> bytes | None:
    """One of those files, or None if the drop that it came in is no longer within reach."""
    return None
