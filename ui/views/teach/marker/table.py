"""Draw the class: a row for each submission, and a cell for each step."""

from collections.abc import Iterator

from engine import COSTS, TIES
from marker.steps import STEPS
from ui.model.formats import number
from ui.model.grade_book.marks import still_to_do
from ui.model.marking import Column, Paper, Scheme, reason
from ui.platform.nodes import Change, Child, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets.evidence import SIGNS


def form(scheme: Scheme) -> Iterator[Change]:
    """The scheme's fields."""
    costs = [make("option", Phrase(f"cost.{name}"), value=name) for name in COSTS]
    ties = [make("option", Phrase(f"ties.{name}"), value=name) for name in TIES]
    yield change("#marker-cost", costs, value=scheme.cost)
    yield change(
        "#marker-ties",
        [make("option", Phrase("marker.any.tie"), value=""), *ties],
        value=scheme.ties,
    )
    yield change("#marker-points", [_points_field(step, scheme.points[step]) for step in STEPS])


class Rows:
    """The table's body. In a large class most rows stay the same, so only the others are drawn."""

    def __init__(self) -> None:
        self._papers: list[Paper] = []
        self._scheme: Scheme | None = None

    def changes(self, papers: list[Paper], scheme: Scheme) -> Iterator[Change]:
        """The changes that bring it up to date. Each student has a <tbody>."""
        old, is_alike = self._papers, (len(papers), scheme) == (len(self._papers), self._scheme)
        self._papers, self._scheme = papers, scheme
        if not is_alike:
            head = make("thead", make("tr", *_headings(scheme), id="marker-headings"))
            bodies = [make("tbody", *_rows(paper, scheme)) for paper in papers]
            yield change("#marker-rows", [head, *bodies])
            return
        for place, (before, paper) in enumerate(zip(old, papers, strict=True), 1):
            if paper != before:
                yield change(f"#marker-rows tbody:nth-of-type({place})", _rows(paper, scheme))


def changes(papers: list[Paper], scheme: Scheme, is_marking: bool) -> Iterator[Change]:
    """What stands round the table: the totals, and how far the marking has got."""
    done = sum(paper.marks is not None for paper in papers)
    own_points = sum(column.most for column in scheme.columns)
    yield show("#marker-class", bool(papers))
    yield change("#marker", data_has_class=bool(papers))
    yield show("#marker-running", done < len(papers))
    yield change("#marker-progress", value=str(done / max(1, len(papers))))
    yield say("#marker-done", Phrase("marker.done", done=number(done), n=number(len(papers))))
    yield say("#marker-stop", Phrase("lab.stop" if is_marking else "marker.go.on"))
    yield say("#marker-total", Phrase("marker.points", total=f"{sum(scheme.points.values()):g}"))
    yield say("#columns-total", Phrase("desk.columns", total=f"{own_points:g}"))
    yield show("#marker-undecided", any(paper.marks and paper.undecided_steps for paper in papers))


def summary(papers: list[Paper]) -> list[Phrase]:
    """What to say once every paper is marked."""
    to_check = sum(paper.undecided_steps > 0 for paper in papers)
    check = [Phrase("marker.to.check", n=number(to_check))] if to_check else []
    return [Phrase("marker.finished", n=number(len(papers))), *check]


def _points_field(step: str, points: float) -> Node:
    about = make("span", Phrase(f"step.{step}.about"), class_="soft small")
    label = make("label", make("b", Phrase(f"step.{step}")), " ", about, for_=f"points-{step}")
    field = make("input", id=f"points-{step}", name=step, value=f"{points:g}", inputmode="decimal")
    return make("div", field, label)


def _headings(scheme: Scheme) -> list[Node]:
    first = [make("th", Phrase(key), scope="col") for key in ("marker.name", "marker.score")]
    titles: list[Child] = [column.name for column in scheme.columns]
    titles += [Phrase(f"step.{step}") for step in STEPS]
    return [*first, *(make("th", make("span", title), scope="col") for title in titles)]


def _rows(paper: Paper, scheme: Scheme) -> Iterator[Node]:
    """A student's row, and one for any note. Only the name is a tab stop: the desk has the rest."""
    opening = f"{paper.first_not_passed} {paper.name}"
    name = make("button", paper.name, type="button", value=opening, translate="no")
    main = paper.marks.main if paper.marks and paper.submission.has_several_programs else ""
    marked = [make("small", Phrase("marker.marked", file=main))] if main else []
    score = paper.score(scheme)
    cells = [
        make("th", name, *marked, scope="row"),
        make(
            "td", "" if score is None else f"{score:g}", data_open=bool(still_to_do(paper, scheme))
        ),
        *(_given(paper, column, opening) for column in scheme.columns),
        *(_cell(paper, step) for step in STEPS),
    ]
    yield make("tr", *cells, data_testid="submission", data_name=paper.name)

    notes = [Phrase("desk.look")] if paper.needs_second_look else []
    notes += [Phrase(note.key, file=note.file) for note in paper.submission.notes]
    if paper.marks and not paper.marks.played and paper.undecided_steps:
        notes.append(reason(paper.marks.steps["robust"]))
    if notes:
        note = make("td", *(make("p", each) for each in notes), colspan=str(len(cells)))
        yield make("tr", note, class_="note")


def _given(paper: Paper, column: Column, opening: str) -> Node:
    """The points in one of the teacher's columns."""
    points = paper.given.get(column.id)
    text = "–" if points is None else f"{points:g}"
    button = make("button", text, type="button", value=opening, tabindex="-1")
    return make("td", button, data_verdict="fail" if (points or 0) > column.most else None)


def _cell(paper: Paper, step: str) -> Node:
    verdict = paper.verdict(step)
    label = Phrase(f"verdict.is.{verdict}") if verdict else Phrase("marker.waiting")
    button = make(
        "button",
        SIGNS[verdict],
        type="button",
        value=f"{step} {paper.name}",
        tabindex="-1",
        data_label=label,
    )
    return make(
        "td",
        button,
        data_step=step,
        data_verdict=verdict or None,
        data_overruled=step in paper.overruled,
    )
