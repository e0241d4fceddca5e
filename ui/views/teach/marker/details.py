"""The desk: a dialog for one submission at a time, with its verdicts beside its source."""

from collections.abc import Callable, Iterator

from marker.setting_up import likely_mains
from marker.steps import STEPS
from ui.model.formats import number
from ui.model.marking import Paper, Scheme, read_opening, reason
from ui.platform import events, page
from ui.platform.nodes import Change, change, empty, make, say, show
from ui.platform.phrase import Phrase
from ui.views.teach.marker.reading import Reading
from ui.views.teach.marker.register import Register
from ui.views.teach.marker.remarks import Remarks
from ui.widgets import evidence, forms
from ui.widgets.terminal import play_by_hand


class Details:
    """`on_change` is told of each change, and whether the submission now needs marking again."""

    def __init__(self, register: Register, on_change: Callable[[bool], None]) -> None:
        self._register, self._on_change = register, on_change
        self._name, self._step = "", STEPS[0]
        self._drawn: Paper | None = None
        self._remarks = Remarks(register, lambda: on_change(False))
        self._reading = Reading(register, lambda: on_change(True))
        events.on_choice("#details-turn", lambda step: self._turn_page(int(step)))
        page.draw(change("#details-steps", evidence.step_buttons("details")))
        events.on(
            "#details-steps", "input", lambda: self._show(forms.read("#details-steps")["details"])
        )
        events.on("#details-verdict", "input", self._overrule)
        events.on_press("#details-play", lambda: play_by_hand(self._paper))
        events.on_press("#details-again", self._mark_again)

    @property
    def _paper(self) -> Paper:
        return self._register.papers[self._name]

    def open(self, cell: str) -> None:
        """Open the dialog on a cell of the table, such as "length Ann Lee"."""
        step, _, self._name = cell.partition(" ")
        self._step, self._drawn = step, None
        page.open_dialog("#details")
        self.refresh()
        page.focus("#details-steps :checked")

    def refresh(self) -> None:
        """Follow any change to the submission that is showing."""
        if not page.exists("#details[open]"):
            return
        papers, old = self._register.papers, self._drawn
        if self._name not in papers:
            page.close_dialog("#details")
            return
        paper = self._drawn = papers[self._name]
        page.draw(*_head(paper, self._register.scheme, list(papers)))
        self._remarks.show(paper)
        self._reading.show(paper)
        if not old or (old.submission, old.marks) != (paper.submission, paper.marks):
            page.draw(*_set_up(paper))
            self._show(self._step)
        elif old.overruled != paper.overruled:
            self._show(self._step)

    def _turn_page(self, step: int) -> None:
        """Go to the next student, or to the previous one."""
        names = list(self._register.papers)
        if 0 <= (place := names.index(self._name) + step) < len(names):
            self._name = names[place]
            self._step = self._paper.first_not_passed
            self.refresh()
            if page.exists("#details-steps :focus"):
                page.focus("#details-steps :checked")

    def _show(self, step: str) -> None:
        self._step = step
        page.draw(*_changes(self._paper, step))
        evidence.scroll_to_fault("#details-run")

    async def _overrule(self) -> None:
        verdict = forms.read("#details-verdict")["verdict"]
        await self._register.update(self._name, lambda paper: paper.overruling(self._step, verdict))
        self._on_change(False)

    async def _mark_again(self) -> None:
        main, opening = page.value("#details-main"), read_opening(page.value("#details-opening"))

        def set_up(paper: Paper) -> Paper:
            submission = paper.submission._replace(main=main, opening=opening)
            return paper._replace(submission=submission, marks=None)

        await self._register.update(self._name, set_up)
        self._on_change(True)


def _head(paper: Paper, scheme: Scheme, names: list[str]) -> Iterator[Change]:
    """Whose work it is, its place in the class, and its score so far."""
    place, score = names.index(paper.name) + 1, paper.score(scheme)
    members = paper.submission.members if len(paper.submission.members) > 1 else ()
    total = "–" if score is None else f"{score:g}"
    yield change("#details-title", [paper.name])
    yield change("#details-members", [" · ".join(" ".join(each).strip() for each in members)])
    yield say("#details-score", Phrase("feedback.score", score=total, total=f"{scheme.total:g}"))
    yield say("#details-place", Phrase("marker.done", done=number(place), n=number(len(names))))
    yield change("#details-previous", aria_disabled=place == 1 and "true")
    yield change("#details-next", aria_disabled=place == len(names) and "true")


def _set_up(paper: Paper) -> Iterator[Change]:
    """How the program is run. What the marker has found stands in the fields as a suggestion."""
    submission, marks = paper.submission, paper.marks
    mains = likely_mains(submission)
    chosen = submission.main or (marks.main if marks else "") or "".join(mains[:1])
    yield show("#details-set-up, #details-play", bool(mains))
    yield change("#details-set-up", open=bool(marks and not marks.played))
    yield change(
        "#details-main", [make("option", name, value=name) for name in mains], value=chosen
    )
    found = ", ".join(marks.opening) if marks and marks.played else "5, 9, y"
    yield change("#details-opening", value=", ".join(submission.opening or ()), placeholder=found)


def _changes(paper: Paper, step: str) -> Iterator[Change]:
    for each in STEPS:
        yield change(f"#details-step-{each}", data_verdict=paper.verdict(each) or None)
    yield change(f"#details-steps [value={step}]", checked=True)
    yield change(f"#details-verdict [value='{paper.overruled.get(step, '')}']", checked=True)
    yield say("#details-about", Phrase(f"step.{step}.about"))
    yield show("#details-words", bool(paper.marks and paper.marks.played))
    if not paper.marks:
        yield change("#details-reason", [Phrase("marker.waiting")])
        yield empty("#details-run")
        return
    finding = paper.marks.steps[step]
    yield change("#details-reason", [evidence.badge(finding.verdict), " ", reason(finding)])
    yield change("#details-run", evidence.terminal(finding))
    yield change("#details-dictionary", evidence.dictionary(paper.marks))
