"""A bar beside a figure, as in the X-ray, the Solve view and the statistics."""

from ui.platform.nodes import Node, make


def bar(share: float) -> Node:
    """A bar that is filled from 0 to 1. It is only for the eye, so put the figure beside it."""
    return make("span", class_="bar", style=f"--share: {share:.4f}")
