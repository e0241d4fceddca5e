"""Text to speech."""

import asyncio
from typing import Any, NamedTuple

from ui.platform.browser import window

PAUSE_SECONDS = 0.1
MOST_PAUSES = 10  # while a browser lists its voices, which it begins to do when it is first asked


class Voice(NamedTuple):
    """One of the browser's voices."""

    name: str
    language: str
    is_local: bool  # if not, the browser sends the text to a server
    is_default: bool = False

    @property
    def id(self) -> str:
        """What tells it from the others. One name may serve for several languages."""
        return f"{self.language} {self.name}"


def can_speak() -> bool:
    """Whether the browser has the speech API. It may still have no voice installed."""
    return hasattr(window(), "speechSynthesis")


async def voices() -> list[Voice]:
    """Every voice that the browser has."""
    for _ in range(MOST_PAUSES):
        if found := list(_installed()):
            return found
        await asyncio.sleep(PAUSE_SECONDS)
    return []


async def speak(text: str, voice: Voice) -> bool:
    """Speak some text in this voice and no other, and return whether that worked."""
    if (installed := _installed().get(voice)) is None:
        return False
    speaker, utterance = window().speechSynthesis, window().SpeechSynthesisUtterance.new(text)
    utterance.voice, utterance.lang = installed, voice.language.replace("_", "-")
    speaker.cancel()
    speaker.speak(utterance)
    await asyncio.sleep(PAUSE_SECONDS)  # if it cannot be spoken, the browser has dropped it by now
    return bool(speaker.speaking or speaker.pending)


def _installed() -> dict[Voice, Any]:
    """The browser's own object for each voice."""
    return {
        Voice(each.name, each.lang, each.localService, getattr(each, "default", False)): each
        for each in window().speechSynthesis.getVoices()
    }
