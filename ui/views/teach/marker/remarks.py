"""The part of the desk that the teacher fills in: points in their own columns, and a comment."""

from collections.abc import Callable

from ui.model.marking import Column, Paper, read_number
from ui.platform import events, page
from ui.platform.nodes import Node, change, make, show
from ui.platform.phrase import Phrase
from ui.views.teach.marker.register import Register
from ui.widgets import forms


class Remarks:
    """Saves as the teacher types, and never writes over a field that holds what is saved."""

    def __init__(self, register: Register, on_change: Callable[[], None]) -> None:
        self._register, self._on_change = register, on_change
        self._name = ""
        self._columns: tuple[Column, ...] = ()
        self._comment, self._given = "", dict[str, float]()  # as the fields have them
        events.on("#details-comment", "input", self._save_comment)
        events.on_edit("#details-columns", self._save_points)
        events.on_press("#details-looked", self._confirm)

    def show(self, paper: Paper) -> None:
        """Show a paper. The fields themselves stay, so the focus can too."""
        columns, is_other = self._register.scheme.columns, paper.name != self._name
        if columns != self._columns:
            page.draw(change("#details-columns", map(_field, columns)))
        if is_other or columns != self._columns or paper.given != self._given:
            texts = {each: f"{points:g}" for each, points in paper.given.items()}
            forms.write("#details-columns", {each.id: texts.get(each.id, "") for each in columns})
            _show_faults([each for each in columns if paper.given.get(each.id, 0) > each.most])
        if is_other or paper.comment != self._comment:
            page.draw(change("#details-comment", value=paper.comment))
        self._name, self._columns = paper.name, columns
        self._comment, self._given = paper.comment, paper.given
        page.draw(show("#details-look", paper.needs_second_look))

    async def _save_comment(self) -> None:
        comment = self._comment = page.value("#details-comment")
        await self._register.update(self._name, lambda paper: paper._replace(comment=comment))

    async def _save_points(self, field_id: str) -> None:
        """A bad number empties its column. Otherwise a 12 that is too many would be saved as 1."""
        typed, edited = forms.read("#details-columns"), field_id.removeprefix("given-")
        points = {each: read_number(typed[each.id], each.most) for each in self._columns}
        _show_faults([each for each in points if points[each] is None and typed[each.id].strip()])
        given = {each: n for each, n in self._given.items() if each != edited}
        given |= {each.id: n for each, n in points.items() if each.id == edited and n is not None}
        self._given = given
        await self._register.update(self._name, lambda paper: paper._replace(given=given))
        self._on_change()

    async def _confirm(self) -> None:
        await self._register.update(self._name, lambda p: p._replace(needs_second_look=False))
        self._on_change()
        page.focus("#details-steps :checked")


def _field(column: Column) -> Node:
    field_id = f"given-{column.id}"
    label = Phrase("desk.out.of", name=column.name, most=f"{column.most:g}")
    field = make("input", id=field_id, name=column.id, inputmode="decimal", autocomplete="off")
    return make("div", make("label", label, for_=field_id), field)


def _show_faults(wrong: list[Column]) -> None:
    faults = [Phrase("desk.bad.points", name=each.name, most=f"{each.most:g}") for each in wrong]
    page.draw(
        change("#details-columns input", aria_invalid=None),
        *(change(f"#given-{each.id}", aria_invalid="true") for each in wrong),
        forms.paragraphs("#details-faults", faults),
    )
