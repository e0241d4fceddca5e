"""What the builder says about the language of a lesson's words."""

from collections.abc import Iterator

from ui.model.lesson.builder import VOICES
from ui.model.lesson.dictionary import has_clues, uses_dictionary
from ui.model.lesson.plan import Lesson
from ui.platform.nodes import Change, change, show
from ui.platform.phrase import Phrase


def changes(lesson: Lesson | None) -> Iterator[Change]:
    """Name the language that the words show or, if they show none, ask for it."""
    said, is_asking = [], lesson is not None and not lesson.language
    if is_asking:
        said = [Phrase("builder.voice.ask")]
    elif lesson and lesson.apparent_language not in ("", lesson.voice):
        said = [Phrase("builder.voice.found", name=VOICES[lesson.apparent_language])]
    yield change("#lesson-language", said, class_="small notice" if is_asking else "small soft")
    is_defined = lesson is not None and uses_dictionary(lesson) and has_clues(lesson)
    yield show("#lesson-dictionary", is_defined)
