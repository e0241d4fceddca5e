"""The teacher's own columns, such as one for the report: their names and their points."""

from collections.abc import Callable
from random import getrandbits

from ui.model.formats import number
from ui.model.marking import MOST_POINTS, Column, read_number
from ui.platform import events, page
from ui.platform.nodes import Node, change, make, show
from ui.platform.phrase import Phrase
from ui.views.teach.marker.register import Register
from ui.widgets import forms

SUGGESTED = ("design", "style", "report", "talk", "other")
USUAL_POINTS = 5
MOST_COLUMNS = 10


class Columns:
    """The list in which they are added, edited and removed."""

    def __init__(self, register: Register, on_change: Callable[[], None]) -> None:
        self._register, self._on_change = register, on_change
        self._shown: tuple[Column, ...] | None = None  # what the fields hold
        buttons = [
            make("button", Phrase(f"desk.column.{name}"), type="button", value=name)
            for name in SUGGESTED
        ]
        page.draw(change("#columns-add div", buttons))
        events.on_single_choice("#columns-add", self._add)
        events.on_single_choice("#columns", self._remove)
        events.on("#columns", "input", self._edit)

    def refresh(self) -> None:
        """Show the columns, unless the fields hold them already."""
        if self._shown != (columns := self._register.scheme.columns):
            self._shown = columns
            page.draw(
                change("#columns", []),  # or a field would keep what was typed in it
                change("#columns", map(_row, columns)),
                show("#columns-add", len(columns) < MOST_COLUMNS),
            )

    async def _add(self, suggested: str) -> None:
        name = page.text(Phrase(f"desk.column.{suggested}"))
        column = Column(f"{getrandbits(32):08x}", name, USUAL_POINTS)
        await self._save((*self._register.scheme.columns, column))
        page.select_text(f"#column-{'name' if suggested == 'other' else 'most'}-{column.id}")

    async def _remove(self, column_id: str) -> None:
        await self._register.remove_column(column_id)
        page.focus("#undo-now")

    async def _edit(self) -> None:
        typed, columns, faults = forms.read("#columns"), [], []
        for old in self._register.scheme.columns:
            name, most = typed[f"name-{old.id}"].strip(), read_number(typed[f"most-{old.id}"])
            columns.append(Column(old.id, name or old.name, old.most if most is None else most))
            page.draw(change(f"#column-most-{old.id}", aria_invalid=most is None and "true"))
            if most is None:
                faults = [Phrase("marker.bad.points", most=number(MOST_POINTS))]
        page.draw(forms.paragraphs("#marker-points-error", faults))
        self._shown = tuple(columns)
        await self._save(self._shown)

    async def _save(self, columns: tuple[Column, ...]) -> None:
        await self._register.change_scheme(self._register.scheme._replace(columns=columns))
        self._on_change()


def _row(column: Column) -> Node:
    most = make(
        "input",
        id=f"column-most-{column.id}",
        name=f"most-{column.id}",
        value=f"{column.most:g}",
        inputmode="decimal",
        data_label=Phrase("desk.column.most", name=column.name),
    )
    name = make(
        "input",
        id=f"column-name-{column.id}",
        name=f"name-{column.id}",
        value=column.name,
        maxlength="40",
        data_label=Phrase("desk.column.name"),
    )
    label = Phrase("desk.column.remove", name=column.name)
    remove = make("button", "×", type="button", value=column.id, class_="quiet", data_label=label)
    return make("div", most, name, remove)
