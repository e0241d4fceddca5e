"""The marker's exports: a CSV of marks, and a page of feedback for each student."""

import asyncio
from datetime import date
from functools import cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from marker.steps import STEPS
from ui.model.marking import Paper, Scheme, file_names, mark_sheet, reason
from ui.model.tables import csv_text
from ui.platform import files, page, paper
from ui.platform.nodes import Node, change, empty, make
from ui.platform.phrase import Phrase
from ui.views.teach.marker.register import Register
from ui.widgets import evidence

HOLDER = "#marker-export"


def save_marks(register: Register) -> None:
    """Download the marks as CSV."""
    language = page.value("#marker-language")
    rows = mark_sheet(register.papers.values(), register.scheme)
    text = csv_text(rows, cache(lambda phrase: page.text(phrase, language)))
    files.save(f"marks-{date.today()}.csv", text, "text/csv")


async def save_feedback(register: Register) -> None:
    """Download a zip with a page of feedback for each student."""
    page_of = await paper.page_maker(HOLDER, page.value("#marker-language"))
    papers, archive = list(register.papers.values()), BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED) as pages:
        for each, file_name in zip(papers, file_names(papers), strict=True):
            page.draw(change(HOLDER, [_feedback(each, register.scheme)]))
            pages.writestr(file_name, page_of(each.name))
            await asyncio.sleep(0)
    page.draw(empty(HOLDER))
    files.save(f"feedback-{date.today()}.zip", archive.getvalue(), "application/zip")


def _feedback(own: Paper, scheme: Scheme) -> Node:
    points = own.score(scheme)
    score = Phrase("feedback.score", score=f"{points or 0:g}", total=f"{scheme.total:g}")
    parts = [
        make("h1", Phrase("feedback.title", name=own.name)),
        make("p", Phrase("marker.waiting") if points is None else score, class_="score"),
    ]
    if len(members := own.submission.members) > 1:
        parts.insert(1, make("p", " · ".join(" ".join(each).strip() for each in members)))
    if own.comment.strip():
        parts.append(make("p", own.comment.strip(), class_="hint comment"))
    for column in scheme.columns:
        given = f"{own.given[column.id]:g}" if column.id in own.given else "–"
        parts.append(make("p", make("b", column.name), f" {given}/{column.most:g}"))
    if own.undecided_steps:
        parts.append(make("p", Phrase("feedback.open", n=str(own.undecided_steps))))
    if own.marks and not own.marks.played:
        finding = own.marks.steps["robust"]
        parts += [make("p", reason(finding)), *evidence.terminal(finding, is_short=True)]
    parts += [_step(own, step, scheme) for step in STEPS]
    if own.marks:
        parts.append(make("footer", *evidence.dictionary(own.marks)))
    return make("article", *parts, class_="paper")


def _step(own: Paper, step: str, scheme: Scheme) -> Node:
    verdict, worth = own.verdict(step) or "unknown", scheme.points[step]
    points = make("small", f"{worth * (verdict == 'pass'):g}/{worth:g}")
    heading = make("h2", Phrase(f"step.{step}"), " ", evidence.badge(verdict), " ", points)
    parts = [heading, make("p", Phrase(f"step.{step}.about"), class_="about")]
    if step in own.overruled:
        parts.append(make("p", Phrase("feedback.overruled")))
    elif own.marks and own.marks.played:
        finding = own.marks.steps[step]
        parts.append(make("p", reason(finding)))
        if verdict == "fail":
            parts += evidence.terminal(finding, is_short=True)
    if verdict == "fail":
        parts.append(make("p", Phrase(f"step.{step}.hint"), class_="hint"))
    return make("section", *parts)
