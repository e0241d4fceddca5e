"""What every form and every line of status has in common."""

from collections.abc import Mapping, Sequence

from ui.browser import fill, find, find_all, mark
from ui.nodes import Child, make
from ui.phrases import Phrase, sentences


def read(form_id: str) -> dict[str, str]:
    """The text of each named field. Ticked boxes of one name are joined by commas."""
    chosen: dict[str, list[str]] = {}
    for field in find_all(f"#{form_id} [name]:not(button)"):
        if field.type not in ("checkbox", "radio") or field.checked:
            chosen.setdefault(field.name, []).append(field.value)
    return {name: ",".join(values) for name, values in chosen.items()}


def write(form_id: str, texts: Mapping[str, str]) -> None:
    """Show `texts`, except in the fields that were edited while Python loaded."""
    for field in find_all(f"#{form_id} [name]:not([data-edited])"):
        if field.name not in texts:
            continue
        if field.type in ("checkbox", "radio"):
            field.checked = field.value in texts[field.name].replace(" ", "").split(",")
        else:
            field.value = texts[field.name]


def tell(name: str, *said: Phrase, bad: bool = False, spoken: Sequence[Child] = ()) -> None:
    """Speak in the line `<name>-status`. `spoken` is for screen readers only."""
    line = find(f"{name}-status")
    mark(line, data_bad="" if bad else None)
    unseen = [make("span", *spoken, class_="spoken")] if spoken else []
    fill(line, *sentences(said), *unseen)
