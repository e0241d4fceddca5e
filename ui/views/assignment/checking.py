"""Check the student's program with the teacher's marker, and show one step at a time."""

from collections.abc import Iterator

from engine import COSTS, TIES
from marker.referee import Marks
from marker.setting_up import likely_mains
from marker.steps import STEPS
from marker.submissions import Submission
from ui.model.marking import read_opening
from ui.platform import events, page
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.views.assignment import faults, screen
from ui.views.assignment.editing import Editing
from ui.views.assignment.homework import Homework
from ui.widgets import evidence, forms
from ui.work.task_slot import TaskSlot

STATUS = "#assignment-status"
BUTTONS = "#check-steps"


class Checking:
    """The pane with the twelve steps, and the fields that say how the program is run."""

    def __init__(self, homework: Homework, editing: Editing) -> None:
        self._homework, self._editing = homework, editing
        self._step = STEPS[0]
        self._drawn: tuple[Marks | None, bool] | None = None
        self._checking = TaskSlot(_show_checking)
        costs = [make("option", Phrase(f"cost.{name}"), value=name) for name in COSTS]
        ties = [make("option", Phrase(f"ties.{name}"), value=name) for name in TIES]
        page.draw(
            change(BUTTONS, evidence.step_buttons("check")),
            change("#own-cost", costs),
            change("#own-ties", [make("option", Phrase("marker.any.tie"), value=""), *ties]),
        )
        events.on_single_press("#check", self._check_or_stop)
        events.on(BUTTONS, "input", lambda: self._show_step(forms.read(BUTTONS)["check"]))
        events.on("#panes", "input", lambda: evidence.scroll_to_fault("#check-step"))
        events.on_choice("#check-step", lambda _: self._go_to_fault())
        events.on("#own-set-up", "input", self._take_set_up)
        homework.watch(self._draw)
        self._draw()

    def _check_or_stop(self) -> None:
        screen.show_pane("steps")
        if self._checking.is_busy:
            self._checking.cancel()
            forms.tell(STATUS, Phrase("lab.stopped"))
        else:
            self._checking.start(self._check())

    async def _check(self) -> None:
        forms.tell(STATUS, Phrase("assignment.checking"))
        marks = await self._homework.check()
        self._drawn = None  # so that the result is said, even if it is the same as before
        self._draw()
        if self._homework.is_checked:
            self._editing.point_at(marks.steps[self._step])
        if page.exists("#check:focus"):
            page.reveal("#check-step")

    def _take_set_up(self) -> None:
        fields, homework = forms.read("#own-set-up"), self._homework
        opening = read_opening(fields["opening"])
        homework.put_submission(homework.submission._replace(main=fields["main"], opening=opening))
        homework.put_texts({"cost": fields["cost"], "ties": fields["ties"]})

    def _go_to_fault(self) -> None:
        if marks := self._homework.marks:
            self._editing.go_to(marks.steps[self._step])

    def _draw(self) -> None:
        homework, marks = self._homework, self._homework.marks
        page.draw(*_set_up(homework))
        if self._drawn == (marks, homework.is_checked):
            return
        is_new = not self._drawn or self._drawn[0] != marks
        self._drawn = marks, homework.is_checked
        page.draw(show("#check-stale", bool(marks) and not homework.is_checked))
        if is_new:
            page.draw(*_verdicts(marks))
            forms.tell(STATUS, *[_summary(marks, homework.submission)] if marks else [])
            self._show_step(_first_to_mend(marks))

    def _show_step(self, step: str) -> None:
        self._step = step
        page.draw(
            change(f"{BUTTONS} [value={step}]", checked=True),
            change("#check-step", _about(step, self._homework.marks)),
        )
        evidence.scroll_to_fault("#check-step")


def _show_checking(is_checking: bool) -> None:
    label = Phrase("lab.stop" if is_checking else "assignment.check")
    page.draw(say("#check", label), show("#check-progress", is_checking))


def _first_to_mend(marks: Marks | None) -> str:
    """The first step that fails, or else the first that is unknown, or else the first."""
    order = ("fail", "unknown", "pass")
    return min(STEPS, key=lambda step: order.index(marks.steps[step].verdict) if marks else 0)


def _summary(marks: Marks, submission: Submission) -> Phrase:
    if not marks.played:
        return Phrase("assignment.not.played")
    key = "assignment.all.pass" if marks.passes == len(STEPS) else "assignment.result"
    return Phrase(key, name=marks.main or submission.name, n=str(marks.passes))


def _verdicts(marks: Marks | None) -> Iterator[Change]:
    yield show(BUTTONS, not marks or marks.played)
    for step in STEPS:
        yield change(f"#check-step-{step}", data_verdict=marks and marks.steps[step].verdict)


def _about(step: str, marks: Marks | None) -> list[Node]:
    """What a step asks for and, after a check, what the marker found."""
    about = make("p", Phrase(f"step.{step}.about"), class_="soft")
    if not marks:
        return [about]
    finding = marks.steps[step]
    parts = [*faults.explanation(finding), *evidence.terminal(finding)]
    if not marks.played:
        return parts
    title = make("h3", Phrase(f"step.{step}"), " ", evidence.badge(finding.verdict))
    if finding.verdict == "fail":
        parts.append(make("p", Phrase(f"step.{step}.hint"), class_="hint"))
    words = make("summary", Phrase("evidence.dictionary"))
    return [title, about, *parts, make("details", words, *evidence.dictionary(marks))]


def _set_up(homework: Homework) -> Iterator[Change]:
    """How the program is run. What the marker has found stands in a field as a suggestion."""
    submission, marks = homework.submission, homework.marks
    mains = [make("option", name, value=name) for name in sorted(likely_mains(submission))]
    automatic = make("option", Phrase("assignment.main.auto"), value="")
    found = ", ".join(marks.opening) if marks and marks.played else "5, 9, y"
    yield change("#own-main", [automatic, *mains], value=submission.main)
    yield change("#own-opening", placeholder=found)
    yield change("#own-opening:not(:focus)", value=", ".join(submission.opening or ()))
    yield change("#own-cost", value=homework.scheme.cost)
    yield change("#own-ties", value=homework.scheme.ties)
