"""Measure text in the device's own fonts."""

from ui.platform.browser import window


def text_width(text: str, font: str) -> float:
    """The width of a text in pixels. `font` is as in CSS, such as "bold 16px serif"."""
    context = window().OffscreenCanvas.new(1, 1).getContext("2d")
    context.font = font
    return float(context.measureText(text).width)
