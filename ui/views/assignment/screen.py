"""Draw the terminal, with the true families beside each turn."""

from itertools import pairwise

from marker.following import FollowedTurn
from ui.model.formats import number
from ui.platform import page
from ui.platform.nodes import Node, change, make
from ui.platform.phrase import Phrase
from ui.widgets import evidence, families

MOST_FAMILIES = 4  # beside one turn, besides the one that was kept


def show_pane(name: str) -> None:
    """Show the "terminal" or the "steps"."""
    page.draw(change(f"#panes [value={name}]", checked=True))


def rows(main: str, dialogue: list[str], turns: list[FollowedTurn]) -> list[Node]:
    """A run as rows. A new one begins at each line on which a guess was typed."""
    lines = evidence.lines_of([f"$ python {main}\n{dialogue[0]}", *dialogue[1:]])
    typed_on = [i for i, line in enumerate(lines) if isinstance(line[-1], Node)]
    turn_at = {typed_on[turn.answer]: turn for turn in turns}
    drawn = []
    for start, end in pairwise([0, *turn_at, len(lines)]):
        printed = make("samp", *(make("span", *line) for line in lines[start:end]))
        beside = [_families(turn_at[start])] if start in turn_at else []
        drawn.append(make("div", make("pre", printed, class_="terminal", translate="no"), *beside))
    return drawn


def _families(turn: FollowedTurn) -> Node:
    sizes = turn.before.families(turn.letter)
    most = MOST_FAMILIES if len(sizes) > MOST_FAMILIES + 1 else None  # "and 1 more" saves no room
    items = families.rows(turn.before, turn.letter, turn.shown, most)
    title = Phrase(
        "assignment.split",
        letter=turn.letter,
        words=number(turn.before.count),
        n=number(len(sizes)),
    )
    parts = [make("p", title, class_="soft"), make("ul", *items, class_="families")]
    if len(sizes) > len(items):
        more = Phrase("assignment.split.more", n=number(len(sizes) - len(items)))
        parts.append(make("p", more, class_="soft"))
    parts.append(make("p", _comment(turn, sizes), class_="comment"))
    verdict = {"right": "pass", None: "unknown"}.get(turn.judgement, "fail")
    return make("div", *parts, class_="split-of-turn", data_verdict=verdict)


def _comment(turn: FollowedTurn, sizes: dict[str, int]) -> Phrase:
    best, most = next(iter(sizes.items()))
    match turn.judgement:
        case "right":
            return Phrase("assignment.kept.right")
        case "impossible":
            return Phrase("assignment.kept.impossible", shown=turn.shown)
        case "tie":
            return Phrase("assignment.kept.tie", best=best)
        case "smaller":
            size = number(sizes[turn.shown])
            return Phrase("assignment.kept.smaller", size=size, best=best, most=number(most))
    return Phrase("assignment.kept.unread")
