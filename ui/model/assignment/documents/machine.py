"""Name a device, its system and its browser in plain words.

>>> machine_of("Mozilla/5.0 (Windows NT 10.0) Chrome/130.0.0.0 Safari/537.36 Edg/130.0", 0, 8)
Machine(kind='computer', system='Windows', browser='Microsoft Edge 130', cores=8)
"""

import re
from typing import Literal, NamedTuple

Kind = Literal["computer", "tablet", "phone"]

# Each is looked for in turn, since a user agent also names those that it imitates. The versions of
# systems are left out, because browsers no longer give the true ones.
SYSTEMS = {
    "Harmony": "HarmonyOS",
    "Android": "Android",
    "iPad": "iPadOS",
    "iPhone": "iOS",
    "Windows": "Windows",
    "CrOS": "ChromeOS",
    "Macintosh": "macOS",
    "Linux": "Linux",
}
BROWSERS = {
    "MicroMessenger": "WeChat",
    "DingTalk": "DingTalk",
    "HuaweiBrowser": "Huawei Browser",
    "MiuiBrowser": "Mi Browser",
    "SamsungBrowser": "Samsung Internet",
    "QQBrowser": "QQ Browser",
    "Quark": "Quark",
    "OPR": "Opera",
    "Edg(?:A|iOS)?": "Microsoft Edge",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Version": "Safari",
}


class Machine(NamedTuple):
    """What is known of a device. What is not is "" or 0."""

    kind: Kind
    system: str
    browser: str
    cores: int


def machine_of(user_agent: str, touch_points: int, cores: int) -> Machine:
    """The machine that a browser describes in these ways."""
    system = next((name for sign, name in SYSTEMS.items() if sign in user_agent), "")
    if system == "macOS" and touch_points > 1:  # an iPad passes for a Mac
        system = "iPadOS"
    browsers = (
        f"{name} {found[1]}"
        for sign, name in BROWSERS.items()
        if (found := re.search(rf"(?:{sign})/(\d+)", user_agent))
    )
    kind: Kind = "computer"
    if system in ("iPadOS", "iOS", "Android", "HarmonyOS"):
        kind = "phone" if "Mobile" in user_agent and system != "iPadOS" else "tablet"
    return Machine(kind, system, next(browsers, ""), cores)
