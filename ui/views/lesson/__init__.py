"""Play a lesson. It takes the Play view's place, and draws on the same board."""

from collections import deque
from functools import partial
from random import randrange

from engine import BadInput
from ui.model import phrases
from ui.model.lesson.attempt import CLUE, SEEDS, Attempt
from ui.model.lesson.codes import code_of
from ui.model.lesson.plan import BadLesson, Lesson, read_lesson
from ui.model.link import parameters
from ui.platform import events, page, site, speech
from ui.platform.nodes import change, make, show
from ui.platform.phrase import Phrase
from ui.storage.lessons import Progress
from ui.views.app import App
from ui.views.lesson import board, end
from ui.views.lesson.saving import Saving
from ui.views.play.definition import DefinitionLine
from ui.widgets import copying, forms, notices
from ui.work.background import compute
from ui.work.lesson_replay import replayed
from ui.work.task_slot import TaskSlot


async def begin(app: App) -> None:
    """Go on with the link's lesson from where it was left, or say why there is none."""
    given = parameters(site.query())
    try:
        lesson = await compute(partial(read_lesson, given))
    except BadLesson as fault:
        is_cut = "packed" in given
        said = Phrase("notice.cut") if is_cut else Phrase("series.bad", name=fault.args[0])
        page.draw(change("#lesson-fault", [make("p", said)], hidden=False))
        return
    saving = await Saving.open(lesson, is_in_a_course=given.get("scorm") == "1")
    progress = saving.load() or Progress(randrange(SEEDS))
    try:
        first, attempt = await _attempts(lesson, progress)
    except (BadInput, LookupError):
        notices.tell(Phrase("notice.progress"))
        saving.set_aside()
        progress = Progress(randrange(SEEDS))
        first, attempt = await _attempts(lesson, progress)
    Player(saving, progress, first, attempt)


async def _attempts(lesson: Lesson, progress: Progress) -> tuple[Attempt, Attempt]:
    """The attempt that counts, and the one to show, which differs only during practice."""
    first = attempt = await replayed(lesson, progress.seed, progress.moves)
    if progress.practice:
        attempt = await replayed(lesson, progress.seed, progress.practice_moves, progress.practice)
    return first, await compute(attempt.moved_on) if progress.has_moved_on else attempt


class Player:
    """Turns each event into the next `Attempt`, which it then saves and draws."""

    def __init__(
        self, saving: Saving, progress: Progress, first: Attempt, attempt: Attempt
    ) -> None:
        self._saving, self._progress = saving, progress
        self._first, self._attempt = first, attempt
        self._definition = DefinitionLine()
        self._thinking = TaskSlot(lambda busy: page.draw(change("#play", data_thinking=busy)))
        self._waiting: deque[str] = deque()  # moves made while the host thinks, in order
        events.on_keys(guess=self._in_turn, hint=lambda: self._in_turn(CLUE))
        events.on_press("#round-next", self._move_on)
        events.on_press("#round-hear", self._hear)
        events.on_press("#end-practise", self._practise)
        events.on_press("[data-restarts]", lambda: page.open_dialog("#restart"))
        events.on_press("#restart-yes", self._restart)
        events.on("#end-name", "input", self._take_name)
        copying.connect("#end-hand-in", status="#end-status")
        page.draw(change("#end-name", value=progress.name), *board.setting_up(attempt))
        page.draw(show("#round-hear", speech.can_speak()))
        self._go_to(attempt)

    def _go_to(self, attempt: Attempt) -> None:
        """Make an attempt the current one: save it, and draw it."""
        self._attempt, is_over = attempt, attempt.round.is_over
        if self._progress.practice:
            self._progress = self._progress._replace(practice_moves=attempt.moves)
        else:
            self._first, self._progress = attempt, self._progress._replace(moves=attempt.moves)
        self._progress = self._progress._replace(has_moved_on=attempt.is_at_end or not is_over)
        self._saving.keep(self._progress, self._first, is_urgent=is_over)
        site.hold_updates(not attempt.is_at_end)

        page.draw(show("#board", not attempt.is_at_end), show("#end", attempt.is_at_end))
        if attempt.is_at_end:
            page.draw(*end.changes(attempt, self._first, self._saving.is_reported))
            self._draw_code()
            return
        page.draw(*board.changes(attempt, is_practice=bool(self._progress.practice)))
        if games := attempt.lesson.games:
            self._definition.draw(attempt.round.game, games[0].words)

    def _in_turn(self, move: str) -> None:
        """Make a move once the earlier ones are done, if the round is then still going on."""
        if self._thinking.is_busy:
            self._waiting.append(move)
        else:
            self._waiting = deque([move])
            self._thinking.start(self._make_moves())

    async def _make_moves(self) -> None:
        while self._waiting and not self._attempt.round.is_over:
            before, move = self._attempt, self._waiting.popleft()
            try:
                after = await compute(partial(before.moved, move))
            except BadInput as error:
                said = phrases.refusal(before.round.game, error)
                page.draw(change("#status", [said], class_="refusal"))
                continue
            self._go_to(after)
            if after.round.is_over:
                _tell_parent(after, is_practice=bool(self._progress.practice))
                page.focus("#round-next")
            elif move == CLUE and not page.exists("#letter:focus"):
                page.focus("#board")  # the key that was pressed has gone

    def _move_on(self) -> None:
        if not self._thinking.is_busy:
            self._waiting.clear()  # keys that were pressed after the round had ended
            self._thinking.start(self._enter(self._attempt))

    async def _enter(self, attempt: Attempt) -> None:
        self._go_to(await compute(attempt.moved_on))
        page.focus("#end" if self._attempt.is_at_end else "#board")
        await self._make_moves()

    async def _hear(self) -> None:
        if not await speech.speak(self._attempt.round.answer, self._attempt.lesson.voice):
            page.draw(change("#status", [Phrase("series.silent")], class_="refusal"))

    async def _practise(self) -> None:
        places = tuple(outcome.place for outcome in self._attempt.missed)
        await self._begin(self._progress._replace(practice=places))

    async def _restart(self) -> None:
        page.close_dialog("#restart")
        await self._begin(Progress(randrange(SEEDS), name=self._progress.name))

    async def _begin(self, progress: Progress) -> None:
        self._thinking.cancel()
        self._waiting.clear()
        attempt = await replayed(self._attempt.lesson, progress.seed, "", progress.practice)
        self._progress = progress
        await self._enter(attempt)

    def _take_name(self) -> None:
        self._progress = self._progress._replace(name=" ".join(page.value("#end-name").split()))
        self._saving.keep(self._progress, self._first, is_urgent=False)
        self._draw_code()

    def _draw_code(self) -> None:
        name = self._progress.name
        code = f"{name} {code_of(self._first, name)}" if name else ""
        page.draw(change("#end-code", value=code), show("#end-code-part", bool(name)))
        forms.tell("#end-status")


def _tell_parent(attempt: Attempt, is_practice: bool) -> None:
    """Send the messages that docs/embedding.md describes."""
    outcome = attempt.outcomes[-1]
    site.tell_parent(
        type="round",
        round=attempt.round_number,
        rounds=attempt.rounds,
        status=attempt.round.game.status,
        word=outcome.answer,
        misses=outcome.misses,
        clue=outcome.had_clue,
        practice=is_practice,
    )
    if not attempt.to_come and not is_practice:
        missed = [each.answer for each in attempt.missed]
        site.tell_parent(type="lesson", found=attempt.found, rounds=attempt.rounds, missed=missed)
