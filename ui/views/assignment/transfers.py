"""Bring files from the student's device into the editor, and back."""

from pathlib import PurePosixPath

from engine import built_in
from marker.intake import BadClass, one_submission
from marker.setting_up import likely_mains
from marker.submissions import LARGEST_SUBMISSION, Submission
from ui.model.assignment import project
from ui.model.assignment.documents.writing import members_in
from ui.model.formats import number, quote
from ui.platform import events, files
from ui.platform.phrase import Phrase
from ui.platform.uploads import Uploads
from ui.views.assignment.homework import Homework
from ui.widgets import forms
from ui.work import marking
from ui.work.background import compute

STATUS = "#files-status"
MOST_NAMED = 5  # files in one message


def connect(homework: Homework) -> None:
    """Listen to the buttons."""
    events.on_press("#files-import", lambda: files.pick("#assignment-file"))
    events.on_press("#files-download", lambda: _download(homework.submission))
    events.on_press("#dictionary-download", _download_dictionary)


async def take(homework: Homework, given: Uploads) -> str:
    """Add some files, and return the name of the one to show. A bad upload costs only itself."""
    try:
        entries = await marking.entries_of(given)
    except BadClass as error:
        forms.complain(STATUS, marking.refusal(error))
        return ""
    parts = {entry.path: one_submission([entry], "") for entry in entries}
    added = project.gathered(parts)
    if project.size_of(homework.submission.files | added.files) > LARGEST_SUBMISSION:
        forms.complain(STATUS, Phrase("assignment.too.large"))
        return ""
    await homework.put_files(added.files)
    homework.put_submission(project.with_set_up(homework.submission, added))
    if not members_in(homework.texts):  # a hand-in names them
        for n, (name, student_number) in enumerate(added.members, 1):
            homework.put_texts({f"name-{n}": name, f"number-{n}": student_number})

    said = [Phrase("assignment.imported", n=number(len(added.files)))] if added.files else []
    if added.lists:
        said.append(Phrase("assignment.imported.lists", names=_names(added.lists)))
    if left := [path for path, part in parts.items() if not part.files and not part.lists]:
        said.append(Phrase("assignment.not.imported", names=_names(left)))
    forms.tell(STATUS, *said)
    return "".join(likely_mains(added)[:1])


def _names(paths: list[str]) -> list[str]:
    names = [quote(PurePosixPath(path).name) for path in paths[:MOST_NAMED]]
    return [*names, "…"] if len(paths) > MOST_NAMED else names


def _download(submission: Submission) -> None:
    if len(submission.files) > 1:
        files.save("evil_hangman.zip", project.zipped(submission), "application/zip")
        return
    [(name, text)] = submission.files.items()
    files.save(PurePosixPath(name).name, project.content_of(name, text), "text/x-python")


async def _download_dictionary() -> None:
    words = await compute(lambda: built_in("full"))
    files.save(project.DICTIONARY, "\n".join(words) + "\n", "text/plain")
