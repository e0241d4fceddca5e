"""The Teach view: a lesson's builder and its results, the marker, and the checker.

The builder and the checker follow one form of rules.
"""

from collections import Counter
from dataclasses import replace

from ui.model import word_lists
from ui.model.formats import number
from ui.model.lesson.builder import FIGURE, FREE, PRESETS, WITH_RULES, follows_preset
from ui.model.phrases import sentences
from ui.model.settings import Settings, error_for, read_settings
from ui.platform import events, page
from ui.platform.nodes import change, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.kinds import CODES
from ui.storage.lessons import SavedLessons
from ui.storage.lists import SavedLists
from ui.storage.records import Records
from ui.views.app import App
from ui.views.teach import figure_builder, word_set
from ui.views.teach.builder import Builder
from ui.views.teach.checker import Checker
from ui.views.teach.drafts import FORM, Drafts
from ui.views.teach.figure_builder import FigureBuilder
from ui.views.teach.marker import Marker
from ui.views.teach.marker.register import Register
from ui.views.teach.marker.roster import RosterCard
from ui.views.teach.results import ClassResults
from ui.widgets import forms
from ui.work.background import compute

TABS = "#teach-tabs"
FEW_WORDS = 5


async def begin(app: App) -> None:
    """Fill in the form with the last lesson, and show the tab that was left."""
    presets = [make("option", Phrase(f"preset.{name}"), value=name) for name in PRESETS]
    page.draw(
        change("#lesson-preset", [*presets, make("option", Phrase("preset.other"), value="")]),
        change("#lesson-typed", value=page.text(Phrase("builder.example"))),
    )
    app.lists.choose("#lesson-words", Settings.words)
    register = await Register.open(app.storage)
    tab = app.showing.get("teach") or ("marker" if register.papers else "lesson")
    forms.write(TABS, {"teach-tab": tab})
    teach = Teach(app, await SavedLessons.open(app.storage), await app.storage.open(CODES))
    await teach.follow("lesson-words")
    for later_work in "#details", "#marker-scheme", "#columns":  # which an Undo would take too
        events.on(later_work, "input", app.undo_bar.dismiss)
    await Marker(register, await RosterCard.open(register, app.storage)).open()


class Teach:
    """Hands the form's settings to whichever tab is showing."""

    def __init__(self, app: App, saved: SavedLessons, codes: Records) -> None:
        self._lists, self._drafts = app.lists.saved, Drafts(app, saved, on_open=self.follow)
        self._showing = app.showing
        self._builder = Builder(self._lists, saved, on_give=self._drafts.mark_given)
        self._figure_builder = FigureBuilder(on_give=self._drafts.mark_given)
        self._checker = Checker()
        self._results = ClassResults(saved, codes, app.storage.trash, lambda: self._builder.query)
        self._drafts.open_last()
        events.on_edit(FORM, lambda field_id: self.follow(field_id or "switch"))  # which has no id
        events.on_edit(TABS, self.follow)
        self._lists.records.watch(self.follow)

    async def follow(self, edited_id: str = "") -> None:
        """Bring the view up to date, perhaps after one of its fields has been edited."""
        if edited_id.startswith("start-"):
            self._drafts.begin(edited_id.removeprefix("start-"))
        if edited_id == "lesson-preset":
            forms.write(FORM, PRESETS.get(page.value("#lesson-preset"), {}))
        if edited_id == "lesson-source":
            forms.write(FORM, {"from": "", "to": ""})
            source = self._lists.text_of(page.value("#lesson-source"))
            page.draw(await compute(lambda: word_set.accents_switch(source)))
        self._drafts.follow_list()
        if edited_id:
            self._drafts.keep(edited_id)  # now, in case the teacher moves on while a list loads
        tab = forms.read(TABS)["teach-tab"]
        self._showing.set("teach", tab)
        is_figure = tab == "lesson" and page.value("#lesson-kind") == FIGURE
        own_list = figure_builder.own_list() if is_figure else ""
        settings, refused = await _read_rules(edited_id, own_list)
        if not follows_preset(settings, page.value("#lesson-preset")):
            page.draw(change("#lesson-preset", value=""))

        form = forms.read(FORM)
        if edited_id:
            self._drafts.keep(edited_id)
        is_building = tab == "lesson"
        if is_building and form["lesson"] not in WITH_RULES:
            refused = []  # the rules play no part
        faults = [error_for(name, settings.lengths) for name in refused]
        if own_list and "words" in refused:
            faults = [Phrase("figure.bad.words")]
        page.draw(
            forms.paragraphs("#lesson-error", faults),
            change("#lesson-count", [] if refused else _word_count(settings, self._lists)),
            change(FORM, data_kind=form["lesson"] if is_building else "checker"),
            say(
                "#teach-lead", Phrase("teach.lead.lesson" if is_building else "teach.lead.checker")
            ),
            show("#marker", tab == "marker"),
            show("#results", tab == "results"),
            show("#teach > .workbench", tab in ("lesson", "checker")),
            say(
                "#lesson-lang [value='']",
                Phrase("figure.lang" if is_figure else "lesson.lang.auto"),
            ),
            change("#lesson-words", disabled=bool(own_list)),
            show("#lesson-teams-note", bool(form["teams"]) and form["lesson"] != FREE),
            show("#lesson", is_building and not is_figure and not refused),
            show("#figure-output", is_figure and not refused),
            show("#checker", not is_building and not refused),
        )
        if is_figure and not refused:
            self._figure_builder.use(form, settings)
        elif is_building and not refused:
            self._builder.use(form, settings)
        elif tab == "checker" and not refused:
            self._checker.use(settings)
        elif tab == "results":
            self._results.refresh()


async def _read_rules(edited_id: str, own_list: str) -> tuple[Settings, list[str]]:
    """The form's settings, and the names of bad ones. A new list gets a length that it has."""
    texts = forms.read("#lesson-rules") | ({"words": own_list} if own_list else {})
    settings, refused = await compute(lambda: read_settings(texts))
    if edited_id in ("lesson-words", "figure-own") and "length" in refused:
        settings = replace(settings, length=_commonest_length(settings.words))
        page.draw(change("#lesson-length", value=str(settings.length)))
        refused.remove("length")
    return settings, refused


def _commonest_length(words: str) -> int:
    [(length, _)] = Counter(map(len, word_lists.named(words))).most_common(1)
    return length


def _word_count(settings: Settings, lists: SavedLists) -> list[Phrase]:
    """How many words could come up, with a warning if that is very few or phrases are left out."""
    count = len(word_lists.named(settings.words).index(settings.length).words)
    warning = [Phrase("lesson.few")] if count < FEW_WORDS else []
    entry = lists.all().get(lists.id_of(settings.words) or "")
    if entry and entry.phrases:
        warning.append(Phrase("builder.without.phrases", n=number(entry.phrases)))
    return sentences([Phrase("lesson.count", n=number(count)), *warning])
