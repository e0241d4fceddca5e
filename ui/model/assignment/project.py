"""The student's files: their names, which one is run, and what an import adds."""

import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import PurePosixPath
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

from marker.intake.code import has_word_list_name
from marker.manifest import MANIFEST
from marker.setting_up import likely_mains
from marker.source import encode_source
from marker.submissions import Submission, imports_of
from ui.model.formats import quote
from ui.platform.phrase import Phrase

FILE_NAME = re.compile(r"(?:\w+/){0,3}\w[\w-]{0,59}\.(?:py|txt|csv|json)")
DICTIONARY = "dictionary.txt"


def read_name(typed: str, others: Iterable[str]) -> str | Phrase:
    """A file's name as it was meant, or else what is wrong with it.

    >>> read_name(" ｔｏｏｌｓ", []), read_name("Main.py", ["main.py"]).key
    ('tools.py', 'assignment.name.taken')
    """
    name = normalize("NFKC", typed).strip().replace("。", ".")
    name = name if "." in name else f"{name}.py"
    if not FILE_NAME.fullmatch(name):
        return Phrase("assignment.name.bad")
    if not name.endswith(".py") and has_word_list_name(name):
        return Phrase("assignment.name.dictionary")  # as the teacher's marker would take it
    if name.lower() in (MANIFEST, *map(str.lower, others)):
        return Phrase("assignment.name.taken", name=quote(name))
    return name


def renamed(submission: Submission, old: str, new: str) -> Submission:
    """The submission with another name for one file, which keeps its place."""
    files = {new if name == old else name: text for name, text in submission.files.items()}
    return submission._replace(files=files, main=new if submission.main == old else submission.main)


def file_to_run(submission: Submission, showing: str) -> str:
    """The chosen main file, or else the one that is showing, unless that is a part of another."""
    imported = imports_of("\n".join(submission.files.values()))
    if showing.endswith(".py") and PurePosixPath(showing).stem not in imported:
        return submission.main or showing
    return submission.main or "".join(likely_mains(submission)[:1])


def gathered(parts: Mapping[str, Submission]) -> Submission:
    """What some uploads hold, as one. A second file of one name goes in its upload's folder."""
    whole = Submission("", {}, [])
    for path, part in parts.items():
        folder = PurePosixPath(path.partition("/")[0]).stem
        for name, text in part.files.items():
            is_taken = whole.files.get(name, text) != text
            whole.files[f"{folder}/{name}" if is_taken else name] = text
        whole = with_set_up(whole, part)
        whole = whole._replace(members=whole.members or part.members)
    return whole


def with_set_up(own: Submission, other: Submission) -> Submission:
    """A submission with another's word lists, and its main file and opening answers if need be."""
    lists = list(dict.fromkeys([*own.lists, *other.lists]))
    return own._replace(
        lists=lists, main=own.main or other.main, opening=own.opening or other.opening
    )


def size_of(files: Mapping[str, str]) -> int:
    """The bytes in some files."""
    return sum(len(text.encode(errors="replace")) for text in files.values())


def content_of(name: str, text: str) -> bytes:
    """A file's bytes, as it is to be saved."""
    return encode_source(text) if name.endswith(".py") else text.encode(errors="replace")


def zipped(submission: Submission, others: Mapping[str, bytes] | None = None) -> bytes:
    """A zip of all its files, and of any others."""
    own = {name: content_of(name, text) for name, text in submission.files.items()}
    with ZipFile(data := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in {**own, **(others or {})}.items():
            archive.writestr(name, content)
    return data.getvalue()
