"""A row in a list of saved things: word lists, lessons, games, attempts, or the trash."""

from collections.abc import Sequence
from datetime import datetime

from ui.platform.nodes import Child, Node, make
from ui.platform.phrase import Phrase


def row(
    row_id: str,
    title: Phrase | str,
    facts: Sequence[Child],
    actions: Sequence[str],
    is_current: bool = False,
) -> Node:
    """A title, some facts, and a button for each action. A button's value is "<action> <id>"."""
    buttons = [
        make(
            "button",
            make("span", Phrase(f"saved.{action}")),
            type="button",
            value=f"{action} {row_id}",
            data_label=Phrase(f"saved.{action}.label", name=title),
        )
        for action in actions
    ]
    small = make("small", *(make("span", fact) for fact in facts if fact), class_="soft")
    about = make("p", make("b", title), small)
    return make("li", about, *buttons, aria_current="true" if is_current else None)


def when(milliseconds: int) -> str:
    """A record's time, in the device's time zone, or "" if it has none."""
    return f"{datetime.fromtimestamp(milliseconds / 1000):%Y-%m-%d %H:%M}" if milliseconds else ""
