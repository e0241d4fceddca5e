"""The twelve steps. Each is a function from an `Exam` to a `Finding`.

A wrong fail costs a student marks. So a step fails only on what a run shows, and it is unknown if
an earlier fault could be the cause.
"""

from marker.steps import cheating, display, endings, replay, typing

# In the order in which they are judged: a step may ask for the verdicts of those before it.
JUDGES = {
    "truthful": cheating.truthful,
    "largest": cheating.largest,
    "cost": endings.cost,
    "reveal": endings.reveal,
    "win": endings.win,
    "again": replay.again,
    "board": display.board,
    "count": display.count,
    "letter": typing.letter,
    "guesses": typing.guesses,
    "length": typing.length,
    "robust": typing.robust,
}
# And in the order in which a player meets them.
STEPS = (
    *("length", "guesses", "count", "board", "letter", "truthful"),
    *("largest", "cost", "reveal", "win", "again", "robust"),
)
