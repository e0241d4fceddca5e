"""How a game ended, for the player and for a page that embeds this one."""

from collections.abc import Iterator

from engine import LEVELS
from ui.model import progress, sharing
from ui.model.formats import number
from ui.model.link import parameters, short_query
from ui.model.phrases import named_word, sentences
from ui.model.play import PlayState
from ui.model.round import Round
from ui.model.stars import CLOSE, MOST_STARS
from ui.platform import page, site
from ui.platform.nodes import Change, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.results import Results
from ui.views.play import home
from ui.widgets import stars
from ui.work.analysis import par_of


def changes(state: PlayState, results: Results) -> Iterator[Change]:
    """What the result's card says, once the game is over."""
    current = state.round
    if not current.is_over:
        return
    is_daily = bool(current.settings.daily)
    counted = results.round_that_counts(current)  # which differs if this was only practice
    earned = current.stars if counted is current and not current.awaits_proof else 0
    notes = [] if current.is_secret else _notes(state, counted, has_stars=earned > 0)
    yield say("#result-title", Phrase(f"result.{current.ending}"))
    yield change("#result-stars", [stars.row(earned)] if earned else [])
    yield change("#result-note", sentences(notes))
    yield change("#score", _figures(current, results), hidden=current.score is None)
    yield show("#call", current.is_secret)
    yield show("#result-actions, #result-note", not current.is_secret)
    yield show("#play-on", current.can_play_on)
    yield say("#play-on", Phrase("on.button" if current.game.count > 1 else "on.button.last"))
    yield say("#again", _again_label(state))
    yield change("#again", class_=None if is_daily else "primary")
    yield change("#share-open", class_="primary" if is_daily else None)
    yield say("#change", Phrase("board.new" if current.settings.is_dealt else "result.change"))
    yield show("#result-daily, #result [data-opens-calendar]", is_daily)
    if is_daily:
        yield from home.streak("#result-daily .streak", results.all())


def level_above(finished: Round) -> int | None:
    """The next level, if this round won a level and the page is not locked to it."""
    level = finished.settings.level
    if level and level < len(LEVELS) and finished.official.status == "won":
        return None if page.has_flag("lock") else level + 1
    return None


def tell_parent(finished: Round) -> None:
    """Send the message that docs/embedding.md describes."""
    game = finished.game
    site.tell_parent(
        type="result",
        status=game.status,
        word=named_word(game),
        moves="".join(game.guessed),
        misses=len(game.misses),
        aided=finished.aided,
        link=site.address(short_query(parameters(finished.query(with_moves=True)))),
    )


def _again_label(state: PlayState) -> Phrase:
    finished = state.round
    if level := level_above(finished):
        return Phrase("ladder.play", n=str(level))
    is_same_game = finished.settings.daily or state.is_challenge_open
    return Phrase("daily.again" if is_same_game else "result.again")


def _figures(finished: Round, results: Results) -> list[Node]:
    """The score, beside the best possible or else par, and the player's best on that set-up."""
    if finished.score is None:
        return []
    cost, score = finished.game.rules.cost, number(finished.score)
    figures = [_figure("score", score, Phrase(f"board.used.{cost}", n=score))]
    if finished.awaits_proof:
        figures.append(_figure("possible", "…", Phrase("score.possible")))
    elif finished.best is not None:
        figures.append(_figure("possible", number(finished.best), Phrase("score.possible")))
    elif par := par_of(finished):
        figures.append(_figure("par", number(finished.score_at(par)), Phrase("score.par")))
    link = parameters(finished.query(with_moves=False))
    best = progress.best_score(results.apart_from(finished), link)
    if best is not None and not finished.settings.daily:
        is_beaten = finished.score < best and not finished.aided
        if finished.aided:  # so the score beside it may be lower, and yet no record
            label = Phrase("score.best.unaided")
        else:
            label = Phrase("score.record" if is_beaten else "score.best")
        figures.append(_figure("best", score if is_beaten else number(best), label))
    return figures


def _figure(name: str, value: str, label: Phrase) -> Node:
    return make("p", make("b", value), " ", label, data_figure=name)


def _notes(state: PlayState, counted: Round, has_stars: bool) -> list[Phrase]:
    """Notes on the host or the stars, then on any challenge, the top level, or a second try."""
    finished = state.round
    notes = [_about_the_stars(finished)] if has_stars else _about_the_host(state)
    if state.to_beat:
        notes.append(sharing.challenge(counted, state.to_beat))
    if finished.settings.level == len(LEVELS) and finished.official.status == "won":
        notes.append(Phrase("ladder.top"))
    if counted is not finished:
        notes.append(Phrase("daily.practice"))
    return notes


def _about_the_stars(won: Round) -> Phrase:
    """Praise for the best possible score, or else what would have earned another star."""
    if won.aided:
        return Phrase("stars.aided")
    if won.stars == MOST_STARS or won.best is None:
        return Phrase("stars.all")
    enough = won.best if won.stars == MOST_STARS - 1 else won.best + CLOSE
    return Phrase(f"stars.more.{won.game.rules.cost}", n=number(won.spent - enough))


def _about_the_host(state: PlayState) -> list[Phrase]:
    """Whether the host was honest, and whether the player was right about that."""
    finished, game = state.round, state.round.game
    if finished.loss:
        is_same = finished.loss.alibi == game.alibi
        return [Phrase("on.kept" if is_same else "on.lied", word=state.claim), Phrase("on.loss")]
    if finished.called_right is not None:
        return [
            Phrase("call.right" if finished.called_right else "call.wrong"),
            Phrase("call.was.honest" if finished.host == "honest" else "call.was.cheating"),
        ]
    if finished.host == "honest":
        return [Phrase(f"result.{game.status}.honest")]
    return [Phrase(f"result.{game.status}.note", n=number(game.count))]
