"""Draw the class: a row for each submission, and a cell for each step."""

from collections.abc import Iterator

from engine import COSTS, TIES
from marker.steps import STEPS
from ui.model.formats import number
from ui.model.marking import Paper, Scheme
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets.evidence import SIGNS


def form(scheme: Scheme) -> Iterator[Change]:
    """The scheme's fields, and the table's headings."""
    costs = [make("option", Phrase(f"cost.{name}"), value=name) for name in COSTS]
    ties = [make("option", Phrase(f"ties.{name}"), value=name) for name in TIES]
    yield change("#marker-cost", costs, value=scheme.cost)
    yield change(
        "#marker-ties",
        [make("option", Phrase("marker.any.tie"), value=""), *ties],
        value=scheme.ties,
    )
    yield change("#marker-points", [_points_field(step, scheme.points[step]) for step in STEPS])
    steps = [make("th", make("span", Phrase(f"step.{step}")), scope="col") for step in STEPS]
    name, score = (make("th", Phrase(key), scope="col") for key in ("marker.name", "marker.score"))
    yield change("#marker-headings", [name, score, *steps])


def changes(papers: list[Paper], scheme: Scheme, is_marking: bool) -> Iterator[Change]:
    """The table, and how far the marking has got."""
    done = sum(paper.marks is not None for paper in papers)
    yield show("#marker-class", bool(papers))
    yield change("#marker", data_has_class=bool(papers))
    yield show("#marker-running", done < len(papers))
    yield change("#marker-progress", value=str(done / max(1, len(papers))))
    yield say("#marker-done", Phrase("marker.done", done=number(done), n=number(len(papers))))
    yield say("#marker-stop", Phrase("lab.stop" if is_marking else "marker.go.on"))
    yield say("#marker-total", Phrase("marker.points", total=f"{scheme.total:g}"))
    yield change("#marker-rows", [_row(paper, scheme) for paper in papers])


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


def _row(paper: Paper, scheme: Scheme) -> Node:
    """A student's row. Only the name is a tab stop, since its dialog has every step."""
    name = make(
        "button",
        paper.name,
        type="button",
        value=f"{_first_not_passed(paper)} {paper.name}",
        translate="no",
    )
    score = "" if paper.score(scheme) is None else f"{paper.score(scheme):g}"
    cells = [_cell(paper, step) for step in STEPS]
    main = paper.marks.main if paper.marks and paper.submission.has_several_programs else ""
    marked = [make("small", Phrase("marker.marked", file=main))] if main else []
    head = make("th", name, *marked, scope="row")
    return make(
        "tr", head, make("td", score), *cells, data_testid="submission", data_name=paper.name
    )


def _first_not_passed(paper: Paper) -> str:
    return next((step for step in STEPS if paper.verdict(step) != "pass"), STEPS[0])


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
