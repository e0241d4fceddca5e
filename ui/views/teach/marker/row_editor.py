"""The dialogs in which the teacher corrects a row, or gives a file that has no owner to one."""

from collections.abc import Callable

from marker.intake.names import members_in, members_of
from marker.manifest import Member
from marker.submissions import Submission
from ui.model import rows
from ui.model.formats import number
from ui.model.marking import Paper
from ui.platform import events, page
from ui.platform.nodes import Node, change, make, show
from ui.platform.phrase import Phrase
from ui.views.teach.marker.register import Register
from ui.widgets import forms


class RowEditor:
    """Every change is one entry in the trash, so one Undo takes it back."""

    def __init__(self, register: Register, on_change: Callable[[], None]) -> None:
        self._register, self._on_change = register, on_change
        self._name, self._paths = "", list[str]()  # of the row that is open
        self._stray = Submission("", {}, [])
        events.on_press("#row-save", self._rename)
        events.on_press("#row-add-member", self._add_member)
        events.on_press("#row-merge", self._merge)
        events.on_press("#row-split", self._split)
        events.on_press("#row-remove", self._remove)
        events.on("#stray-owner", "input", self._draw_stray_name)
        events.on_press("#stray-give", self._give)

    def open_row(self, name: str) -> None:
        """Show the dialog of a row."""
        submission = self._register.papers[name].submission
        self._name, self._paths = name, submission.paths
        others = [other for other in self._register.papers if other != name]
        self._draw_members(members_of(submission))
        page.draw(
            change("#row-title", [name]),
            change("#row-name", value=name),
            change("#row-other", [_option(""), *map(_option, others)], value=""),
            change("#row-files", [_file_box(i, path) for i, path in enumerate(self._paths)]),
            change("#row-files input", checked=False),
            change("#row-new-name", value=""),
            show("#row-merging", bool(others)),
            show("#row-splitting", len(self._paths) > 1),
            change("#row details", open=False),
            change("#row .faults", []),
        )
        page.open_dialog("#row")

    def open_stray(self, stray: Submission) -> None:
        """Show the dialog of a file that has no owner."""
        self._stray = stray
        new_row = make("option", Phrase("intake.new.row"), value="")
        page.draw(
            change("#stray-title", [stray.name]),
            change("#stray-owner", [new_row, *map(_option, self._register.papers)], value=""),
            change("#stray-name", value=""),
            change("#stray .faults", []),
        )
        self._draw_stray_name()
        page.open_dialog("#stray")

    async def _rename(self) -> None:
        members = tuple(member for member in _typed_members() if any(member))
        name = self._free_name("#row-name", "#row-name-error", own=self._name)
        if name and (paper := self._paper("#row-name-error")):
            await self._apply({self._name: rows.renamed(paper, name, members)})

    async def _merge(self) -> None:
        if not (other := self._register.papers.get(page.value("#row-other"))):
            _complain("#row-merge-error", Phrase("intake.choose.row"))
        elif paper := self._paper("#row-merge-error"):
            await self._apply({other.name: rows.merged(other, paper), paper.name: None})

    async def _split(self) -> None:
        boxes = page.fields("#row-files input")
        paths = [self._paths[int(box.value)] for box in boxes if box.is_checked]
        if len(paths) in (0, len(boxes)):
            _complain("#row-split-error", Phrase("intake.choose.files"))
        elif (name := self._free_name("#row-new-name", "#row-split-error")) and (
            paper := self._paper("#row-split-error")
        ):
            rest, part = rows.split(paper, paths, name)
            await self._apply({rest.name: rest, part.name: part})

    async def _remove(self) -> None:
        await self._apply({self._name: None})

    async def _give(self) -> None:
        if paper := self._register.papers.get(page.value("#stray-owner")):
            submission = rows.joined(paper.submission, self._stray)
            await self._apply({paper.name: rows.with_files(paper, submission)})
        elif name := self._free_name("#stray-name", "#stray .faults"):
            members = self._stray.members or members_in(name)
            await self._apply({name: Paper(self._stray._replace(name=name, members=members))})

    async def _apply(self, changes: dict[str, Paper | None]) -> None:
        page.close_dialog("#row[open], #stray[open]")
        await self._register.rearrange(changes)
        self._on_change()
        if self._register.papers:
            page.focus("#intake-title")
        else:
            page.focus_start()

    def _paper(self, error: str) -> Paper | None:
        """The open row's paper as it is now, unless another tab has removed or renamed it."""
        if not (paper := self._register.papers.get(self._name)):
            _complain(error, Phrase("intake.gone"))
        return paper

    def _free_name(self, field: str, error: str, own: str = "") -> str:
        """The name in a field, or "" after saying why it cannot be used."""
        name = page.value(field).strip()
        if name and (name == own or name not in self._register.papers):
            return name
        _complain(error, Phrase("intake.name.taken" if name else "intake.name.empty"))
        page.focus(field)
        return ""

    def _add_member(self) -> None:
        self._draw_members((*_typed_members(), Member("", "")))
        page.focus("#row-members > :last-child input")

    def _draw_members(self, members: tuple[Member, ...]) -> None:
        page.draw(change("#row-members", []))  # or a field would keep what was typed in it
        page.draw(change("#row-members", [_member(*pair) for pair in enumerate(members, 1)]))

    def _draw_stray_name(self) -> None:
        page.draw(show("#stray-new", not page.value("#stray-owner")))


def _typed_members() -> list[Member]:
    texts = [field.value.strip() for field in page.fields("#row-members input")]
    return [Member(*pair) for pair in zip(texts[::2], texts[1::2], strict=True)]


def _member(n: int, member: Member) -> Node:
    def field(part: str, label: Phrase, value: str) -> Node:
        id_ = f"row-member-{part}-{n}"
        return make("div", make("label", label, for_=id_), make("input", id=id_, value=value))

    name = field("name", Phrase("intake.member.name", n=number(n)), member.name)
    student_number = field("id", Phrase("intake.member.id", n=number(n)), member.id)
    return make("div", name, student_number, class_="pairs")


def _option(name: str) -> Node:
    return make("option", name, value=name, translate="no")


def _file_box(position: int, path: str) -> Node:
    return make("label", make("input", type="checkbox", value=str(position)), path, translate="no")


def _complain(selector: str, phrase: Phrase) -> None:
    page.draw(forms.paragraphs(selector, [phrase]))
