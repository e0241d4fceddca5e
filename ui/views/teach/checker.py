"""The turns that a student's program should show, and the first in which one differs."""

import json
from functools import partial

from engine import Game, NotALetter
from engine.words.alphabets import normal_form
from marker.transcript.check import UnreadableTurn, check
from marker.transcript.report import Report
from ui.model import checker
from ui.model.figure import typed_moves
from ui.model.formats import number, quote
from ui.model.phrases import bad_text, sentences
from ui.model.settings import Settings
from ui.platform import events, files, page
from ui.platform.nodes import Change, Child, Node, change, empty, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import families
from ui.work.background import compute
from ui.work.task_slot import TaskSlot

LONGEST = 50_000  # characters


class Checker:
    """The Teach view's last tab."""

    def __init__(self) -> None:
        self._settings = Settings()
        self._is_corrected = False  # whether the letters in the field are the teacher's own
        self._expecting, self._checking = TaskSlot(), TaskSlot()
        events.on("#check-guesses", "input", lambda: self._expecting.start(self._draw_expected()))
        events.on("#check-turns", "input", self._forget_letters)
        events.on("#check-letters", "input", self._edit_letters)
        events.on_press("#check-export", self._export)
        events.on_press("#check-run", lambda: self._checking.start(self._check()))
        events.on_press("#check-again", self._confirm_letters)

    def use(self, settings: Settings) -> None:
        """Switch to new settings, and clear the old verdict."""
        self._settings = settings
        self._forget_verdict()
        self._expecting.start(self._draw_expected())

    def _forget_verdict(self) -> None:
        self._checking.cancel()
        page.draw(empty("#check-status"), hide("#check-families-part, #check-read-part"))

    def _forget_letters(self) -> None:
        """The letters belonged to another text."""
        self._is_corrected = False
        self._forget_verdict()
        page.draw(hide("#check-letters-part"))

    def _edit_letters(self) -> None:
        self._is_corrected = True
        self._forget_verdict()

    def _confirm_letters(self) -> None:
        self._is_corrected = True
        self._checking.start(self._check())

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
        letters = page.value("#check-letters") if self._is_corrected else ""
        self._is_corrected = bool(letters.strip())
        outcome = await compute(partial(_reports, start, page.value("#check-turns"), letters))
        if isinstance(outcome, Phrase):
            self._draw_complaint(outcome)
        else:
            _draw_reports(outcome, await compute(partial(_families, outcome)))
        page.reveal("#check-status")

    def _draw_complaint(self, phrase: Phrase) -> None:
        page.draw(
            change("#check-status", [make("p", phrase, class_="status", data_bad=True)]),
            show("#check-letters-part", self._is_corrected),
            hide("#check-families-part, #check-read-part"),
        )


def _typed_guesses() -> str:
    """The letters in the field of guesses, without any spaces or commas between them."""
    return typed_moves(normal_form(page.value("#check-guesses")))


def _reports(start: Game, pasted: str, letters: str) -> list[Report] | Phrase:
    """The report on each game that was pasted, or the reason why there is none."""
    alphabet = start.words.alphabet
    if len(pasted) > LONGEST:
        return Phrase("check.long", most=number(LONGEST))
    try:
        corrections = checker.read_letters(letters, start.words)
        reports = check(start, pasted, corrections)
    except NotALetter as error:
        return bad_text(error, "check.stray", alphabet)
    except UnreadableTurn as error:
        line, text = error.args
        values = {"line": str(line), "text": quote(text), "length": str(start.rules.length)}
        return Phrase("check.unreadable", **values)
    if not any(report.turns for report in reports):
        return Phrase("check.empty", example=f"{alphabet[0]} {start.pattern}")
    if any(corrections[len(reports) :]):
        return Phrase("check.games", n=str(len(reports)))
    return reports


def _families(reports: list[Report]) -> list[Change]:
    """The changes that show the families of the turn at fault."""
    split = checker.fault_to_show(reports)
    if not split:
        return [hide("#check-families-part")]
    return [
        say("#check-families-title", split.title),
        change("#check-families", families.rows(split.before, split.letter, split.kept)),
        show("#check-families-part"),
    ]


def _draw_reports(reports: list[Report], families_shown: list[Change]) -> None:
    """Draw each game's verdict, and its turns as they were read, so that a misreading shows."""
    verdicts: list[Node] = []
    lines: list[Child] = []
    for count, report in enumerate(reports, 1):
        if len(reports) > 1:
            title = Phrase("check.game", n=str(count))
            verdicts.append(make("h3", title))
            lines += [title, "\n"]
        said = sentences(checker.verdict(report))
        verdicts.append(make("p", *said, class_="status", data_bad=bool(report.wrong)))
        if report.notes:
            verdicts.append(make("ul", *(make("li", checker.remark(n)) for n in report.notes)))
        lines += _turn_lines(report)
    page.draw(
        change("#check-status", verdicts),
        *families_shown,
        change("#check-letters", value=checker.letters_text(reports)),
        change("#check-read", lines[:-1]),
        show("#check-letters-part, #check-read-part"),
    )


def _turn_lines(report: Report) -> list[Child]:
    """Each turn in the short form, with its guesses left."""
    lines: list[Child] = []
    for letter, pattern, words, left in report.turns:
        lines.append(" ".join(str(part) for part in (letter, pattern, words) if part is not None))
        lines += [] if left is None else [" ", Phrase("check.read.left", n=str(left))]
        lines.append("\n")
    return lines
