"""Which of a browser's voices says a word. One that is online is used only if it is chosen."""

from collections.abc import Sequence
from typing import NamedTuple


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


def voices_for(language: str, voices: Sequence[Voice]) -> list[Voice]:
    """The voices that speak a language, the best first. With "", all of them."""
    wanted = _parts(language)

    def rank(voice: Voice) -> tuple[bool, bool, bool]:
        return not voice.is_local, _parts(voice.language) != wanted, not voice.is_default

    fitting = [voice for voice in voices if not language or _parts(voice.language)[0] == wanted[0]]
    return sorted(fitting, key=rank)


def voice_to_use(language: str, voices: Sequence[Voice], chosen_id: str) -> Voice | None:
    """The voice that the user chose, or else the language's best one on the device."""
    fitting = voices_for(language, voices)
    chosen = [voice for voice in fitting if voice.id == chosen_id]
    local = [voice for voice in fitting if voice.is_local and language]
    return next(iter(chosen + local), None)


def _parts(language: str) -> list[str]:
    """A language and its region. Android writes en_GB for en-GB."""
    return language.lower().replace("_", "-").split("-")
