"""The table of views. The header's buttons, links, lessons and the build all follow from it.

A view called `name` is the package ui/views/name/, which has a function `begin`. Its markup is
static/html/name.html, its styles (if it has any) are static/css/name.css, and a screen's title is
the phrase `view.name`.
"""

from typing import NamedTuple


class View(NamedTuple):
    """How a view appears, and when its code is loaded."""

    is_screen: bool = True  # with a button in the header; otherwise a dialog, or a part of another
    is_lazy: bool = True  # fetched when it is first opened; otherwise with the first game
    # What is fetched with its code, too: a file of markup with those inside it and their styles,
    # and the phrases whose keys begin with these words.
    late_markup: str = ""
    late_phrases: tuple[str, ...] = ()


MARKING = ("why", "step", "evidence", "marker", "class", "intake")
VIEWS = {
    "play": View(is_lazy=False),
    "solve": View(),
    "lab": View(),
    "assignment": View(
        late_markup="assignment", late_phrases=(*MARKING, "assignment", "starter", "advice", "hand")
    ),
    "teach": View(
        late_markup="marker",
        late_phrases=(*MARKING, "check", "desk", "feedback", "roster", "similar"),
    ),
    "statistics": View(is_screen=False, is_lazy=False),
    "calendar": View(is_screen=False),
    "postcard": View(is_screen=False),  # the picture in the Share dialog
    "lists": View(is_screen=False),
    "figure": View(is_screen=False),  # which is all that view=figure shows
    "lesson": View(is_screen=False),  # which takes the place of "play" if the link has one
}
SCREENS = tuple(name for name, view in VIEWS.items() if view.is_screen)
