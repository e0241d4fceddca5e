"""Bring files from the student's device into the editor, and back."""

from pathlib import PurePosixPath

from engine import built_in
from marker.intake import BadClass, one_submission
from marker.setting_up import likely_mains
from marker.submissions import LARGEST_SUBMISSION, Submission
from ui.model.assignment import project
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
    """Add some files, and return the name of the one to show. One that is bad costs only itself."""
    try:
        parts = {
            entry.path: one_submission([entry], "") for entry in await marking.entries_of(given)
        }
    except BadClass as error:
        forms.complain(STATUS, marking.refusal(error))
        return ""
    added = {name: text for part in parts.values() for name, text in part.files.items()}
    lists = [name for part in parts.values() for name in part.lists]
    old = homework.submission
    kept = old.files if homework.is_begun or not any(map(_is_code, added)) else {}
    new = old._replace(files=kept | added, lists=list(dict.fromkeys([*old.lists, *lists])))
    if project.size_of(new) > LARGEST_SUBMISSION:
        forms.complain(STATUS, Phrase("why.too.large"))
        return ""
    if any(kept.get(name, text) != text for name, text in added.items()):
        await homework.replace(new)
    else:
        homework.put_submission(new)

    said = [Phrase("assignment.imported", n=number(len(added)))] if added else []
    if lists:
        said.append(Phrase("assignment.imported.lists", names=_names(lists)))
    if left := [path for path, part in parts.items() if not part.files and not part.lists]:
        said.append(Phrase("assignment.not.imported", names=_names(left)))
    forms.tell(STATUS, *said)
    return "".join(likely_mains(new._replace(files=added))[:1])


def _is_code(name: str) -> bool:
    return name.endswith(".py")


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
