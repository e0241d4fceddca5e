"""The Share dialog: a result that spoils nothing, and a link that replays the game."""

from collections.abc import Callable

from ui import browser, copying
from ui.browser import fill, find, on_press
from ui.phrases import Phrase, number
from ui.round import Round

HIT, MISS = "🟪", "⚪"  # they differ in shape too


def connect(current: Callable[[], Round]) -> None:
    for button in "share-open", "xray-share":
        on_press(button, lambda: _open(current()))
    copying.connect("share", "share-status")


def _open(current: Round) -> None:
    find("share-result-part").hidden = current.game.status == "playing"
    find("share-result").value = "" if current.game.status == "playing" else _result(current)
    find("share-link").value = browser.address(current.query(with_moves=True))
    fill(find("share-status"))
    find("share").showModal()


def _result(current: Round) -> str:
    """The rules, and hits and misses with no letters. It does not name a mystery host."""
    settings, game, moves = current.settings, current.game, current.positions[1:]
    if settings.daily:
        terms = Phrase("daily.dated", date=settings.daily)
    else:
        host, cost = Phrase(f"hostname.{settings.host}"), Phrase(f"cost.{settings.cost}")
        allowed = number(settings.guesses)
        terms = Phrase("share.terms", n=str(settings.length), guesses=allowed, cost=cost, host=host)
    outcome = browser.text(Phrase(f"share.{game.status}", n=str(len(moves))))
    if current.called_right is not None:
        outcome += browser.text(Phrase("share.right" if current.called_right else "share.wrong"))
    lines = [
        f"{browser.text(Phrase('title'))} · {browser.text(terms)}",
        "".join(HIT if move.guessed[-1] in game.pattern else MISS for move in moves),
        outcome + (browser.text(Phrase("share.aided")) if current.aided else ""),
        browser.address(current.query(with_moves=False)),
    ]
    return "\n".join(lines)
