"""What Run and Check both say of a fault: its reason, some advice and the way to its line."""

from marker.finding import Finding
from ui.model.assignment.advice import advice_on, place_of
from ui.model.marking import reason
from ui.platform.nodes import Node, make
from ui.platform.phrase import Phrase


def explanation(finding: Finding) -> list[Node]:
    """The paragraphs about a finding. If it names a line, the last is a button to go there."""
    is_early = finding.key == "why.crashed.early" and place_of(finding)  # as a syntax error is
    said = Phrase("assignment.error", **finding.values) if is_early else reason(finding)
    parts = [make("p", said, class_="reason")]
    if advice := advice_on(finding):
        parts.append(make("p", advice, class_="hint"))
    if place := place_of(finding):
        label = Phrase("assignment.go.to", file=place[0], line=str(place[1]))
        parts.append(make("button", label, type="button", value="line"))
    return parts
