"""A class's marks: the teacher's scheme, and each student's paper."""

import re
from collections.abc import Iterable, Mapping
from math import inf
from typing import NamedTuple

from engine.words.alphabets import normal_form
from marker.finding import Finding
from marker.referee import Marks
from marker.steps import STEPS
from marker.submissions import Submission
from ui.platform.phrase import Phrase

MOST_POINTS = 1000  # for one step


class Column(NamedTuple):
    """Something that the teacher marks by hand, such as the report."""

    id: str  # which stays the same when it is renamed
    name: str
    most: float  # points


class Scheme(NamedTuple):
    """The teacher's rules, and what each step is worth."""

    cost: str = "every"
    ties: str = ""  # if empty, any largest family passes
    points: dict[str, float] = dict.fromkeys(STEPS, 1.0)
    columns: tuple[Column, ...] = ()

    @property
    def total(self) -> float:
        """The most that a student can get."""
        return sum(self.points.values()) + sum(column.most for column in self.columns)


class Paper(NamedTuple):
    """One student's submission, its automatic marks and the teacher's overrides."""

    submission: Submission
    marks: Marks | None = None  # until it has been marked
    overruled: dict[str, str] = {}  # noqa: RUF012, the teacher's own verdicts, by step
    comment: str = ""
    given: dict[str, float] = {}  # noqa: RUF012, the points in the teacher's columns, by their ids
    earlier: tuple[Submission, ...] = ()  # what this submission has replaced, the oldest first
    needs_second_look: bool = False  # the teacher's verdicts or points were given to earlier files

    @property
    def name(self) -> str:
        """The name of its file or folder."""
        return self.submission.name

    def verdict(self, step: str) -> str:
        """The teacher's verdict on a step, or else the marker's, or "" if it is unmarked."""
        return self.overruled.get(step) or (self.marks.steps[step].verdict if self.marks else "")

    def overruling(self, step: str, verdict: str) -> "Paper":
        """A copy with the teacher's verdict on a step. "" restores the marker's verdict."""
        verdicts = self.overruled | {step: verdict}
        return self._replace(overruled={each: said for each, said in verdicts.items() if said})

    def score(self, scheme: Scheme) -> float | None:
        """The points so far, or None while nothing has been marked by the marker or the teacher."""
        still_open = self.open_columns(scheme)
        given = [self.given[column.id] for column in scheme.columns if column not in still_open]
        if not given and self.undecided_steps == len(STEPS):
            return None
        passed = [scheme.points[step] for step in STEPS if self.verdict(step) == "pass"]
        return round(sum(given + passed), 4)

    @property
    def first_not_passed(self) -> str:
        """The step to look at first."""
        return next((step for step in STEPS if self.verdict(step) != "pass"), STEPS[0])

    def open_columns(self, scheme: Scheme) -> list[Column]:
        """The teacher's columns that have no points yet, or more than the column now allows."""
        return [each for each in scheme.columns if self.given.get(each.id, inf) > each.most]

    def with_earlier(self, i: int) -> "Paper":
        """A copy in which an earlier submission has changed places with this one."""
        earlier = (*self.earlier[:i], self.submission, *self.earlier[i + 1 :])
        whose = "name", "members", "logins", "former_names"
        return self._replace(
            submission=self.earlier[i]._replace(**{n: getattr(self.submission, n) for n in whose}),
            marks=None,
            earlier=earlier,
            needs_second_look=bool(self.overruled or self.given),
        )

    @property
    def undecided_steps(self) -> int:
        """How many steps have neither passed nor failed, and so need checking by hand."""
        return sum(self.verdict(step) not in ("pass", "fail") for step in STEPS)


def read_number(typed: str, most: float = MOST_POINTS) -> float | None:
    """Some points as a person types them, or None unless they are from 0 to `most`.

    >>> [read_number(typed, 10) for typed in ("７。5", ".5", "8.", "11", "-1", "")]
    [7.5, 0.5, 8.0, None, None, None]
    """
    text = re.sub("[,。]", ".", normal_form(typed).strip())
    is_number = re.fullmatch(r"\d+\.?\d*|\.\d+", text)
    return float(text) if is_number and float(text) <= most else None


def read_points(typed: Mapping[str, str]) -> tuple[dict[str, float], list[str]]:
    """Parse each step's points. Returns the valid ones, and the steps whose input is invalid."""
    good = {step: n for step in STEPS if (n := read_number(typed[step])) is not None}
    return good, [step for step in STEPS if step not in good]


def read_opening(typed: str) -> list[str] | None:
    """The opening answers in a field, or None if they are left for the marker to find.

    >>> read_opening("5， 9, y"), read_opening(" ")
    (['5', '9', 'y'], None)
    """
    return [answer.strip() for answer in re.split("[,，]", typed)] if typed.strip() else None


def reason(finding: Finding) -> Phrase:
    """The sentence that gives the evidence for a verdict."""
    return Phrase(finding.key, **finding.values)


def file_names(papers: Iterable[Paper]) -> list[str]:
    """A unique file name for each paper, without special characters."""
    names: dict[str, str] = {}
    for i, paper in enumerate(papers, 1):
        name = re.sub(r"[^\w. -]", "_", paper.name)[:80].strip(". ") or str(i)
        name = f"{name} ({i})" if name.lower() in names else name
        names[name.lower()] = f"{name}.html"
    return list(names.values())
