"""Play a lesson. It takes the Play view's place, and draws on the same board."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import randrange

from engine import BadInput
from ui.model import phrases
from ui.model.lesson import attempt
from ui.model.lesson.attempt import CLUE, SEEDS
from ui.model.lesson.plan import BadLesson, Lesson, read_lesson
from ui.model.lesson.sitting import Sitting
from ui.model.link import parameters
from ui.platform import events, page, site, speech
from ui.platform.nodes import change, make, show
from ui.platform.phrase import Phrase
from ui.views.app import App
from ui.views.lesson import board, end
from ui.views.lesson.saving import Saving
from ui.views.play.definition import DefinitionLine
from ui.widgets import copying
from ui.work.background import compute
from ui.work.move_queue import MoveQueue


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
    Player(saving, await saving.load() or await compute(_fresh_start(lesson)))


def _fresh_start(lesson: Lesson) -> Callable[[], Sitting]:
    """A function that begins a lesson. The seed is drawn here, as `compute` may call it twice."""
    seed = randrange(SEEDS)
    return lambda: Sitting(attempt.begin(lesson, seed))


class Player:
    """Turns each event into the next `Sitting`, which it then saves and draws."""

    def __init__(self, saving: Saving, sitting: Sitting) -> None:
        self._saving, self._sitting, self._lesson = saving, sitting, sitting.scored.lesson
        self._definition = DefinitionLine()
        self._moves = MoveQueue(
            is_playing=lambda: not self._sitting.current.round.is_over,
            on_busy=lambda busy: page.draw(change("#play", data_thinking=busy)),
        )
        events.on_keys(
            guess=lambda typed: self._moves.add(partial(self._move, typed)),
            hint=lambda: self._moves.add(partial(self._move, CLUE)),
        )
        events.on_single_press("#round-next", lambda: self._leave_for(self._sitting.moved_on))
        events.on_press("#round-hear", self._hear)
        events.on_press("#round-stop", lambda: self._leave_for(self._sitting.without_practice))
        events.on_press("#end-practise", lambda: self._leave_for(self._sitting.practising))
        events.on_press("[data-restarts]", lambda: page.open_dialog("#restart"))
        events.on_press("#restart-yes", self._restart)
        events.on("#end-name", "input", self._take_name)
        copying.connect("#end-hand-in", status="#end-status")
        page.draw(change("#end-name", value=sitting.name), *board.setting_up(self._lesson))
        page.draw(show("#round-hear", speech.can_speak()))
        self._go_to(sitting)

    def _go_to(self, sitting: Sitting) -> None:
        """Make a state the current one: save it, and draw it."""
        self._sitting, current = sitting, sitting.current
        self._saving.keep(sitting)
        site.hold_updates(not current.is_at_end)
        page.draw(show("#board", not current.is_at_end), show("#end", current.is_at_end))
        if current.is_at_end:
            page.draw(*end.changes(sitting, self._saving.is_reported))
            return
        page.draw(*board.changes(current, is_practice=sitting.practice is not None))
        if self._lesson.games:
            own_meaning = self._lesson.meaning_of(current.round.answer)
            self._definition.draw(current.round.game, self._lesson.games[0].words, own_meaning)

    async def _move(self, move: str) -> None:
        before = self._sitting
        try:
            after = await compute(partial(before.moved, move))
        except BadInput as error:
            said = phrases.refusal(before.current.round.game, error)
            page.draw(change("#status", [said], class_="refusal"))
            return
        self._go_to(after)
        if after.current.round.is_over:
            _tell_parent(after)
            page.focus("#round-next")
        elif move == CLUE and not page.exists("#letter:focus"):
            page.focus("#board")  # the key that was pressed has gone

    def _leave_for(self, next_state: Callable[[], Sitting]) -> None:
        """Leave what is showing, for another round or for the end."""

        async def enter() -> None:
            self._go_to(await compute(next_state))
            page.focus("#end" if self._sitting.current.is_at_end else "#board")

        self._moves.start_with(enter)

    def _restart(self) -> None:
        page.close_dialog("#restart")
        page.draw(change("#end-name", value=""))  # it may be the next student's turn
        self._leave_for(_fresh_start(self._lesson))

    async def _hear(self) -> None:
        if not await speech.speak(self._sitting.current.round.answer, self._lesson.voice):
            page.draw(change("#status", [Phrase("series.silent")], class_="refusal"))

    def _take_name(self) -> None:
        self._go_to(replace(self._sitting, name=" ".join(page.value("#end-name").split())))


def _tell_parent(sitting: Sitting) -> None:
    """Send the messages that docs/embedding.md describes, once a round is over."""
    current = sitting.current
    outcome = current.outcomes[-1]
    site.tell_parent(
        type="round",
        round=current.round_number,
        rounds=current.rounds,
        status=current.round.game.status,
        word=outcome.answer,
        misses=outcome.misses,
        clue=outcome.had_clue,
        practice=sitting.practice is not None,
    )
    if not current.to_come and not sitting.practice:
        missed = [each.answer for each in current.missed]
        site.tell_parent(type="lesson", found=current.found, rounds=current.rounds, missed=missed)
