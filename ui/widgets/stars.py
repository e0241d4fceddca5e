"""A row of stars, of which some have been earned."""

from ui.model.stars import MOST_STARS
from ui.platform.nodes import Node, make
from ui.platform.phrase import Phrase


def row(earned: int, id: str | None = None) -> Node:
    """The stars as one picture, which a screen reader says in words."""
    stars = [make("i", class_="earned" if n < earned else None) for n in range(MOST_STARS)]
    label = Phrase("stars.count", n=str(earned))
    return make("span", *stars, class_="stars", id=id, role="img", data_label=label)
