"""The form of rules, which both the lesson's link and the checker follow."""

import asyncio
from collections import Counter
from dataclasses import replace

from ui import browser, copying, forms, library, wordlists
from ui.background import patiently
from ui.browser import fill, find, find_all, mark, on
from ui.nodes import make
from ui.phrases import Phrase, number, sentences
from ui.settings import Settings, complaints, read_settings
from ui.teach import lesson
from ui.teach.checker import Checker
from ui.views import Views

PREVIEW_DELAY_SECONDS = 0.7  # each new preview starts a Python, so it waits for the typing to stop
FEW_WORDS = 5


async def begin(views: Views) -> None:
    library.choose("lesson-words", views.words)
    presets = (make("option", Phrase(f"preset.{name}"), value=name) for name in lesson.PRESETS)
    fill(find("lesson-preset"), *presets, make("option", Phrase("preset.other"), value=""))
    await Teach().follow("lesson-words")


class Teach:
    def __init__(self) -> None:
        self._checker = Checker()
        self._preview: asyncio.Task[None] | None = None
        for form in "lesson-rules", "lesson-options", "teach-tabs":
            on(form, "input", lambda event: self.follow(event.target.id))
        copying.connect("lesson-output", "lesson-copied")

    async def follow(self, edited_id: str) -> None:
        if edited_id == "lesson-preset":
            for name, text in lesson.PRESETS.get(find(edited_id).value, {}).items():
                find(f"lesson-{name}").value = text
        settings, refused = await patiently(lambda: read_settings(forms.read("lesson-rules")))
        if edited_id == "lesson-words" and "length" in refused:
            [(length, _)] = Counter(map(len, wordlists.named(settings.words))).most_common(1)
            settings = replace(settings, length=length)
            find("lesson-length").value = str(length)
            refused.remove("length")
        _name_preset(settings)
        faults = complaints(settings)
        fill(find("lesson-error"), *(make("p", faults[name]) for name in refused if name in faults))
        fill(find("lesson-count"), *([] if refused else _word_count(settings)))
        tab = find_all("[name=teach-tab]:checked")[0].value
        browser.say(find("teach-lead"), Phrase(f"teach.lead.{tab}"))
        is_building = tab == "lesson"
        find("lesson").hidden = bool(refused) or not is_building
        find("checker").hidden = bool(refused) or is_building
        find("lesson-options").hidden = not is_building
        if refused:
            return
        if is_building:
            self._build(settings)
        else:
            await self._checker.use(settings)

    def _build(self, settings: Settings) -> None:
        words, options = wordlists.travelling(settings.words), forms.read("lesson-options")
        find("lesson-too-long").hidden, find("lesson-output").hidden = bool(words), not words
        if not words:
            return
        options["views"] = options.get("views") or "play"
        address = browser.address(lesson.query(settings, words, options))
        title = browser.text(Phrase("plain.title" if options.get("plain") else "title"))
        find("lesson-link").value = address
        find("lesson-snippet").value = lesson.snippet(f"{address}&embed=1", title)
        mark(find("lesson-open"), href=address)
        fill(find("lesson-copied"))
        if self._preview:
            self._preview.cancel()
        language = "" if options.get("lang") else f"&lang={browser.language()}"
        self._preview = browser.start(_preview(f"{address}&embed=1{language}"))


async def _preview(address: str) -> None:
    """A new frame each time, or Back would step through the old previews."""
    await asyncio.sleep(PREVIEW_DELAY_SECONDS)
    if browser.is_one_file():
        fill(find("lesson-preview"), make("p", Phrase("lesson.one.file"), class_="notice"))
    elif [frame.getAttribute("src") for frame in find_all("#lesson-preview iframe")] != [address]:
        frame = make("iframe", src=address, data_title=Phrase("lesson.preview"))
        fill(find("lesson-preview"), frame)


def _word_count(settings: Settings) -> list[Phrase]:
    count = len(wordlists.named(settings.words).index(settings.length).words)
    warning = [Phrase("lesson.few")] if count < FEW_WORDS else []
    return sentences([Phrase("lesson.count", n=number(count)), *warning])


def _name_preset(settings: Settings) -> None:
    """A preset stands as long as its rules do. The number of guesses is only its suggestion."""
    menu, texts = find("lesson-preset"), settings.texts()
    preset = lesson.PRESETS.get(menu.value, {})
    if any(texts[name] != text for name, text in preset.items() if name != "guesses"):
        menu.value = ""
