"""The families of a guess as a bar chart, for the X-ray and for the teacher's checker."""

from itertools import islice

from engine import Game
from engine.index import WordSet
from engine.words.familiarity import censored
from ui.model.formats import number
from ui.platform.nodes import Node, make
from ui.platform.phrase import Phrase
from ui.widgets import letters
from ui.widgets.bars import bar

SAMPLES = 3  # example words for each family


def rows(
    game: Game, letter: str, kept: str | None, most: int | None = None, /, **attributes: str
) -> list[Node]:
    """A list item for each family that a letter makes, or for the `most` largest.

    `kept` is the pattern to highlight, and is never left out.
    """
    families = game.split(letter)
    largest = max(family.bit_count() for family in families.values())

    def row(pattern: str, family: WordSet) -> Node:
        size = family.bit_count()
        samples = [censored(word) for word in islice(game.index.by_familiarity(family), SAMPLES)]
        if size > SAMPLES:
            samples.append("…")
        return make(
            "li",
            letters.small(pattern, [letter]),
            make("span", " ".join(samples), class_="samples", translate="no"),
            make("span", Phrase("xray.kept"), class_="badge") if pattern == kept else "",
            bar(size / largest),
            make("b", number(size)),
            class_="kept" if pattern == kept else None,
            data_pattern=pattern,
            data_size=str(size),
            **attributes,
        )

    shown = dict.fromkeys([*list(families)[:most], kept])
    return [row(pattern, families[pattern]) for pattern in shown if pattern in families]
