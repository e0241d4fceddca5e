"""The parts of the preview around its rows: the filters, the search, the pages and Undo."""

from collections.abc import Iterator

from ui.model.formats import number
from ui.model.preview.state import Preview
from ui.platform.nodes import Attribute, Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets.list_preview import questions
from ui.widgets.list_preview.window import FILTERS, MOST_FOUND, Window


def skeleton(prefix: str) -> list[Node]:
    """The preview's elements, empty. Their ids begin with `prefix`."""

    def part(tag: str, name: str, *children: Node | Phrase, **attributes: Attribute) -> Node:
        return make(tag, *children, id=f"{prefix}-{name}", **attributes)

    def button(name: str, *text: Node | Phrase, **attributes: Attribute) -> Node:
        return part("button", name, *text, type="button", value=name, **attributes)

    searching = Phrase("lists.search")
    filters = part("div", "filters", *map(button, FILTERS), class_="filters")
    search = part(
        "input", "search", type="search", data_label=searching, data_placeholder=searching
    )
    table = make(
        "table",
        part("tbody", "entries", translate="no"),
        data_label=Phrase("preview.table"),
        aria_describedby=f"{prefix}-keys",
    )
    pager = [
        button("back", data_label=Phrase("preview.back")),
        part("input", "page", inputmode="numeric", data_label=Phrase("preview.page")),
        part("span", "pages"),
        button("on", data_label=Phrase("preview.on")),
    ]
    menus = part("div", "menus", *questions.empty_menus(prefix), class_="menus")
    return [
        part(
            "div",
            "question",
            class_="question",
            role="group",
            data_label=Phrase("preview.question"),
        ),
        part(
            "div",
            "unplaced",
            make("p"),
            button("forget", Phrase("preview.forget")),
            class_="notice",
        ),
        part("div", "tools", filters, search, class_="tools"),
        part("div", "scroller", table, class_="scroller"),
        make(
            "div",
            part("p", "said", role="status", class_="soft small"),
            button("undo", Phrase("preview.undo")),
            part("div", "pager", *pager, class_="pager"),
            class_="foot",
        ),
        part("details", "fold", make("summary", Phrase("preview.fold")), menus),
        part("p", "keys", Phrase("preview.keys"), class_="keys soft small"),
    ]


def changes(preview: Preview, window: Window, prefix: str) -> Iterator[Change]:
    """Bring all but the rows up to date."""
    asked, size = questions.question(preview), len(preview.lines)
    yield change(f"#{prefix}-question", asked, hidden=not asked)
    yield show(f"#{prefix}-unplaced", bool(preview.unplaced))
    unplaced = len({correction.row for correction in preview.unplaced})
    yield say(f"#{prefix}-unplaced p", Phrase("preview.unplaced", n=number(unplaced)))
    counts = dict(zip(FILTERS, (size, preview.doubts, preview.set_aside), strict=True))
    for name, count in counts.items():
        is_on = window.filter == name
        yield change(
            f"#{prefix}-{name}",
            data_text=Phrase(f"preview.filter.{name}", n=number(count)),
            aria_pressed="true" if is_on else "false",
            hidden=not count and not is_on,
        )
    yield show(f"#{prefix}-undo", bool(preview.answers.steps))
    yield show(f"#{prefix}-pager", window.pages > 1)
    yield say(f"#{prefix}-pages", Phrase("preview.pages", n=number(window.pages)))
    yield change(f"#{prefix}-back", aria_disabled="true" if window.page == 0 else None)
    is_last = window.page + 1 >= window.pages
    yield change(f"#{prefix}-on", aria_disabled="true" if is_last else None)
    yield show(f"#{prefix}-fold", bool(preview.guess.columns))


def found(window: Window) -> Phrase:
    """How many lines a filter or a search has found."""
    is_cut = window.filter != "all" and len(window.places) >= MOST_FOUND
    return Phrase("preview.found.some" if is_cut else "preview.found", n=number(len(window.places)))
