"""The rows of the preview's table: each line, and the editor that takes a line's place."""

from engine.reader import Line
from engine.words.entries import LONGEST_MEANING, words_in_terms
from engine.words.familiarity import censored, offensive
from ui.model.formats import number, quote
from ui.model.preview.state import Preview
from ui.platform.nodes import Attribute, Child, Node, make
from ui.platform.phrase import Phrase


def row(preview: Preview, place: int, is_current: bool, masks: bool) -> Node:
    """One line. Tab stops only at the current row's buttons, and the arrow keys reach the rest."""
    line, stop = preview[place], None if is_current else "-1"
    term = _clipped(censored_term(line.term) if masks else line.term)
    name = quote(term or line.meaning or line.aside)
    buttons = [_icon("edit", place, Phrase("preview.edit", term=name), stop)]
    if not line.is_doubtful:
        label = Phrase("preview.keep.it" if line.reason else "preview.drop.it", term=name)
        buttons.append(_icon("keep" if line.reason else "drop", place, label, stop))
    cells = [
        make("td", number(place + 1), class_="place"),
        make("th", term or make("span", name, class_="spoken"), scope="row", dir="auto"),
        make("td", *_details(line), class_="details"),
        make("td", *buttons, class_="icons"),
    ]
    if line.is_doubtful:
        keep = _button(f"keep {place}", Phrase("preview.keep"), tabindex=stop)
        drop = _button(f"drop {place}", Phrase("preview.drop"), tabindex=stop)
        cells.append(make("td", keep, drop, *_joins(preview, place, stop), class_="verbs"))
    is_corrected = place in preview.corrected
    return make(
        "tr",
        *cells,
        data_place=str(place),
        data_aside=bool(line.reason),
        data_doubtful=line.is_doubtful,
        data_corrected=is_corrected,
    )


def editor(preview: Preview, place: int, prefix: str) -> Node:
    """A line's two cells as fields, with all else that can be done to it."""
    line = preview[place]

    def field(name: str, label: Phrase, text: str, **more: Attribute) -> Node:
        box = make("textarea", id=f"{prefix}-{name}", value=text, rows="1", dir="auto", **more)
        return make("div", make("label", label, for_=f"{prefix}-{name}"), box)

    fault = f"{prefix}-fault"
    as_typed = {"autocapitalize": "none", "spellcheck": "false", "aria_describedby": fault}
    fields = [
        field("term", Phrase("lists.export.word"), line.term, **as_typed),
        field(
            "gloss", Phrase("lists.export.meaning"), line.meaning, maxlength=str(LONGEST_MEANING)
        ),
    ]
    buttons = [
        _button("save", Phrase("lists.save"), class_="main"),
        _button("cancel", Phrase("lists.cancel")),
        *_joins(preview, place, None),
    ]
    inside = make(
        "td",
        make("div", *fields, class_="cells"),
        *_leftovers(line),
        make("p", id=fault, class_="faults", role="alert"),
        make("div", *buttons, class_="verbs"),
        colspan="4",
    )
    return make("tr", inside, class_="editing", data_place=str(place))


def censored_term(term: str) -> str:
    """A term, with most of it starred out if it is offensive in any case."""
    words = [term.lower()] if term.isalpha() else words_in_terms([term])
    return term[0] + censored(words[0])[1:] if words and words[0] in offensive() else term


def _details(line: Line) -> list[Child]:
    details: list[Child] = [make("span", line.meaning, dir="auto")] if line.meaning else []
    details += _leftovers(line)
    if line.reason:
        details.append(make("em", Phrase(f"preview.why.{line.reason}")))
    elif line.is_doubtful:
        details.append(make("em", Phrase("preview.unsure")))
    return details


def _leftovers(line: Line) -> list[Node]:
    note = make("span", Phrase("preview.leftover"), class_="spoken")
    return [make("small", note, _clipped(line.aside), dir="auto")] if line.aside else []


def _joins(preview: Preview, place: int, stop: str | None) -> list[Node]:
    return [
        _button(
            f"join {place} {cell}",
            Phrase(f"preview.join.{cell}", term=quote(censored_term(preview[target].term))),
            tabindex=stop,
        )
        for cell, (target, _) in preview.joins(place).items()
    ]


def _icon(action: str, place: int, label: Phrase, stop: str | None) -> Node:
    value = f"{action} {place}"
    return make("button", type="button", value=value, data_label=label, tabindex=stop)


def _button(value: str, text: Phrase, **attributes: Attribute) -> Node:
    return make("button", text, type="button", value=value, **attributes)


def _clipped(text: str) -> str:
    return text if len(text) <= LONGEST_MEANING else f"{text[:LONGEST_MEANING]}…"
