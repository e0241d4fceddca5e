"""What the browser says about the device, besides its user agent."""

from ui.platform.browser import window


def touch_points() -> int:
    """How many fingers the screen can follow."""
    return int(getattr(window().navigator, "maxTouchPoints", 0))


def cores() -> int:
    """How many logical processors the page may use, or 0 if the browser does not say."""
    return int(getattr(window().navigator, "hardwareConcurrency", 0))
