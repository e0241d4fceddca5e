"""The families of a guess as a bar chart, for the X-ray and for the teacher's checker."""

from itertools import islice

from engine import Game
from engine.familiarity import decent
from engine.index import WordSet
from ui import letters
from ui.nodes import Node, bar, make
from ui.phrases import Phrase, number

SAMPLES = 3  # words named for each family


def rows(game: Game, letter: str, kept: str | None, **attributes: str) -> list[Node]:
    families = game.split(letter)
    largest = max(map(int.bit_count, families.values()))

    def row(pattern: str, family: WordSet) -> Node:
        size, best_known = family.bit_count(), game.index.best_known(family)
        samples = " ".join(map(decent, islice(best_known, SAMPLES))) + " …" * (size > SAMPLES)
        return make(
            "li",
            letters.small(pattern, [letter]),
            make("span", samples, class_="samples", translate="no"),
            make("span", Phrase("xray.kept"), class_="badge") if pattern == kept else "",
            bar(size / largest),
            make("b", number(size)),
            class_="kept" if pattern == kept else None,
            data_pattern=pattern,
            data_size=str(size),
            **attributes,
        )

    return [row(pattern, family) for pattern, family in families.items()]
