"""The button that says a round's word, and the menu of voices that appears once it is pressed."""

from collections.abc import Callable
from operator import itemgetter

from ui.model.lesson.plan import Lesson
from ui.model.lesson.voices import Voice, voice_to_use, voices_for
from ui.platform import events, page, speech
from ui.platform.nodes import Node, change, make, show
from ui.platform.phrase import Phrase
from ui.storage.records import Records


class Hearing:
    """A choice of voice is kept in `choices` by language or, if that is unknown, by lesson."""

    def __init__(self, lesson: Lesson, choices: Records, word: Callable[[], str]) -> None:
        self._lesson, self._choices, self._word = lesson, choices, word
        events.on_press("#round-hear", self._hear)
        events.on("#round-voice", "change", self._choose)
        page.draw(show("#round-hear", speech.can_speak()))

    @property
    def _choice_id(self) -> str:
        return self._lesson.language or self._lesson.id

    def _chosen(self) -> str:
        return self._choices.get(self._choice_id, itemgetter("id")) or ""

    def _choose(self) -> None:
        """Keep the choice, and say nothing yet: an arrow key may be passing an online voice."""
        if self._chosen() != page.value("#round-voice"):
            self._choices.put(self._choice_id, id=page.value("#round-voice"))
        _tell(None)

    async def _hear(self) -> None:
        word, language = self._word(), self._lesson.language
        voices = [Voice(*each) for each in await speech.voices()]
        fitting = voices_for(language, voices)
        voice = voice_to_use(language, voices, self._chosen())
        options = [_option(each, with_language=not language) for each in fitting]
        if not voice_to_use(language, voices, ""):
            options.insert(0, make("option", Phrase("series.voice.none"), value=""))
        page.draw(
            change("#round-voice", options, value=voice.id if voice else ""),
            show("#round-voices", len(options) > 1),
        )
        if voice:
            _tell(None if await speech.speak(word, voice) else Phrase("series.voice.failed"))
        elif fitting:
            _tell(Phrase("series.voice.online.only" if language else "series.voice.unknown"))
        else:
            _tell(Phrase("series.silent"))


def _option(voice: Voice, with_language: bool) -> Node:
    name = f"{voice.name} ({voice.language})" if with_language else voice.name
    label = name if voice.is_local else Phrase("series.voice.online", name=name)
    return make("option", label, value=voice.id)


def _tell(trouble: Phrase | None) -> None:
    page.draw(change("#round-voice-note", [trouble] if trouble else []))
