"""Work out a hint, against the host that is there if the player may know which that is."""

from collections.abc import Callable
from functools import partial

import engine
from engine import Game
from engine.analysis.lines import LineResult, LineSearch
from engine.deals.hard_deals import stored_line
from ui.model import hint
from ui.model.hint import Advice
from ui.model.play import PlayState
from ui.work.background import compute, compute_within

BEST_EFFORT = 500  # positions to expand for the best line
DEAL_EFFORT = 100_000  # the same in a level or a daily puzzle, which is nearly always enough
ANY_EFFORT = 5_000  # positions to expand for any line at all, if that found none
SURE_EFFORT = 5_000  # steps of the exact search, each time that the player asks

GoesOn = Callable[[float], bool]  # is told the share of a search that is done, and may stop it


async def advice_for(state: PlayState, goes_on: GoesOn) -> Advice:
    """The hint for the round on the board."""
    current, game = state.round, state.round.game
    if state.is_disguised or not current.is_predictable:  # a line would give the host away
        return await _against_any_host(game, goes_on)
    if line := current.line_ahead or stored_line(current.settings.level, game):
        found = LineResult(line)
    elif current.settings.is_dealt:
        found = await _search(game, LineSearch.best, DEAL_EFFORT, goes_on)
    elif game.host == "perfect":  # only a sure win beats it, and one letter of that is enough
        return await _against_any_host(game, goes_on)
    else:
        found = await _search(game, LineSearch.best, BEST_EFFORT, goes_on)
        if not (found.line or found.proved):
            found = await _search(game, LineSearch.run, ANY_EFFORT, goes_on)

    if found.line:
        return await compute(partial(hint.along_line, game, found.line))
    if found.proved:
        return hint.hopeless(game, engine.suggest(game, "frequency"))
    return await _against_any_host(game, goes_on)


async def _search(
    game: Game, method: Callable[[LineSearch], LineResult], effort: int, goes_on: GoesOn
) -> LineResult:
    """Run one of the methods of a new `LineSearch`, between the page's frames."""
    search = await compute(partial(LineSearch, game, effort))
    found = await compute_within(partial(method, search), effort + 1, goes_on)  # +1 to return
    return found or LineResult(None, proved=False)


async def _against_any_host(game: Game, goes_on: GoesOn) -> Advice:
    """A hint that follows from the visible position alone."""
    found = await compute_within(partial(engine.hint, game), SURE_EFFORT, goes_on)
    letter, is_sure = found or (engine.suggest(game, "frequency"), None)
    return hint.against_any_host(game, letter, is_sure)
