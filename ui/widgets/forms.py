"""Read and write forms, and draw status lines."""

from collections.abc import Iterable, Mapping

from ui.model.phrases import StatusLine, complaint, sentences
from ui.platform import page
from ui.platform.nodes import Change, Child, change, make
from ui.platform.phrase import Phrase


def read(form: str) -> dict[str, str]:
    """The value of each named field in an element. Ticked boxes of one name are comma-joined."""
    chosen: dict[str, list[str]] = {}
    for field in page.fields(f"{form} [name]:not(button)"):
        if field.is_checked or not field.is_box:
            chosen.setdefault(field.name, []).append(field.value)
    return {name: ",".join(values) for name, values in chosen.items()}


def write(form: str, texts: Mapping[str, str]) -> None:
    """The reverse of `read`. A field that was edited while Python was loading is left alone."""
    changes = []
    for field in page.fields(f"{form} [name]:not([data-edited])"):
        if field.name not in texts:
            continue
        selector = f"{form} [name='{field.name}']"
        if field.is_box:
            is_ticked = field.value in texts[field.name].replace(" ", "").split(",")
            changes.append(change(f"{selector}[value='{field.value}']", checked=is_ticked))
        else:
            changes.append(change(selector, value=texts[field.name]))
    page.draw(*changes)


def paragraphs(selector: str, phrases: Iterable[Phrase]) -> Change:
    """The change that fills an element with a paragraph for each phrase."""
    return change(selector, [make("p", phrase) for phrase in phrases])


def status_line(selector: str, status: StatusLine) -> Change:
    """The change that shows a status."""
    children: list[Child] = [*sentences(status.said)]
    if status.spoken:
        children.append(make("span", *sentences(status.spoken), class_="spoken"))
    return change(selector, children, data_bad=status.is_bad)


def tell(selector: str, *said: Phrase) -> None:
    """Show phrases in a status line. With none, clear it."""
    page.draw(status_line(selector, StatusLine(said)))


def complain(selector: str, phrase: Phrase) -> None:
    """Show an error in a status line."""
    page.draw(status_line(selector, complaint(phrase)))
