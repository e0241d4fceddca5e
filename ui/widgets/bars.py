"""A bar beside a number, as in the X-ray, the Solve view and the statistics."""

from ui.platform.nodes import Node, make


def bar(share: float) -> Node:
    """A bar filled to `share`, from 0 to 1. Screen readers skip it, so show the number too."""
    return make("span", class_="bar", style=f"--share: {share:.4f}")
