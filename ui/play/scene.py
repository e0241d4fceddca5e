"""The drawing in static/html/scene.html: a figure held up by a balloon for each guess left."""

from ui.browser import find, find_all, mark, patch
from ui.phrases import number

DRAWN = 26  # balloons; any more are shown as a number


def draw(left: int, allowance: int, status: str = "playing") -> None:
    flying = ",".join(f"[data-n='{n}']" for n in range(min(left, DRAWN) + 1))
    for balloon in find_all(f".balloon.popped:is({flying}), .balloon:not(.popped, {flying})"):
        balloon.classList.toggle("popped")
    patch(find("more-balloons"), f"+{number(left - DRAWN)}" if left > DRAWN else "")
    mark(find("scene"), data_mood=status)
    mark(find("flyer"), style=f"--sunk: {1 - left / allowance:.3f}")
