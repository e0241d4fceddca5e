"""The Teach view: the marker, and a form of rules that a lesson's link and the checker follow."""

from collections import Counter
from dataclasses import replace

from ui.model import lesson, word_lists
from ui.model.formats import number
from ui.model.phrases import sentences
from ui.model.settings import Settings, complaint_about, read_settings
from ui.platform import events, page
from ui.platform.nodes import change, make, say, show
from ui.platform.phrase import Phrase
from ui.views.app import App
from ui.views.teach.builder import Builder
from ui.views.teach.checker import Checker
from ui.views.teach.marker import Marker
from ui.widgets import forms
from ui.work.background import compute

FEW_WORDS = 5


async def begin(app: App) -> None:
    """Fill in the menus, and show the first tab."""
    app.lists.choose("#lesson-words", app.linked_words)
    presets = [make("option", Phrase(f"preset.{name}"), value=name) for name in lesson.PRESETS]
    page.draw(
        change("#lesson-preset", [*presets, make("option", Phrase("preset.other"), value="")])
    )
    await Teach().follow("lesson-words")
    await Marker().open()


class Teach:
    """Hands the form's settings to whichever tab is showing."""

    def __init__(self) -> None:
        self._builder, self._checker = Builder(), Checker()
        events.on_edit("#lesson-rules, #lesson-options, #teach-tabs", self.follow)

    async def follow(self, edited_id: str) -> None:
        """Bring the view up to date after one of its fields has been edited."""
        if edited_id == "lesson-preset":
            forms.write("#lesson-rules", lesson.PRESETS.get(page.value("#lesson-preset"), {}))
        settings, refused = await compute(lambda: read_settings(forms.read("#lesson-rules")))
        if edited_id == "lesson-words" and "length" in refused:
            settings = replace(settings, length=_commonest_length(settings.words))
            page.draw(change("#lesson-length", value=str(settings.length)))
            refused.remove("length")
        if not lesson.follows_preset(settings, page.value("#lesson-preset")):
            page.draw(change("#lesson-preset", value=""))

        tab = forms.read("#teach-tabs")["teach-tab"]
        is_building = tab == "lesson"
        faults = [complaint_about(name, settings.lengths) for name in refused]
        page.draw(
            forms.paragraphs("#lesson-error", faults),
            change("#lesson-count", [] if refused else _word_count(settings)),
            say(
                "#teach-lead", Phrase("teach.lead.lesson" if is_building else "teach.lead.checker")
            ),
            show("#marker", tab == "marker"),
            show("#teach > .workbench", tab != "marker"),
            show("#lesson-options", is_building),
            show("#lesson", is_building and not refused),
            show("#checker", not is_building and not refused),
        )
        if refused or tab == "marker":
            return
        if is_building:
            self._builder.use(settings)
        else:
            self._checker.use(settings)


def _commonest_length(words: str) -> int:
    [(length, _)] = Counter(map(len, word_lists.named(words))).most_common(1)
    return length


def _word_count(settings: Settings) -> list[Phrase]:
    """How many words could come up, with a warning if that is very few."""
    count = len(word_lists.named(settings.words).index(settings.length).words)
    warning = [Phrase("lesson.few")] if count < FEW_WORDS else []
    return sentences([Phrase("lesson.count", n=number(count)), *warning])
