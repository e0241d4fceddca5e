"""The teacher's lessons, and which one is in the builder's form. Each edit is saved at once."""

from collections.abc import Awaitable, Callable
from functools import partial
from random import getrandbits

from ui.model import word_lists
from ui.model.formats import quote
from ui.model.lesson.builder import FIGURE, STARTS, WITH_RULES, form_of, is_another_lesson
from ui.model.link import parameters
from ui.platform import events, page
from ui.platform.nodes import Node, change, say, show
from ui.platform.phrase import Phrase
from ui.storage.lessons import SavedLessons
from ui.storage.upgrades import Record
from ui.views.app import App
from ui.widgets import forms, notices, saved_rows

FORM = "#lesson-form"
LIST_MENUS = {"words": "#lesson-words", "source": "#lesson-source"}

Form = dict[str, str]  # what each field holds. A stored list goes by its id


class Drafts:
    """An edit begins another lesson if the old one has been given out, or would be thrown away."""

    def __init__(
        self, app: App, saved: SavedLessons, on_open: Callable[[], Awaitable[None]]
    ) -> None:
        self._app, self._saved, self._on_open = app, saved, on_open
        self._blank = self._read()  # every field, with the default that the markup gives it
        self._id = _new_id()
        self._given: dict[str, str] = {}  # once it is given out: its link, and its list's text then
        self._origin = self._form = self._blank  # the form when the lesson began, and as saved
        self._before: Form | None = None  # as it was when the last field was entered
        self._field = ""  # that field's id
        events.on(FORM, "focusin", self._enter_field)
        for start in STARTS:
            events.on_single_press(f"#start-{start}", partial(self._start_again, start))
        events.on_press("#lesson-new", self._new)
        events.on_single_choice("#lessons", self._open_or_remove)
        saved.forms.watch(self._follow)

    def open_last(self) -> None:
        """Show this tab's lesson, or a new one with the link's list, or the last one edited."""
        known, own = self._saved.latest_first(), self._app.showing.get("lesson")
        if own is not None and own in known:
            self._open(own)
        elif self._app.linked_words != self._blank["words"]:
            self._app.lists.choose("#lesson-words", self._app.linked_words)
        elif known:
            self._open(next(iter(known)))
        self._draw()

    def begin(self, start: str) -> None:
        """Begin a new lesson at a starting point. It takes nothing from the last, which is kept."""
        form, lists = self._clean(start), self._app.lists
        if start == "words" and lists.just_added in lists.saved.all():
            form["source"], lists.just_added = lists.just_added, ""
        if self._given or self._form != self._clean(self._form["start"]):
            self._id = _new_id()
        self._write(form)
        self._origin, self._given, self._before = self._read(), {}, None
        self._save()

    def keep(self, edited_id: str) -> None:
        """Save the form after an edit of one field."""
        if edited_id != self._field:
            self._field, self._before = edited_id, self._form
        form, before = self._read(), self._before
        if form == self._form:
            return
        if form["lesson"] == "words" and form["source"] == self._app.lists.just_added:
            self._app.lists.just_added = ""
        if before and not self._given and is_another_lesson(self._origin, before, form):
            self._saved.forms.put(self._id, texts=before, given={})
            self._id, self._origin, self._before = _new_id(), before, None
        elif self._given:
            self._id, self._origin, self._before = _new_id(), self._form, None
        self._given = {}
        self._save()

    def mark_given(self, link: str) -> None:
        """Keep the lesson as it is now, since its link or its file may have been handed out."""
        self._given = {"link": link, "text": self._list_text(self._form)}
        self._save()

    def follow_list(self) -> None:
        """A lesson that was given out stays as it was, even if its list is edited or removed."""
        if not self._has_other_list(self._form, self._given):
            return
        if self._list_text(self._form):
            self._id, self._origin, self._given = _new_id(), self._form, {}
            self._save()
        else:
            self._open(self._id)

    def _list_text(self, form: Form) -> str:
        """The name of the text of the stored list that a form uses, or "" if there is none."""
        info = self._app.lists.saved.all().get(form[_list_field(form)])
        return info.text if info else ""

    def _has_other_list(self, form: Form, given: dict[str, str]) -> bool:
        """Whether a form's stored list has changed or gone since its link was given out."""
        is_stored = word_lists.is_stored(form[_list_field(form)])
        return bool(is_stored and given.get("link")) and given.get("text") != self._list_text(form)

    def _clean(self, start: str) -> Form:
        return self._blank | {"start": start} | STARTS.get(start, {})

    def _enter_field(self) -> None:
        self._field = ""

    def _save(self) -> None:
        self._form = self._read()
        self._saved.forms.put(self._id, texts=self._form, given=self._given)
        self._app.showing.set("lesson", self._id)
        self._draw()

    def _open(self, draft_id: str) -> None:
        if record := self._saved.forms.get(draft_id, dict):
            form, given = self._blank | record["texts"], record["given"]
            if self._has_other_list(form, given):
                form = self._blank | form_of(parameters(given["link"]))
            self._write(form)
            self._id, self._given, self._form = draft_id, given, self._read()
            self._origin, self._before, self._field = self._blank, None, ""
            self._app.showing.set("lesson", draft_id)

    def _start_again(self, start: str) -> Awaitable[None] | None:
        """Pressing the starting point that is chosen edits no field, yet it too starts clean."""
        return self._new() if start == self._form["start"] else None

    async def _new(self) -> None:
        self.begin(self._form["start"])
        page.focus("#lesson-starts :checked")
        await self._on_open()

    async def _open_or_remove(self, button: str) -> None:
        action, draft_id = button.split(" ")
        if action == "remove":
            await self._app.storage.trash.remove(self._saved.forms, [draft_id])
            page.focus("#undo-now")
            return
        self._open(draft_id)
        self._draw()
        page.focus("#lesson-starts :checked")
        await self._on_open()

    async def _follow(self) -> None:
        records = self._saved.forms
        self._draw()
        if records.text(self._id) and records.is_stale(self._id):
            self._open(self._id)
            await self._on_open()

    def _read(self) -> Form:
        unticked = {field.name: "" for field in page.fields(f"{FORM} [type=checkbox]")}
        form = unticked | forms.read(FORM)
        return form | {"words": self._app.lists.saved.id_of(form["words"]) or form["words"]}

    def _write(self, form: Form) -> None:
        forms.write(FORM, {name: text for name, text in form.items() if name not in LIST_MENUS})
        wanted = {"source": form["source"], "words": self._app.lists.saved.text_of(form["words"])}
        for name, menu in LIST_MENUS.items():
            self._app.lists.choose(menu, self._blank[name])  # in case its own list has gone
            self._app.lists.choose(menu, wanted[name])
        if form["lesson"] in WITH_RULES and page.value("#lesson-words") != wanted["words"]:
            notices.tell(Phrase("builder.list.gone"))

    def _draw(self) -> None:
        rows = [self._row(*each) for each in self._saved.latest_first().items()]
        page.draw(
            show("#lessons-part", bool(rows)),
            say("#lessons-fold summary", Phrase("builder.saved", n=str(len(rows)))),
            change("#lessons", rows),
        )

    def _row(self, draft_id: str, record: Record) -> Node:
        form = self._blank | record["texts"]
        start = form["start"] if form["start"] in STARTS else self._blank["start"]
        facts: list[Phrase | str] = [saved_rows.when(record["saved"])]
        if given := record["given"]:
            facts += [Phrase("builder.given"), self._saved.id_of(given.get("link", ""))]
        if form["lesson"] == "words" and (form["source"] or not form["title"]):
            source = self._app.lists.saved.all().get(form["source"])
            span = "–".join(filter(None, (form["from"], form["to"])))
            words = f"{source.name if source else ''} {span}" if form["source"] else form["typed"]
            facts.insert(0, quote(words.strip()))
        if form["lesson"] == FIGURE and form["own"].strip():
            facts.insert(0, quote(form["own"].strip()))
        typed_title = form["caption" if form["lesson"] == FIGURE else "title"].strip()
        title = typed_title or Phrase(f"builder.start.{start}")
        return saved_rows.row(draft_id, title, facts, ["open", "remove"], draft_id == self._id)


def _list_field(form: Form) -> str:
    return "source" if form["lesson"] == "words" else "words"


def _new_id() -> str:
    return f"{getrandbits(32):08x}"
