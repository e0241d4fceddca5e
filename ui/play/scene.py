"""The drawing in static/scene.svg: a figure held up by a balloon for each guess left."""

from ui.browser import fill, find, find_all, mark
from ui.phrases import number


def draw(left: int, allowance: int, status: str = "playing") -> None:
    balloons = find_all("#scene .balloon")
    for balloon in balloons:
        balloon.classList.toggle("popped", int(balloon.getAttribute("data-n")) > left)
    undrawn = left - len(balloons)
    fill(find("more-balloons"), f"+{number(undrawn)}" if undrawn > 0 else "")
    mark(find("scene"), data_mood=status, style=f"--sunk: {1 - left / allowance:.3f}")
