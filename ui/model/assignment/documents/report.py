"""Part 3, the report: the marker's verdicts, runs on real words, and the student's analysis."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from marker.demonstration import UNPLAYED, Demonstration, position_after
from marker.dictionary import WORDS
from marker.finding import Finding
from marker.following import FollowedTurn
from marker.referee import Marks
from marker.steps import STEPS
from ui.model.assignment.documents.blocks import (
    Block,
    Bullets,
    Code,
    Document,
    Gap,
    Heading,
    Line,
    Paragraph,
    Table,
)
from ui.model.assignment.documents.machine import Machine
from ui.model.assignment.documents.screenshot import screenshot
from ui.model.assignment.documents.writing import Prompt, Texts, document, members_table
from ui.model.formats import number
from ui.model.marking import Scheme, reason
from ui.platform.phrase import Phrase

CONCLUSION = Prompt("conclusion", Phrase("hand.conclusion"), Phrase("hand.conclusion.ask"))
ANALYSES = {
    step: Prompt(f"analysis-{step}", Phrase(f"step.{step}"), Phrase("hand.analysis.ask"))
    for step in STEPS
}
EXPERIMENTS = Prompt("lab-analysis", Phrase("hand.experiments"), Phrase("hand.experiments.ask"))

INVENTED = frozenset(WORDS)
# The marker's sentences that quote its invented words, or point into a run that is not shown here.
REWORDED = {
    "why.untrue": "hand.why.untrue",
    "why.smaller": "hand.why.smaller",
    "why.tie": "hand.why.tie",
    "why.word": "hand.why.word",
    "why.wrong.word": "hand.why.wrong.word",
    "why.goes.on": "hand.why.goes.on",
    "why.last.guess": "hand.why.last.guess",
    "why.won": "hand.why.won",
    "why.won.as.lost": "hand.why.won.as.lost",
    "why.wrong.count": "hand.why.wrong.count",
    "why.no.pattern": "hand.why.no.pattern",
    "why.no.letters": "hand.why.no.letters",
}
OUTCOMES = {
    "ended": "hand.run.ended",
    "over": "hand.run.over",
    "won": "hand.run.won",
    "not.won": "hand.run.not.won",
    "again": "hand.run.again",
}


class Setting(NamedTuple):
    """Where and when the program was tested."""

    machine: Machine
    python: str  # its version
    words: int  # in the dictionary of the pictures
    date: str


class Results(NamedTuple):
    """The marks of a program, and its runs on real words."""

    marks: Marks
    shown: Mapping[str, Demonstration]  # by step


def prompts(has_experiments: bool) -> list[Prompt]:
    """What the student has to write."""
    return [*ANALYSES.values(), *[EXPERIMENTS] * has_experiments, CONCLUSION]


def report(
    results: Results | None,
    scheme: Scheme,
    setting: Setting,
    experiments: Sequence[Block],
    texts: Texts,
) -> Document:
    """The document. `results` is None where no program can be run."""
    method = "hand.method.check", "hand.method.run", "hand.method.compare"
    blocks = [
        members_table(texts),
        Heading(Phrase("hand.problem")),
        Paragraph(Phrase("hand.problem.text")),
        Heading(Phrase("hand.requirements")),
        *_requirements(scheme, results),
        Heading(Phrase("hand.setting")),
        _setting(setting),
        Heading(Phrase("hand.method")),
        Bullets([Phrase(key) for key in method]),
        Heading(Phrase("hand.results")),
        *_results(results, texts),
    ]
    if experiments:
        blocks += [Heading(EXPERIMENTS.label), *experiments, EXPERIMENTS.block(texts)]
    blocks += [Heading(CONCLUSION.label), *map(Paragraph, summary(results and results.marks))]
    return document("report", [*blocks, CONCLUSION.block(texts)])


def summary(marks: Marks | None) -> Iterator[Phrase]:
    """How many steps have passed, and which have not."""
    if not marks or not marks.played:
        yield Phrase("hand.summary.none")
        return
    yield Phrase("hand.summary", passed=str(marks.passes), total=str(len(STEPS)))
    for verdict, key in ("fail", "hand.summary.fail"), ("unknown", "hand.summary.unknown"):
        if steps := [step for step in STEPS if marks.steps[step].verdict == verdict]:
            yield Phrase(key, steps=[Phrase(f"step.{step}") for step in steps])


def reason_in_real_words(finding: Finding) -> Phrase:
    """The marker's reason for a verdict, without any of its invented words."""
    if finding.key in REWORDED:
        return Phrase(REWORDED[finding.key])

    def hidden(word: re.Match[str]) -> str:
        return "…" if word[0].lower() in INVENTED else word[0]

    values = {name: re.sub("[A-Za-z]+", hidden, text) for name, text in finding.values.items()}
    return reason(finding._replace(values=values))


def _requirements(scheme: Scheme, results: Results | None) -> Iterator[Block]:
    ties = Phrase(f"ties.{scheme.ties}") if scheme.ties else Phrase("marker.any.tie")
    yield Paragraph(Phrase("hand.rules", cost=Phrase(f"cost.{scheme.cost}"), ties=ties))
    rows: list[list[Line]] = []
    for n, step in enumerate(STEPS, 1):
        verdict = results.marks.steps[step].verdict if results else "unknown"
        about = Phrase(f"step.{step}.about")
        rows.append([str(n), Phrase(f"step.{step}"), about, Phrase(f"verdict.is.{verdict}")])
    headings = [Phrase(key) for key in ("hand.step", "hand.requirement", "hand.verdict")]
    yield Table(["#", *headings], [6, 15, 66, 13], rows)


def _setting(setting: Setting) -> Table:
    kind, system, browser, cores = setting.machine
    device, gap = Phrase(f"hand.device.{kind}"), Gap(Phrase("hand.gap.short"))
    hardware = Phrase("hand.cores", device=device, n=str(cores)) if cores else device
    rows: list[list[Line]] = [
        [Phrase("hand.hardware"), hardware],
        [Phrase("hand.system"), system or gap],
        [Phrase("fact.browser"), browser or gap],
        [Phrase("hand.language"), Phrase("hand.python", version=setting.python)],
        [Phrase("hand.word.list"), Phrase("hand.word.list.size", n=number(setting.words))],
        [Phrase("fact.date"), setting.date],
    ]
    return Table([Phrase("hand.item"), Phrase("hand.value")], [1, 3], rows)


def _results(results: Results | None, texts: Texts) -> Iterator[Block]:
    if results and results.marks.played:
        for step in STEPS:
            yield from _step(step, results, texts)
        return
    if results:
        why = reason_in_real_words(results.marks.steps["robust"])
        yield Paragraph(Phrase("hand.unplayed", reason=why), tone="note")
        shown = results.shown.get(UNPLAYED)
        if shown and any(shown.dialogue):
            caption = Phrase("hand.unplayed.caption")
            yield screenshot(shown.dialogue, True, f"python {results.marks.main}", caption)
    else:
        yield Paragraph(Phrase("hand.untested"), tone="note")
    for prompt in ANALYSES.values():
        yield from (Heading(prompt.label, level=2), prompt.block(texts))


def _step(step: str, results: Results, texts: Texts) -> Iterator[Block]:
    finding, prompt = results.marks.steps[step], ANALYSES[step]
    verdict = Phrase(f"verdict.is.{finding.verdict}")
    why = Phrase("hand.reason", reason=reason_in_real_words(finding))
    yield Heading(prompt.label, level=2)
    yield Paragraph(why, label=verdict, tone=finding.verdict)
    if shown := results.shown.get(step):
        caption = _caption(step, shown, finding)
        yield screenshot(shown.dialogue, shown.is_whole, f"python {results.marks.main}", caption)
        if shown.turns:
            yield _families(shown.turns) if step == "largest" else _candidates(shown.turns)
    else:
        yield Paragraph(Phrase("hand.no.picture"), tone="note")
    yield prompt.block(texts)


def _caption(step: str, shown: Demonstration, finding: Finding) -> Phrase:
    """What was typed and what came of it. It claims nothing else about the run."""
    typed = [answer or "↵" for answer in shown.typed]
    said = [Phrase("hand.run.typed", answers=typed)] if typed else []
    if shown.failure:
        said.append(reason(shown.failure))
    elif shown.outcome in OUTCOMES:
        said.append(Phrase(OUTCOMES[shown.outcome]))
    faults = ("impossible", "smaller", "tie")
    shows_a_fault = shown.failure or any(turn.judgement in faults for turn in shown.turns)
    is_the_same_input = finding.key in ("why.takes", "why.stops") and (
        shown.typed[-1:] == (finding.values["typed"],)
    )
    if finding.verdict == "fail" and not shows_a_fault and not is_the_same_input:
        said.append(Phrase("hand.run.other"))
    return Phrase("hand.run.caption", n=str(STEPS.index(step) + 1), sentences=said)


def _shown(turn: FollowedTurn) -> Line:
    return Code(turn.shown) if turn.shown else Phrase("hand.turn.unread")


def _candidates(turns: Sequence[FollowedTurn]) -> Table:
    """For each turn, the words that truly fit the program's answers."""
    rows: list[list[Line]] = []
    for turn in turns:
        after = position_after(turn)
        count = number(after.count) if after else "0" if turn.shown else "—"
        rows.append([Code(turn.letter), _shown(turn), count, Code(after.alibi) if after else "—"])
    headings = "hand.turn.guess", "hand.turn.shown", "hand.turn.fit", "hand.turn.example"
    return Table([Phrase(key) for key in headings], [2, 3, 3, 3], rows)


def _families(turns: Sequence[FollowedTurn]) -> Table:
    """For each turn, the largest family beside the one that the program kept."""
    rows: list[list[Line]] = []
    for turn in turns:
        sizes = turn.before.families(turn.letter)
        best = max(sizes, key=sizes.__getitem__)
        kept = number(sizes.get(turn.shown, 0)) if turn.shown else "—"
        largest: list[Line] = [Code(best), number(sizes[best])]
        rows.append([Code(turn.letter), str(len(sizes)), *largest, _shown(turn), kept])
    headings = (
        *("hand.turn.guess", "hand.turn.families", "hand.turn.largest", "hand.turn.size"),
        *("hand.turn.kept", "hand.turn.size"),
    )
    return Table([Phrase(key) for key in headings], [2, 3, 4, 3, 4, 3], rows)
