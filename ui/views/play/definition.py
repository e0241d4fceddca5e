"""The line in the result that says what the word means."""

from collections.abc import Mapping
from functools import partial

from engine import LISTS, WordList
from ui.model import own_lists, word_lists
from ui.model.definitions import Definition, is_english, look_up
from ui.model.round import Round
from ui.platform import page
from ui.platform.nodes import Child, change, make
from ui.platform.phrase import Phrase
from ui.platform.site import Unreachable
from ui.work.background import compute
from ui.work.task_slot import TaskSlot


class DefinitionLine:
    """Looks a word up when a game ends on it."""

    def __init__(self, meanings: Mapping[str, str]) -> None:
        """`meanings` are those that a link or a lesson has brought with it."""
        self._meanings = meanings
        self._word: str | None = None
        self._lookup = TaskSlot()

    def draw(self, current: Round) -> None:
        """Show the meaning of a round's word as soon as it can be had, or nothing if it goes on."""
        word = current.answer
        if word == self._word:
            return
        self._word = word
        self._lookup.cancel()
        meaning = self._meanings.get(word)
        page.draw(change("#definition", [make("span", meaning, dir="auto")] if meaning else []))
        if word and not meaning and not current.entries:
            self._lookup.start(_define(word, current.settings.words, current.game.words))


async def _define(word: str, name: str, words: WordList) -> None:
    await page.painted()  # the result comes first
    try:
        text = await compute(partial(_meaning, word, name, words))
    except Unreachable:
        text = [Phrase("definition.offline")]
    page.draw(change("#definition", text))


def _meaning(word: str, name: str, words: WordList) -> list[Child]:
    """The list's own meaning if it has one, or else the dictionary's if the list is English."""
    if word_lists.is_own(name) and (own := own_lists.meaning_in(word_lists.packed(name), word)):
        return [make("span", own, dir="auto")]
    return described(word, look_up(word)) if name in LISTS or is_english(words) else []


def described(word: str, found: Definition | None) -> list[Child]:
    """A definition, after its part of speech."""
    if not found:
        return [Phrase("definition.none")]
    head = Phrase(f"part.{found.part_of_speech}")
    if found.lemma != word:
        head = Phrase("definition.from", lemma=found.lemma, part=head)
    return [make("i", head), " ", make("span", found.meaning, lang="en")]
