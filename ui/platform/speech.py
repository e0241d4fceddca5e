"""Text to speech."""

import asyncio
from typing import Any

from ui.platform.browser import window

PAUSE_SECONDS = 0.1
MOST_PAUSES = 10  # while a browser lists its voices, which it begins to do when it is first asked

Voice = tuple[str, str, bool, bool]  # its name and language, and whether it is local or the default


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
    utterance.voice, utterance.lang = installed, installed.lang.replace("_", "-")
    speaker.cancel()
    speaker.speak(utterance)
    await asyncio.sleep(PAUSE_SECONDS)  # if it cannot be spoken, the browser has dropped it by now
    return bool(speaker.speaking or speaker.pending)


def _installed() -> dict[Voice, Any]:
    """The browser's own object for each voice."""
    return {
        (each.name, each.lang, each.localService, getattr(each, "default", False)): each
        for each in window().speechSynthesis.getVoices()
    }
