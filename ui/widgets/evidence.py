"""Draw a verdict and its evidence, for the marks table, the student's check and feedback pages."""

import re

from engine import BLANK
from marker import screen
from marker.dictionary import WORDS
from marker.finding import Finding
from marker.referee import Marks
from marker.steps import STEPS
from ui.model.formats import number
from ui.platform import page
from ui.platform.nodes import Child, Node, make
from ui.platform.phrase import Phrase

SIGNS = {"pass": "✓", "fail": "✗", "unknown": "?", "": "·"}
FIRST_LINES, LAST_LINES = 5, 14  # of a long run, on paper


def badge(verdict: str) -> Node:
    """A verdict as a sign and a word."""
    sign = make("span", SIGNS[verdict] + " ", aria_hidden="true")
    return make("span", sign, Phrase(f"verdict.is.{verdict}"), class_=f"verdict {verdict}")


def step_buttons(group: str) -> list[Node]:
    """A radio button for each step. Its label, #<group>-step-<step>, takes a `data_verdict`."""
    return [
        make(
            "label",
            make("input", type="radio", name=group, value=step),
            make("span", Phrase(f"step.{step}"), id=f"{group}-step-{step}"),
        )
        for step in STEPS
    ]


def lines_of(dialogue: list[str]) -> list[list[Child]]:
    """A dialogue as terminal lines, with each typed answer in a <kbd>."""
    lines: list[list[Child]] = [[]]
    for i, text in enumerate(dialogue):
        if i % 2:
            lines[-1].append(make("kbd", text))
            lines.append([])
            continue
        first, *more = screen.COLOURS.sub("", text).split("\n")
        lines[-1].append(first)
        lines += [[line] for line in more]
    return lines


def terminal(finding: Finding, is_short: bool = False) -> list[Node]:
    """A picture of the run behind a finding, if it has one, with the wrong lines marked."""
    if not any(finding.dialogue):
        return []
    lines, wrong = lines_of(finding.dialogue), _wrong_lines(finding)
    rows = [
        make("mark" if i - len(lines) in wrong else "span", *line) for i, line in enumerate(lines)
    ]
    if is_short and len(rows) > FIRST_LINES + LAST_LINES:
        rows[FIRST_LINES:-LAST_LINES] = [make("span", "⋮")]
    return [make("pre", make("samp", *rows), class_="terminal", tabindex="0", translate="no")]


def scroll_to_fault(holder: str) -> None:
    """Scroll the terminal in an element to its first wrong line, or else to its end."""
    if page.exists(f"{holder} mark"):
        page.scroll_within(f"{holder} pre", f"{holder} mark")
    elif page.exists(f"{holder} pre"):
        page.scroll_to_bottom(f"{holder} pre")


def dictionary(marks: Marks) -> list[Node]:
    """The words of the marker's dictionary that have the length that was played."""
    if not marks.played:
        return []
    words = " ".join(WORDS.index(marks.length).words)
    about = Phrase("evidence.words", n=number(len(WORDS)), length=str(marks.length))
    return [
        make("p", about),
        make("p", words.upper() if marks.capitals else words, class_="words", translate="no"),
    ]


def _wrong_lines(finding: Finding) -> set[int]:
    """Negative indexes of the lines to highlight: the wrong pattern, or all the last screen."""
    if finding.verdict != "fail":
        return set()
    lines, shown = finding.dialogue[-1].split("\n"), finding.values.get("shown", "")
    with_text = {i - len(lines): line for i, line in enumerate(lines) if line.strip()}
    drawn = _drawing_of(shown)
    showing = {i for i, line in with_text.items() if shown and drawn.search(screen.normalise(line))}
    return showing or set(with_text) or {-len(lines) - 1}


def _drawing_of(pattern: str) -> re.Pattern[str]:
    """An expression for a pattern with any one sign as its blank, and any one gap throughout."""
    cells = ["(?P=blank)" if letter == BLANK else re.escape(letter) for letter in pattern]
    expression = "(?P=gap)".join(cells)
    # The first of each says what it is, and the others must be the same.
    expression = expression.replace("(?P=blank)", r"(?P<blank>[^a-z\d\s]{1,2})", 1)
    return re.compile(expression.replace("(?P=gap)", r"(?P<gap>[^a-z\d]{0,4})", 1))
