"""The Share dialog: a result that spoils nothing, and a link that replays the game."""

from collections.abc import Callable

from ui import browser, transfer
from ui.browser import fill, find, on_choice, on_press
from ui.phrases import Phrase
from ui.round import Round

HIT, MISS = "🟪", "⚪"  # they differ in shape too


def connect(current: Callable[[], Round]) -> None:
    for button in "share-open", "xray-share":
        on_press(button, lambda: _open(current()))
    on_choice("share", _copy)


def _open(current: Round) -> None:
    find("share-result-part").hidden = current.game.status == "playing"
    find("share-result").value = _result(current)
    find("share-link").value = browser.address(current.query(with_moves=True))
    fill(find("share-status"))
    find("share").showModal()


def _result(current: Round) -> str:
    """The rules, and hits and misses with no letters. It does not name a mystery host."""
    settings, game, moves = current.settings, current.game, current.positions[1:]
    if settings.daily:
        terms = Phrase("daily.dated", date=settings.daily)
    else:
        terms = Phrase("share.terms", n=str(settings.length), host=Phrase(f"host.{settings.host}"))
    outcome = browser.text(Phrase(f"share.{game.status}", n=str(len(moves))))
    lines = [
        f"{browser.text(Phrase('title'))} · {browser.text(terms)}",
        "".join(HIT if move.guessed[-1] in game.pattern else MISS for move in moves),
        outcome + (browser.text(Phrase("share.aided")) if current.aided else ""),
        browser.address(current.query(with_moves=False)),
    ]
    return "\n".join(lines)


async def _copy(field_id: str) -> None:
    field = find(field_id)
    copied = await transfer.copy(field.value)
    if not copied:
        field.focus()
        field.select()
    fill(find("share-status"), Phrase("share.copied" if copied else "share.selected"))
