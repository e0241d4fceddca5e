"""The hand-in's form: the members, a card for each part, and the list of what is still empty."""

from collections.abc import Iterator, Mapping

from ui.model.assignment.documents.writing import MEMBER_NUMBERS, PARTS, Prompt, Texts
from ui.platform import page
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase

FORM = "#hand-in-form"

Prompts = Mapping[str, list[Prompt]]  # for each part


def outline() -> Iterator[Change]:
    """The rows for the members and the cards for the parts, which are drawn only once."""
    yield change("#hand-in-members", map(_member, MEMBER_NUMBERS))
    yield change("#hand-in-parts", map(_card, PARTS))


def fields(prompts: Prompts) -> Iterator[Change]:
    """An empty field for each prompt."""
    for part in PARTS:
        yield change(f"#hand-in-fields-{part}", map(_field, prompts[part]))
        yield show(f"#hand-in-write-{part}", bool(prompts[part]))


def values(texts: Texts) -> Iterator[Change]:
    """The saved texts. A field that has its text already is left alone, with its caret."""
    for field in page.fields(f"{FORM} [name]"):
        text = texts.get(field.name, "")
        if field.is_box:
            yield change(f"#{field.id}", checked=bool(text))
        elif field.value != text:
            yield change(f"#{field.id}", value=text)


def progress(prompts: Prompts, texts: Texts) -> Iterator[Change]:
    """What is still empty, and a row for one more member than there are."""
    last = max(_filled_rows(texts), default=0)
    for n in MEMBER_NUMBERS:
        yield show(f"#hand-in-member-{n}", n <= last + 1)
    empty = {"": _empty_members(texts)}
    for part in PARTS:
        empty[part] = [prompt for prompt in prompts[part] if not prompt.answer(texts)]
        count = len(empty[part])
        badge = Phrase("hand.to.write", n=str(count)) if count else Phrase("hand.written")
        yield change(f"#hand-in-badge-{part}", data_text=badge, data_done=not count)
    total = sum(map(len, empty.values()))
    yield say("#hand-in-empty summary", Phrase("hand.empty", n=str(total)))
    yield change("#hand-in-gaps", [_gaps(part, gaps) for part, gaps in empty.items() if gaps])
    yield show("#hand-in-empty", total > 0)
    yield show("#hand-in-complete", total == 0)


def _member(n: int) -> Node:
    inputs = [
        make("input", id=name, name=name, data_label=label, data_placeholder=key)
        for name, label, key in _member_fields(n)
    ]
    return make("div", *inputs, id=f"hand-in-member-{n}")


def _member_fields(n: int) -> list[tuple[str, Phrase, str]]:
    """The name, the label and the placeholder's key of each of a member's fields."""
    return [
        (f"name-{n}", Phrase("hand.name.of", n=str(n)), "hand.name"),
        (f"number-{n}", Phrase("hand.number.of", n=str(n)), "hand.number"),
    ]


def _empty_members(texts: Texts) -> list[Prompt]:
    """The empty halves of members' rows, or the first row if there is no member."""
    fields = [field for n in _filled_rows(texts) or [1] for field in _member_fields(n)]
    prompts = [Prompt(name, label, label) for name, label, _ in fields]
    return [prompt for prompt in prompts if not prompt.answer(texts)]


def _filled_rows(texts: Texts) -> list[int]:
    return [
        n
        for n in MEMBER_NUMBERS
        if any(texts.get(name, "").strip() for name, _, _ in _member_fields(n))
    ]


def _card(part: str) -> Node:
    title_id = f"hand-in-title-{part}"

    def button(action: str, label: Phrase, class_: str | None = None) -> Node:
        named = {"id": f"hand-in-{action}-{part}", "value": f"{action} {part}", "class_": class_}
        return make("button", label, type="button", aria_describedby=title_id, **named)

    title = make("h3", Phrase(f"hand.{part}"), id=title_id)
    badge = make("span", id=f"hand-in-badge-{part}", class_="badge")
    about = make("p", Phrase(f"hand.{part}.about"), class_="soft small")
    preview = button("preview", Phrase("hand.preview"))
    word = button("word", Phrase("hand.word"), "needs-worker")
    summary = make("summary", Phrase("hand.write"), aria_describedby=title_id)
    holder = make("div", id=f"hand-in-fields-{part}", class_="prompts")
    return make(
        "li",
        make("div", make("div", title, badge, class_="title"), about),
        make("div", preview, word, class_="actions"),
        *([_experiments_switch()] if part == "report" else []),
        make("details", summary, holder, id=f"hand-in-write-{part}"),
        class_="card",
    )


def _experiments_switch() -> Node:
    name = "experiments"
    switch = make("input", id=name, name=name, type="checkbox", role="switch", value="1")
    return make("label", make("span", id="hand-in-experiments"), switch, class_="switch small")


def _field(prompt: Prompt) -> Node:
    name = prompt.field
    label = make("label", prompt.label, for_=name)
    if prompt.is_short:
        field = make("textarea", id=name, name=name, rows="1", data_placeholder=prompt.question)
        section = [make("h4", prompt.section)] if prompt.section else []
        return make("div", *section, label, field, class_="short")
    question = make("p", prompt.question, id=f"{name}-question", class_="soft small")
    field = make("textarea", id=name, name=name, aria_describedby=f"{name}-question")
    return make("div", label, question, field)


def _gaps(part: str, prompts: list[Prompt]) -> Node:
    """A button for each empty field of one part, which leads to that field."""
    title = Phrase(f"hand.{part}") if part else Phrase("hand.members")
    buttons = [make("button", p.label, type="button", value=f"{part} {p.field}") for p in prompts]
    return make("div", make("b", title), make("div", *buttons))
