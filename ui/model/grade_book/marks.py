"""The table of marks, with a row for each student."""

from collections.abc import Iterable, Iterator

from marker.intake.names import members_of
from marker.steps import STEPS
from ui.model.marking import Paper, Scheme, reason
from ui.model.tables import Value
from ui.platform.phrase import Phrase


def still_to_do(paper: Paper, scheme: Scheme) -> list[Phrase]:
    """Why a paper's total is not final yet. The list is empty if it is."""
    to_do = []
    if steps := paper.undecided_steps:
        to_do.append(Phrase("roster.to.do.steps", n=str(steps)))
    if empty := [column.name for column in paper.open_columns(scheme)]:
        to_do.append(Phrase("roster.to.do.columns", names=empty))
    if paper.needs_second_look:
        to_do.append(Phrase("roster.to.do.look"))
    return to_do


def mark_sheet(papers: Iterable[Paper], scheme: Scheme) -> Iterator[list[Value]]:
    """The rows of the CSV. Whatever has not been decided gets an empty cell, not 0."""
    yield [
        *(Phrase("roster.name"), Phrase("roster.number"), Phrase("marker.name")),
        *(Phrase("marker.score"), Phrase("marker.out.of"), Phrase("roster.to.do")),
        *(column.name for column in scheme.columns),
        *(Phrase(f"step.{step}") for step in STEPS),
        *(Phrase("roster.comment"), Phrase("marker.note")),
    ]
    for paper in papers:
        cells = _cells(paper, scheme)
        for member in members_of(paper.submission):
            yield [member.name, member.id, paper.name, *cells]


def points_text(points: float) -> str:
    """Points as a grade book takes them.

    >>> points_text(10.0), points_text(0.5), points_text(200 / 3), points_text(0)
    ('10', '0.5', '66.6667', '0')
    """
    return f"{points:.4f}".rstrip("0").removesuffix(".")


def _cells(paper: Paper, scheme: Scheme) -> list[Value]:
    """The part of a row that is the same for all the members of a team."""
    totals = [paper.score(scheme), scheme.total]
    own = [paper.given.get(column.id) for column in scheme.columns]
    steps = [{"pass": scheme.points[s], "fail": 0}.get(paper.verdict(s)) for s in STEPS]
    to_do = still_to_do(paper, scheme)
    note = reason(paper.marks.steps["robust"]) if paper.marks and not paper.marks.played else None
    return [
        *map(_int_if_whole, totals),
        Phrase("roster.parts", parts=to_do) if to_do else None,
        *map(_int_if_whole, own + steps),
        paper.comment,
        note,
    ]


def _int_if_whole(points: float | None) -> float | None:
    return int(points) if points is not None and points == int(points) else points
