"""Expected turns for students' programs, and the first turn in which one differs."""

import json
from functools import partial

from engine import Game
from engine.checker import Fault, UnreadableTurn, first_fault, read_turns
from engine.words import normal_form
from ui import families, transfer
from ui.background import patiently
from ui.browser import fill, find, on, on_press, reveal
from ui.forms import tell
from ui.phrases import Phrase, capital, number, quote
from ui.settings import Settings


class Checker:
    def __init__(self) -> None:
        self._settings = Settings()
        on("check-guesses", "input", lambda _: self._draw_expected())
        on_press("check-export", self._export)
        on_press("check-run", self._check)

    async def use(self, settings: Settings) -> None:
        self._settings = settings
        _tell()
        await self._draw_expected()

    async def _expected(self) -> tuple[Game, str]:
        typed = "".join(normal_form(find("check-guesses").value).replace(",", " ").split())
        return await patiently(partial(self._settings.game, typed)), typed

    async def _draw_expected(self) -> None:
        game, typed = await self._expected()
        lines = [f"{turn.guessed[-1]} {turn.pattern} {turn.count}" for turn in game.history[1:]]
        fill(find("check-expected"), "\n".join(lines))
        skipped = len(typed) - len(game.guessed)
        fill(find("check-skipped"), *([Phrase("check.skipped", n=str(skipped))] if skipped else []))

    async def _export(self) -> None:
        game, _ = await self._expected()
        turns = [
            {
                "guess": after.guessed[-1],
                "families": before.families(after.guessed[-1]),
                **{name: getattr(after, name) for name in ("pattern", "count", "left", "status")},
            }
            for before, after in zip(game.history, game.history[1:], strict=False)
        ]
        cases = {
            "version": 1,
            "words": {"count": len(game.words), "hash": game.words.digest},
            **vars(game.rules),
            "host": game.host,
            "count": game.history[0].count,
            "turns": turns,
        }
        transfer.save(
            "test-cases.json", json.dumps(cases, indent=1, ensure_ascii=False), "application/json"
        )

    async def _check(self) -> None:
        await self._judge()
        reveal("check-verdict")

    async def _judge(self) -> None:
        start = await patiently(self._settings.game)
        try:
            claims = read_turns(start, find("check-turns").value)
        except UnreadableTurn as error:
            line, text = error.args
            _tell(
                Phrase(
                    "check.unreadable",
                    line=str(line),
                    text=quote(text),
                    length=str(start.rules.length),
                ),
                bad=True,
            )
            return
        if not claims:
            example = f"{start.words.alphabet[0]} {start.pattern}"
            _tell(Phrase("check.empty", example=example), bad=True)
        elif fault := await patiently(partial(first_fault, start, claims)):
            await patiently(partial(_show, fault))
        else:
            _tell(Phrase("check.right", n=str(len(claims))))


def _show(fault: Fault) -> None:
    kind, claim, before, ties = fault
    values = {"turn": str(len(before.guessed) + 1), "letter": capital(claim.letter)}
    if kind in ("repeat", "over"):
        _tell(Phrase(f"check.{kind}", **values), bad=True)
        return
    after, size = before.guess(claim.letter), before.families(claim.letter).get(claim.pattern, 0)
    values |= {"theirs": claim.pattern, "size": number(size), "said": number(claim.words or 0)}
    said = [Phrase(f"check.{kind}", **values, ours=after.pattern, count=number(after.count))]
    if kind == "tie":
        said += [Phrase("check.tie.rule", rule=Phrase(f"ties.{name}")) for name in ties]
    _tell(*said, bad=True)
    fill(find("check-families"), *families.rows(before, claim.letter, after.pattern))
    find("check-families").hidden = False


def _tell(*said: Phrase, bad: bool = False) -> None:
    find("check-families").hidden = True
    tell("check", *said, bad=bad)
