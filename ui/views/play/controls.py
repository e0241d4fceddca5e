"""The controls that act on the game that is showing, apart from the letters and Hint."""

from functools import partial

from ui.platform import events, page
from ui.views.play.current import CurrentGame, set_xray_switch


def connect(current: CurrentGame) -> None:
    """Make the buttons and the X-ray's switch work."""
    events.on_press("#undo", partial(_undo, current))
    events.on_press("#redo", lambda: current.board.moves.add(partial(_redo, current)))
    events.on_choice("#review", partial(_try_again, current))
    events.on_press("#play-on", partial(_play_on, current))
    events.on_choice("#call", partial(_call, current))
    events.on("#xray-switch", "input", partial(_switch_xray, current))
    events.on_signal("undisguised", lambda: current.go_to(current.state.undisguised()))


def _undo(current: CurrentGame) -> None:
    if (earlier := current.state.undone()) is not current.state:
        current.jump_to(earlier)


async def _redo(current: CurrentGame) -> None:
    if undone := current.state.round.undone:
        await current.board.guess(undone[0])


def _try_again(current: CurrentGame, button: str) -> None:
    moves, line = button.split(" ")
    current.jump_to(current.state.retried(int(moves), line))
    page.focus("#board")


def _play_on(current: CurrentGame) -> None:
    current.go_to(current.state.played_on())
    page.focus("#board")


def _call(current: CurrentGame, call: str) -> None:
    state = current.state.called(call)
    current.go_to(current.counted(state) if state.round.is_counted else state)
    page.focus("#result-note")


def _switch_xray(current: CurrentGame) -> None:
    is_on = page.exists("#xray-switch:checked")
    set_xray_switch(is_on)
    current.go_to(current.state.with_xray(is_on))
