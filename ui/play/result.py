"""How a game ended: the word, its meaning, and whether the host was honest."""

from functools import partial

from ui import browser, definitions
from ui.background import patiently
from ui.browser import fill, find, mark, say
from ui.nodes import Child, make
from ui.phrases import Phrase, named_word, number, sentences
from ui.round import Round


def draw(current: Round) -> None:
    game, word = current.game, named_word(current.game) or ""
    find("result").hidden = not game.answer
    for part in "keys", "typing", "new-game":
        find(part).hidden = bool(game.answer)
    if find("definition").getAttribute("data-word") != word:
        mark(find("definition"), data_word=word)
        fill(find("definition"))
        if word:
            browser.start(_define(word))
    if not game.answer:
        return
    say(find("result-title"), Phrase(f"result.{game.status}"))
    say(find("again"), Phrase("daily.again" if current.settings.daily else "result.again"))
    say(find("change"), Phrase("board.new" if current.settings.daily else "result.change"))
    find("call").hidden = not current.is_secret
    find("result-actions").hidden = find("result-note").hidden = current.is_secret
    fill(find("result-note"), *([] if current.is_secret else sentences(_notes(current))))


def announce(finished: Round) -> None:
    """Tell the page that embeds this one. docs/teaching.md gives the form."""
    game = finished.game
    browser.tell_parent(
        type="result",
        status=game.status,
        word=named_word(game),
        moves="".join(game.guessed),
        misses=len(game.misses),
        aided=finished.aided,
        link=browser.address(finished.query(with_moves=True)),
    )


def _notes(current: Round) -> list[Phrase]:
    game = current.game
    if current.called_right is not None:
        truth = "honest" if game.host == "honest" else "cheating"
        verdict = "right" if current.called_right else "wrong"
        return [Phrase(f"call.{verdict}"), Phrase(f"call.was.{truth}")]
    kind = "honest" if game.host == "honest" else "note"
    return [Phrase(f"result.{game.status}.{kind}", n=number(game.count))]


async def _define(word: str) -> None:
    await browser.painted()  # the result comes first
    try:
        parts = _entry(word, await patiently(partial(definitions.look_up, word)))
    except OSError:
        parts = [Phrase("definition.offline")]
    if find("answer").textContent == word:  # and not a later game's
        fill(find("definition"), *parts)


def _entry(word: str, meaning: list[str] | None) -> list[Child]:
    if not meaning:
        return [Phrase("definition.none")]
    lemma, part, gloss = meaning
    kind = Phrase(f"part.{part}")
    head = kind if lemma == word else Phrase("definition.from", lemma=lemma, part=kind)
    return [make("i", head), " ", make("span", gloss, lang="en")]
