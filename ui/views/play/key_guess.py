"""The part of the review that shows the guess that mattered, beside a better one."""

from collections.abc import Iterator
from itertools import islice

from engine import Game
from engine.words.familiarity import censored
from ui.model import key_guess, review
from ui.model.formats import capital, number
from ui.model.key_guess import KeyGuess
from ui.model.phrases import sentences
from ui.model.round import Round
from ui.platform.nodes import Change, Node, change, empty, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import letters

WORDS_NAMED = 8
FAMILIES_DRAWN = 5  # apart from the one that was kept. The others share one piece of the bar


def waiting(finished: Round) -> Iterator[Change]:
    """The changes that show the card while the search is running. A win has its praise at once."""
    is_won = finished.official.status == "won"
    praise = [make("b", key_guess.praise(finished.official_positions))] if is_won else []
    yield say("#key h2", Phrase("key.title.won" if is_won else "key.title"))
    yield change("#verdict", [*praise, Phrase("key.searching")])
    yield empty("#luck, #grades-aside")
    yield hide("#key-detail")


def changes(finished: Round, found: KeyGuess) -> Iterator[Change]:
    """The verdict, the words that were left, and how each of two letters splits them."""
    positions = finished.official_positions
    before, after = positions[found.move], positions[found.move + 1]
    letter = after.guessed[-1]
    splits = [_split(before, letter, after.pattern, "key.yours")]
    if found.better:
        splits.append(_split(before, found.better, found.answer, "key.better"))
    if found.line and found.answer and before.families(found.better)[found.answer] > after.count:
        splits.append(make("li", Phrase("key.bigger"), class_="soft"))
    headline, *rest = sentences(found.verdict)
    yield change("#verdict", [make("b", headline), *rest])
    if finished.host == "honest":
        yield change("#luck", [make("p", said) for said in key_guess.skill_and_luck(positions)])
    yield change("#key-pattern", [letters.small(before.pattern)])
    yield say("#key-count", Phrase("key.left", n=number(before.count)))
    yield change("#key-words", [_some_words(before)])
    yield change("#key-splits", splits)
    yield show("#key-splits, #key-legend", before.count > 1)  # one word cannot be split
    yield change("#key-timing", sentences(found.timing))
    retry = Phrase("key.retry", n=str(found.move + 1))
    yield change("#key-retry", [retry], value=f"{found.move} {found.line}", hidden=not found.line)
    yield change("#grades-aside", review.aside(finished, has_line=bool(found.line)))
    yield show("#key-detail")


def _some_words(game: Game) -> str:
    words = map(censored, islice(game.index.by_familiarity(game.alive), WORDS_NAMED))
    return " ".join(words) + (" …" if game.count > WORDS_NAMED else "")


def _split(game: Game, letter: str, kept: str | None, whose: str) -> Node:
    """A bar that is cut into a letter's families. `kept` is the host's answer, if that is known."""
    sizes = game.families(letter)
    drawn = [pattern for i, pattern in enumerate(sizes) if i < FAMILIES_DRAWN or pattern == kept]
    pieces = [_piece(sizes[pattern], "kept" if pattern == kept else None) for pattern in drawn]
    if rest := game.count - sum(sizes[pattern] for pattern in drawn):
        pieces.append(_piece(rest, "rest"))
    name = make("b", Phrase(whose, letter=capital(letter, game.words.alphabet)))
    return make(
        "li",
        make("p", name, Phrase("spoken.gap"), review.outcome(game, letter, kept)),
        make("div", *pieces, class_="split", aria_hidden="true"),
    )


def _piece(size: int, kind: str | None) -> Node:
    return make(
        "span", "…" if kind == "rest" else number(size), class_=kind, style=f"flex-grow: {size}"
    )
