"""The changes that show a round of a lesson on the Play view's board."""

from collections.abc import Iterator

from ui.model import phrases
from ui.model.formats import number
from ui.model.lesson.attempt import CLUE, Attempt
from ui.model.lesson.plan import Lesson, letters_in
from ui.model.lesson.rounds import Round
from ui.platform.nodes import Change, Child, Node, change, make, say, show
from ui.platform.phrase import Phrase
from ui.views.play import keyboard, scene
from ui.widgets import letters

HYPHEN = "‐"  # a phrase's own, since "-" is a blank
TILES_IN_A_ROW = 12  # a longer phrase is broken between its words


def setting_up(lesson: Lesson) -> Iterator[Change]:
    """What stays the same all through a lesson."""
    yield keyboard.layout(lesson.words.alphabet)
    yield letters.writing("[data-screen=play]", lesson.words.alphabet)
    yield say("#hint", Phrase("series.clue"))
    yield change("#terms", [lesson.title], hidden=not lesson.title)
    yield change("#answer", lang=lesson.voice)


def changes(attempt: Attempt, is_practice: bool) -> Iterator[Change]:
    """The whole board."""
    current, game = attempt.round, attempt.round.game
    place = Phrase("series.place", n=number(attempt.round_number), rounds=number(attempt.rounds))
    found = Phrase("series.practice" if is_practice else "series.found", n=number(attempt.found))
    yield change("#round-place", data_text=place, data_value=str(attempt.round_number))
    yield say("#round-found", found)
    yield change("#left", [number(game.left)], data_value=str(game.left))
    yield say("#left-unit", Phrase(f"board.left.{game.rules.cost}", n=number(game.left)))
    yield show("#round-restart", not is_practice)
    yield show("#round-stop", is_practice)
    yield teams("#teams", attempt)
    yield _aim(current)
    yield from _pattern(current)
    yield change("#guessed", letters.chips(game.keyed, game.guessed))
    yield from keyboard.marks(game)
    yield show("#hint", current.offers_clue)
    yield _status(attempt, place)
    yield from _result(attempt)
    yield from scene.changes(game.left, game.rules.guesses, game.status)


def teams(selector: str, attempt: Attempt) -> Change:
    """Each team's points, and whose turn it is."""
    rows = []
    for team in range(attempt.lesson.teams):
        is_next = team == attempt.team and not attempt.round.is_over
        name, points = Phrase("series.team", n=str(team + 1)), number(attempt.points[team])
        rows.append(
            make("li", name, " ", make("b", points), aria_current="true" if is_next else None)
        )
    return change(selector, rows, hidden=not rows)


def _aim(current: Round) -> Change:
    """The clue, or what a level of the ladder teaches."""
    level = current.lesson.games[current.place].level if current.lesson.games else None
    said: Child = phrases.lesson(level) if level else current.clue
    return change("#aims", [make("p", said, dir="auto")], hidden=current.is_over or not said)


def _pattern(current: Round) -> Iterator[Change]:
    game, words = current.game, current.shape.split(" ")
    tiles = iter(letters.tiles(game.pattern, game.guessed, letters_in(current.answer)))

    def tile(mark: str) -> Node:
        return next(tiles) if mark == "_" else make("span", mark, class_="mark")

    groups = [make("span", *map(tile, word), class_="group") for word in words]
    width = max(*map(len, words), min(len(current.shape), TILES_IN_A_ROW))
    yield change("#pattern", groups, style=f"--length: {width};", data_pattern=_shown(current))
    yield change("#pattern-spoken", _spelled(current))


def _shown(current: Round) -> str:
    """The pattern, with the marks of a phrase in their places."""
    pattern = iter(current.game.pattern)
    return "".join(
        next(pattern) if mark == "_" else mark for mark in current.shape.replace("-", HYPHEN)
    )


def _spelled(current: Round) -> list[Phrase]:
    """The pattern for a screen reader, a word at a time."""
    return phrases.sentences([phrases.spelled(word) for word in _shown(current).split(" ")])


def _status(attempt: Attempt, place: Phrase) -> Change:
    """The host's reply and, for a screen reader, all that a glance at the board would tell."""
    current, game = attempt.round, attempt.round.game
    first = len(game.guessed) == current.given
    seen = [Phrase(f"guess.first.{game.rules.cost}") if first else phrases.reply(game)]
    heard = [*_spelled(current), phrases.left(game)]
    if current.is_over:
        heard = [Phrase("series.spoken.answer", word=current.answer)]
    elif first:
        heard.insert(0, Phrase("series.spoken.round", place=place))
    if current.clue and not current.is_over and (attempt.moves.endswith(CLUE) or first):
        heard.append(Phrase("series.spoken.clue", clue=current.clue))
    if current.lesson.teams and not current.is_over:
        seen.append(Phrase("series.turn", n=str(attempt.team + 1)))
    spoken = make("span", " ", *phrases.sentences(heard), class_="spoken")
    said = make("span", *phrases.sentences(seen), spoken)
    return change("#status", [said], data_status=game.status, class_=None)


def _result(attempt: Attempt) -> Iterator[Change]:
    """The word and its meaning in place of the keys, once the round is over."""
    current, entries = attempt.round, attempt.lesson.entries
    yield show("#result", current.is_over)
    yield show("#keys, #typing", not current.is_over)
    yield change("#answer", [current.answer])
    if not current.is_over:
        return
    is_won = current.game.status == "won"
    yield say("#result-title", Phrase("series.won" if is_won else "series.lost"))
    yield say("#round-next", Phrase("series.next" if attempt.to_come else "series.finish"))
    if entries:
        yield change(
            "#definition", [make("span", attempt.lesson.meaning_of(current.answer), dir="auto")]
        )
