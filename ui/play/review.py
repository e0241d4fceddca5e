"""The review of a finished game: each guess graded, and the cheat laid bare."""

from asyncio import Task
from itertools import pairwise

from engine import Appraisal, Game
from engine.familiarity import decent
from ui import browser, letters
from ui.analysis import review_job
from ui.background import run_job
from ui.browser import fill, find, mark, on_press, say
from ui.jobs import Report
from ui.nodes import Child, Node, make, to_json
from ui.phrases import Phrase, capital, named_word, number, percent, sentences
from ui.round import Round

EFFORT = 10_000  # steps of search for each guess: a few seconds on a phone
MORE_EFFORT = 8  # times as many, each time that the player asks
FIRST_LOOK_DONE = 0.5  # the progress at which every guess has had some


class Review:
    def __init__(self) -> None:
        self._round: Round | None = None
        self._job: Task[None] | None = None
        self._effort = EFFORT
        on_press("review-open", lambda: browser.bring_into_view("review"))
        on_press("review-more", lambda: self._analyse(self._effort * MORE_EFFORT))

    def draw(self, current: Round | None) -> None:
        """Review a round, if it is over and nothing about it is still a secret."""
        if current and (current.game.status == "playing" or current.is_secret):
            current = None
        before, self._round = self._round, current
        find("review").hidden = not current
        if (before and before.game) is (current and current.game):
            return
        if self._job:
            self._job.cancel()
        if current:
            for part in "verdict", "grades", "cheat-note", "cheat", "cheat-fits":
                fill(find(part))
            _draw_progress(0)
            self._job = browser.start(self._begin(current.positions))

    async def _begin(self, positions: list[Game]) -> None:
        await browser.painted()  # the result comes first
        _draw_cheat(positions)
        fill(find("grades"), *(_row(i, game) for i, game in enumerate(positions[1:])))
        self._analyse(EFFORT)

    def _analyse(self, effort: int) -> None:
        if not (current := self._round):
            return
        self._effort = effort
        shown: dict[int, tuple[Appraisal, bool]] = {}
        said = [""]  # a screen reader should hear the verdict only when it changes

        def progress(report: Report) -> None:
            moves = [Appraisal(*move) for move in report["moves"]]
            is_done = report["progress"] == 1
            fatal = _fatal(current.game, moves)
            for i, move in enumerate(moves):
                if shown.get(i) != (move, i == fatal):
                    shown[i] = move, i == fatal
                    _draw_grade(i, current.positions[i], *shown[i])
            _draw_progress(report["progress"])
            verdict = _verdict(current.positions, moves)
            if report["progress"] >= FIRST_LOOK_DONE and to_json(verdict) != said[-1]:
                said.append(to_json(verdict))
                fill(find("verdict"), *sentences(verdict))
            if is_done:
                unproved = sum(not move.proved for move in moves)
                kind = "review.bounded" if unproved else "review.proved"
                say(find("review-proof"), Phrase(kind, n=str(unproved)))
                find("review-more").hidden = not unproved

        _draw_progress(0)
        arguments = [current.settings.texts(), "".join(current.game.guessed), effort]
        self._job = browser.start(run_job(review_job, arguments, progress))


def _draw_progress(share: float) -> None:
    find("review-more").hidden = True
    mark(find("review"), aria_busy="true" if share < 1 else None)
    mark(find("review-progress"), value=str(share), hidden=None if share < 1 else "")
    say(find("review-proof"), Phrase("review.progress", share=percent(share)))


def _row(i: int, after: Game) -> Node:
    """A guess. Its grade is filled in later, so that the button never loses the focus."""
    letter = after.guessed[-1]
    name = Phrase("review.retry.label", n=str(i + 1), letter=capital(letter))
    retry = make("span", Phrase("review.retry"), aria_hidden="true")
    return make(
        "li",
        letters.chip(after.pattern, letter),
        make("div", id=f"grade-{i}"),
        make("button", retry, type="button", value=str(i), data_label=name),
    )


def _fatal(end: Game, moves: list[Appraisal]) -> int | None:
    """The guess that lost the game: the last one to give away a sure win."""
    last = next((i for i in reversed(range(len(moves))) if moves[i].winnable is not False), None)
    lost_it = last is not None and end.status == "lost" and moves[last].grade == "slip"
    return last if lost_it else None


def _draw_grade(i: int, before: Game, move: Appraisal, is_fatal: bool) -> None:
    grade = "fatal" if is_fatal else move.grade or "unknown"
    needed = number(move.least)
    if move.least < move.most:
        needed = f"{needed}–{number(move.most)}"
    kind = "review.slipped" if move.grade == "slip" else "review.needed"
    notes: list[Child] = [Phrase(kind, needed=needed, left=number(before.left))]
    if move.better:
        kind = "review.saving" if move.grade == "slip" else "review.better"
        notes += [" ", make("b", Phrase(kind, letters=sorted(map(capital, move.better))))]
    if not move.proved:
        kind = "review.unproved.slip" if move.grade == "slip" else "review.unproved"
        notes += [" ", make("i", Phrase(kind))]
    is_best_try = grade == "best" and not move.winnable
    badge = make("span", Phrase("grade.try" if is_best_try else f"grade.{grade}"), class_="badge")
    cell = find(f"grade-{i}")
    mark(
        cell,
        data_grade=grade,
        data_proved=str(move.proved).lower(),
        class_="sure" if move.winnable else None,
    )
    fill(cell, badge, " ", make("span", *notes, class_="soft"))


def _verdict(positions: list[Game], moves: list[Appraisal]) -> list[Phrase]:
    """What decided the game, in a sentence or two."""
    start, end, first = positions[0], positions[-1], moves[0]
    said = []
    if first.winnable is False:
        par = number(first.least) if first.least == first.most else f"{first.least}–{first.most}"
        said.append(Phrase("verdict.short", par=par, guesses=number(start.left)))
    if (fatal := _fatal(end, moves)) is not None:
        letter = capital(positions[fatal + 1].guessed[-1])
        said.append(Phrase("verdict.fatal", n=str(fatal + 1), letter=letter))
        if better := sorted(map(capital, moves[fatal].better)):
            said.append(Phrase("review.saving", letters=better))
    elif any(move.winnable is None or not move.grade for move in moves):
        said.append(Phrase("verdict.unknown"))
    elif end.status == "won" and all(move.winnable and move.grade == "best" for move in moves):
        said.append(Phrase("verdict.flawless"))
    elif end.status == "won":
        always = all(move.winnable for move in moves)
        said.append(Phrase("verdict.safe" if always else "verdict.lucky"))
    return said


def _draw_cheat(positions: list[Game]) -> None:
    """The final word under each answer, beside the word that the host could have held by then."""
    word, drops = named_word(positions[-1]) or "", 0
    rows = [_cheat_row(make("span"), positions[0], word, None)]
    for before, after in pairwise(positions):
        dropped = before.alibi if before.alibi != after.alibi else None
        drops += bool(dropped)
        rows.append(
            _cheat_row(letters.chip(after.pattern, after.guessed[-1]), after, word, dropped)
        )
    fill(find("cheat"), *rows)
    honest = positions[0].host == "honest"
    kind = "cheat.honest" if honest else "cheat.drops" if drops else "cheat.never"
    say(find("cheat-note"), Phrase(kind, n=str(drops), word=word))
    say(find("cheat-fits"), Phrase("cheat.fits", word=word))


def _cheat_row(chip: Node, game: Game, word: str, dropped: str | None) -> Node:
    story: list[Child] = [Phrase("cheat.holds", word=decent(game.alibi))]
    if dropped:
        letter = game.guessed[-1]
        why = "lacks" if letter not in dropped else "places" if letter in game.pattern else "has"
        story = [
            Phrase(f"cheat.{why}", word=decent(dropped), letter=capital(letter)),
            Phrase("spoken.gap"),
            make("b", Phrase("cheat.takes", word=decent(game.alibi))),
        ]
    fit = letters.small(game.pattern, game.guessed if chip.children else (), word)
    return make("li", chip, fit, make("p", *story), class_="dropped" if dropped else None)
