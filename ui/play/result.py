"""How a game ended: the word, its meaning, and whether the host was honest."""

from ui import browser, definitions
from ui.browser import fill, find, say
from ui.nodes import Child, make
from ui.phrases import Phrase, number
from ui.round import Round


def draw(current: Round) -> None:
    game, answer = current.game, find("answer")
    find("result").hidden = not game.answer
    if answer.textContent != (game.answer or ""):
        fill(answer, game.answer or "")
        fill(find("definition"))
        if game.answer:
            browser.start(_define(game.answer))
    if not game.answer:
        return
    say(find("result-title"), Phrase(f"result.{game.status}"))
    say(find("again"), Phrase("daily.again" if current.settings.daily else "result.again"))
    say(find("change"), Phrase("board.new" if current.settings.daily else "result.change"))
    find("call").hidden = not current.is_secret
    find("result-actions").hidden = find("result-note").hidden = current.is_secret
    fill(find("result-note"), *([] if current.is_secret else _notes(current)))


def _notes(current: Round) -> list[Phrase]:
    game = current.game
    if current.call:
        truth = "honest" if game.host == "honest" else "cheating"
        verdict = "right" if current.called_right else "wrong"
        return [Phrase(f"call.{verdict}"), Phrase(f"call.was.{truth}")]
    kind = "honest" if game.host == "honest" else "note"
    return [Phrase(f"result.{game.status}.{kind}", n=number(game.count))]


async def _define(word: str) -> None:
    try:
        parts = _entry(word, await definitions.look_up(word))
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
