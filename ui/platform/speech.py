"""The browser's own voice."""

import asyncio

from ui.platform.browser import window


def can_speak() -> bool:
    """Whether the browser has a way to speak. It may still have no voice."""
    return hasattr(window(), "speechSynthesis")


async def speak(text: str, language: str) -> bool:
    """Say a text, and return whether the browser could."""
    voice, utterance = window().speechSynthesis, window().SpeechSynthesisUtterance.new(text)
    utterance.lang = language
    voice.cancel()
    voice.speak(utterance)
    await asyncio.sleep(0.1)  # with no voice for it, the browser has dropped it by now
    return bool(voice.speaking or voice.pending)
