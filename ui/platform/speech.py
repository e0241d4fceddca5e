"""Text to speech."""

import asyncio

from ui.platform.browser import window


def can_speak() -> bool:
    """Whether the browser has the speech API. It may still have no voice installed."""
    return hasattr(window(), "speechSynthesis")


async def speak(text: str, language: str) -> bool:
    """Speak some text, and return whether that worked."""
    voice, utterance = window().speechSynthesis, window().SpeechSynthesisUtterance.new(text)
    utterance.lang = language
    voice.cancel()
    voice.speak(utterance)
    await asyncio.sleep(0.1)  # with no voice for it, the browser has dropped it by now
    return bool(voice.speaking or voice.pending)
