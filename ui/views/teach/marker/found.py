"""Draw who was found, with which files. What needs the teacher's attention comes first."""

from collections.abc import Iterator

from marker.finding import trouble_of
from marker.intake.unpack import SetAside
from marker.submissions import Submission
from ui.model.formats import number
from ui.model.marking import Paper, reason
from ui.platform.nodes import Change, Child, Node, change, make, say, show
from ui.platform.phrase import Phrase

MOST_NAMED = 8  # files in one row; its dialog has them all
MOST_ASIDE = 500

ENCODING_NAMES = {
    "gb18030": "encoding.gb18030",
    "big5hkscs": "encoding.big5hkscs",
    "cp932": "intake.encoding.cp932",
    "cp949": "intake.encoding.cp949",
    "cp850": "intake.encoding.cp850",
    "cp1252": "encoding.cp1252",
    "cp866": "intake.encoding.cp866",
}


def changes(
    papers: list[Paper], unowned: list[Submission], set_aside: list[SetAside]
) -> Iterator[Change]:
    """The whole card."""
    troubled = [paper for paper in papers if not paper.submission.has_code]
    noted = [paper for paper in papers if paper.submission.has_code and paper.submission.notes]
    yield show("#intake", bool(papers))
    yield say("#intake-title", Phrase("intake.title", n=number(len(papers))))
    for name, title, n, items in (
        ("unowned", "intake.unowned", len(unowned), map(_stray, unowned)),
        ("troubled", "intake.troubled", len(troubled), map(_row, troubled)),
        ("noted", "intake.noted", len(noted), map(_row, noted)),
        ("all", "intake.all", len(papers), map(_row, papers)),
        ("aside", "intake.aside", len(set_aside), _aside(set_aside)),
    ):
        yield show(f"#intake-{name}", n > 0)
        yield say(f"#intake-{name} summary", Phrase(title, n=number(n)))
        yield change(f"#intake-{name} ul", items)


def encoding_menu(chosen: str) -> Iterator[Change]:
    """The menu of encodings, which is hidden if no name needed one."""
    options = [make("option", Phrase(key), value=name) for name, key in ENCODING_NAMES.items()]
    yield show("#intake-names", bool(chosen))
    yield change("#intake-encoding", options, value=chosen)


def _row(paper: Paper) -> Node:
    submission = paper.submission
    people = ", ".join(" ".join(filter(None, member)) for member in submission.members)
    is_plain = all(part in paper.name for member in submission.members for part in member)
    paths = submission.paths[:MOST_NAMED] + ["…"] * (len(submission.paths) > MOST_NAMED)
    notes = [Phrase(key, file=file) for key, file in submission.notes]
    if paper.earlier:
        notes.append(Phrase("intake.earlier", n=number(len(paper.earlier))))
    about = [
        make("b", paper.name, translate="no"),
        make("span", "" if is_plain else people, class_="soft", translate="no"),
        make("p", " · ".join(paths), class_="soft", translate="no"),
        *(make("p", note) for note in notes),
    ]
    if not submission.has_code:
        about.append(make("p", reason(trouble_of(submission))))
    label = Phrase("intake.edit.label", name=paper.name)
    button = _button(Phrase("intake.edit"), label, f"row {paper.name}")
    return make("li", make("div", *about), button, data_row=paper.name)


def _stray(stray: Submission) -> Node:
    label = Phrase("intake.give.label", name=stray.name)
    button = _button(Phrase("intake.give"), label, f"file {stray.name}")
    return make("li", make("div", stray.name, translate="no"), button)


def _button(text: Phrase, label: Phrase, value: str) -> Node:
    """A button with a short text, whose name for screen readers says which row it is for."""
    seen, spoken = make("span", text, aria_hidden="true"), make("span", label, class_="spoken")
    return make("button", seen, spoken, type="button", value=value)


def _aside(set_aside: list[SetAside]) -> Iterator[Node]:
    for path, why, files in set_aside[:MOST_ASIDE]:
        count: list[Child] = (
            [" ", Phrase("intake.aside.files", n=number(files))] if files > 1 else []
        )
        said = make("p", Phrase(why), *count, class_="soft")
        yield make("li", make("div", make("span", path, translate="no"), said))
    if len(set_aside) > MOST_ASIDE:
        yield make("li", Phrase("intake.aside.more", n=number(len(set_aside) - MOST_ASIDE)))
