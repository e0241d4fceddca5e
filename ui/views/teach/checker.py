"""The turns that a student's program should show, and the first in which one differs."""

import json
from functools import partial

from engine import Game
from engine.words.alphabets import normal_form
from marker.checker import Fault, UnreadableTurn, expected, faults, read_turns
from marker.transcript import Claim
from ui.model import checker
from ui.model.formats import number, quote
from ui.model.phrases import StatusLine, complaint
from ui.model.settings import Settings
from ui.platform import events, files, page
from ui.platform.nodes import Node, change, show
from ui.platform.phrase import Phrase
from ui.widgets import families, forms
from ui.work.background import compute
from ui.work.task_slot import TaskSlot

LONGEST = 50_000  # characters


class Checker:
    """The Teach view's last tab."""

    def __init__(self) -> None:
        self._settings = Settings()
        self._expecting, self._checking = TaskSlot(), TaskSlot()
        events.on("#check-guesses", "input", lambda: self._expecting.start(self._draw_expected()))
        events.on("#check-turns", "input", self._forget_verdict)
        events.on_press("#check-export", self._export)
        events.on_press("#check-run", lambda: self._checking.start(self._check()))

    def use(self, settings: Settings) -> None:
        """Switch to new settings, and clear the old verdict."""
        self._settings = settings
        self._forget_verdict()
        self._expecting.start(self._draw_expected())

    def _forget_verdict(self) -> None:
        self._checking.cancel()
        _draw_verdict(StatusLine(), [], [])

    async def _draw_expected(self) -> None:
        guesses = _typed_guesses()
        game = await compute(partial(self._settings.game, guesses))
        lines = [f"{turn.guessed[-1]} {turn.pattern} {turn.count}" for turn in game.history[1:]]
        skipped = len(guesses) - len(game.guessed)
        page.draw(
            change("#check-expected", ["\n".join(lines)]),
            change("#check-skipped", [Phrase("check.skipped", n=str(skipped))] if skipped else []),
        )

    async def _export(self) -> None:
        game = await compute(partial(self._settings.game, _typed_guesses()))
        text = json.dumps(checker.cases_of(game), indent=1, ensure_ascii=False)
        files.save("test-cases.json", text, "application/json")

    async def _check(self) -> None:
        start = await compute(self._settings.game)
        _draw_verdict(*await compute(partial(_verdict, start, page.value("#check-turns"))))
        page.reveal("#check-verdict")


def _typed_guesses() -> str:
    """The letters in the field of guesses, without any spaces or commas between them."""
    return "".join(normal_form(page.value("#check-guesses")).replace(",", " ").split())


def _verdict(start: Game, pasted: str) -> tuple[StatusLine, list[Node], list[Claim]]:
    """Check pasted turns: the verdict, the first wrong turn's families, and the parsed turns."""
    if len(pasted) > LONGEST:
        return complaint(Phrase("check.long", most=number(LONGEST))), [], []
    try:
        claims = read_turns(start, pasted)
    except UnreadableTurn as error:
        line, text = error.args
        values = {"line": str(line), "text": quote(text), "length": str(start.rules.length)}
        return complaint(Phrase("check.unreadable", **values)), [], []
    if not claims:
        example = f"{start.words.alphabet[0]} {start.pattern}"
        return complaint(Phrase("check.empty", example=example)), [], []
    found = list(faults(start, claims))
    wrong = [fault for fault in found if fault.kind != "tie"]
    rows = _families_of((wrong or found)[0]) if found else []
    return StatusLine(checker.verdict(claims, found), is_bad=bool(wrong)), rows, claims


def _families_of(fault: Fault) -> list[Node]:
    kind, claim, before, _ = fault
    if kind in checker.INVALID_GUESS:
        return []
    return families.rows(before, claim.letter, kept=expected(before, claim).pattern)


def _draw_verdict(status: StatusLine, rows: list[Node], claims: list[Claim]) -> None:
    """Draw the verdict, and the turns as they were parsed, so that a parsing error shows."""
    lines = [" ".join(str(part) for part in claim if part is not None) for claim in claims]
    page.draw(
        forms.status_line("#check-status", status),
        change("#check-families", rows, hidden=not rows),
        change("#check-read", ["\n".join(lines)]),
        show("#check-read-part", bool(lines)),
    )
