"""Step 3: find the program among one owner's files, or say what to ask them for."""

import re
import sys
from contextlib import suppress
from pathlib import PurePosixPath

from marker.intake.docx import lines_of
from marker.intake.files import Entry, Files, Unreadable, kind_of, split_ending
from marker.intake.listing import BrokenListing, programs_in
from marker.intake.unpack import unused_path
from marker.manifest import MANIFEST, Manifest, read_manifest
from marker.source import NotText, decode_text
from marker.submissions import LARGEST_SUBMISSION, Note, Origin, Submission, imports_of

LARGEST_DATA = 50_000  # bytes; a larger text file is taken for a word list
LARGEST_DOCUMENT = 64 * 2**20  # bytes; a larger one is not searched for a listing
PYTHON_LINE = (
    r"(?m)^[ \t]*(?:def \w+\(.*\).*:|import [\w., ]+$|from [\w.]+ import |while .+:$"
    r"|(?:\w+ *= *)?(?:int\()?(?:input|print)\(.*\))"
)

# What to ask for when there is no Python, by the first kind of file that there is instead.
TROUBLES = {
    "notebook": "why.notebook",
    "foreign": "why.foreign",
    "compiled": "why.compiled",
    "document": "why.document",
    "picture": "why.picture",
}


def submission_of(name: str, files: Files, borrowed: Files | None = None) -> Submission:
    """One owner's files, by path, as a submission. If none can be run, `trouble` says why."""
    files = _with_python_names({path: files[path] for path in sorted(files)})
    manifests = {path: found for path in files if (found := _manifest_in(path, files[path]))}
    work = {path: entry for path, entry in files.items() if path not in manifests}
    submission = _program(name, _with_python_names(borrowed or {}) | work)
    if not submission.has_code and not submission.trouble:
        submission = _with_listing(submission, work)
    notes = list(submission.notes)
    for path, entry in files.items():
        if path in submission.files and path.endswith(".py") and entry.path[-3:].lower() != ".py":
            notes.append(Note("intake.note.renamed", PurePosixPath(entry.path).name))
        if entry.trouble not in ("", "why.empty") and submission.has_code:
            notes.append(Note("intake.note.unopened", path))
    origins = {path: Origin(entry.path, entry.size) for path, entry in files.items()}
    submission = submission._replace(origins=origins, notes=tuple(notes))
    for path, (members, main, opening) in manifests.items():
        main = path.removesuffix(MANIFEST) + main
        main = main if main in submission.files else ""
        return submission._replace(members=members, main=main, opening=opening)
    return submission


def text_of(entry: Entry) -> str:
    """A file's text. Raises `NotText` or `Unreadable`."""
    return decode_text(entry.read())


def text_if_any(entry: Entry) -> str:
    """A file's text, or "" if it is large or cannot be read."""
    with suppress(NotText, Unreadable):
        if not entry.trouble and entry.size <= LARGEST_SUBMISSION:
            return text_of(entry)
    return ""


def may_be_code(entry: Entry) -> bool:
    """Whether a file is Python, or is an archive that cannot be opened and so may have some."""
    kind = kind_of(entry.path)
    if kind == "data":
        return entry.size <= LARGEST_DATA and looks_like_python(text_if_any(entry))
    return kind in ("code", "archive")


def imports_in(entry: Entry) -> set[str]:
    """The names that a file imports, besides the standard library's."""
    names = imports_of(text_if_any(entry)) if may_be_code(entry) else set()
    return names - sys.stdlib_module_names


def looks_like_python(text: str) -> bool:
    """Whether a text begins as a program does and goes on as one, even if it has syntax errors."""
    begins_well = re.match(r"""\s*(?:#|['"]{3}|(?:import|from|def|class) |\w+ *[=(])""", text)
    return bool(begins_well and re.search(PYTHON_LINE, text))


def has_word_list_name(path: str) -> bool:
    """Whether a file is called something like dictionary.txt."""
    return bool(re.search("dict|word|词", PurePosixPath(path).stem.lower()))


def _with_python_names(files: Files) -> Files:
    """The files, with all the Python ending in .py. Text counts only if there is no other code."""
    code = {path for path, entry in files.items() if kind_of(path) == "code" and not entry.trouble}
    for path in [] if code else _small_data(files)[:20]:
        with suppress(NotText, Unreadable):
            if looks_like_python(text_of(files[path])):
                code.add(path)
    renamed = {path: entry for path, entry in files.items() if path not in code}
    for path in sorted(code, key=lambda path: (not path.endswith(".py"), path)):
        stem = split_ending(path)[0].removesuffix(".py")
        renamed[unused_path(f"{stem}.py", renamed)] = files[path]
    return dict(sorted(renamed.items()))


def _small_data(files: Files) -> list[str]:
    return [
        path
        for path, entry in files.items()
        if kind_of(path) == "data" and entry.size <= LARGEST_DATA and not entry.trouble
    ]


def _manifest_in(path: str, entry: Entry) -> Manifest | None:
    if PurePosixPath(path).name == MANIFEST and entry.size <= LARGEST_DATA:
        with suppress(Unreadable):  # which `_program` reports
            return read_manifest(entry.read())
    return None


def _program(name: str, files: Files) -> Submission:
    """The code, its data and its word lists. Data that would pass the limit is left unread."""
    code = [path for path, entry in files.items() if path.endswith(".py") and not entry.trouble]
    room = LARGEST_SUBMISSION - sum(files[path].size for path in code)
    if room < 0:
        return Submission(name, {}, [], "why.too.large")
    lists = [p for p, entry in files.items() if kind_of(p) == "data" and entry.size > LARGEST_DATA]
    data = []
    for path in sorted(_small_data(files), key=lambda path: files[path].size):
        if (room := room - files[path].size) >= 0:
            data.append(path)
    texts = {}
    for path in sorted(code + data, key=lambda path: files[path].route):
        try:
            texts[path] = text_of(files[path])
        except NotText:  # binary data is left out, as pictures are
            if path in code:
                return Submission(name, {}, [], "why.not.text", trouble_file=path)
        except Unreadable as error:
            return Submission(name, {}, [], error.args[0])
    lists += [path for path in data if path in texts and _is_word_list(path, texts[path])]
    return Submission(name, {p: texts[p] for p in sorted(texts) if p not in lists}, sorted(lists))


def _is_word_list(path: str, text: str) -> bool:
    words = text.split()
    one_to_a_line = len(words) == len(text.strip().splitlines()) > 2
    return has_word_list_name(path) or (one_to_a_line and all(map(str.isalpha, words[:100])))


def _programs_in_word(document: bytes) -> dict[str, str]:
    try:
        return programs_in(lines_of(document))
    except BrokenListing:  # it may have been indented with Word's ruler, and not with spaces
        return programs_in(lines_of(document, with_margins=True))


def _with_listing(submission: Submission, files: Files) -> Submission:
    """A submission that has no Python file, with the longest listing in its documents, if any."""
    troubles = [entry.trouble for entry in files.values() if entry.trouble not in ("", "why.empty")]
    listings = {}
    for path, entry in files.items():
        try:
            if split_ending(path)[1] == ".docx" and entry.size <= LARGEST_DOCUMENT:
                listings[path] = _programs_in_word(entry.read())
            elif path.lower().endswith(".txt") and path in submission.files:
                listings[path] = programs_in(submission.files[path].splitlines())
        except Unreadable as error:
            troubles.append(error.args[0])
        except BrokenListing:
            troubles.append("why.listing")
    sizes = {path: sum(map(len, code.values())) for path, code in listings.items()}
    if fitting := [path for path, size in sizes.items() if 0 < size <= LARGEST_SUBMISSION]:
        best = max(fitting, key=lambda path: sizes[path])
        notes = (Note("intake.note.listing", best),)
        return submission._replace(files=submission.files | listings[best], notes=notes)
    kinds = {kind_of(path) for path, entry in files.items() if not entry.trouble}
    troubles += [trouble for kind, trouble in TROUBLES.items() if kind in kinds]
    return submission._replace(trouble=[*troubles, "why.no.code" if kinds else "why.empty"][0])
