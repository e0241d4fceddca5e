"""Play a lesson: a series of rounds on the Play view's board, and then a score."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import randrange

from ui.model.lesson import attempt
from ui.model.lesson.attempt import SEEDS
from ui.model.lesson.plan import BadLesson, Lesson, read_lesson
from ui.model.lesson.rounds import NoClue, offers_clue
from ui.model.lesson.sitting import Sitting
from ui.model.link import parameters
from ui.model.play import PlayState
from ui.model.round import Round
from ui.platform import events, page, site
from ui.platform.nodes import change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.kinds import PROGRESS, VOICE
from ui.views.app import App
from ui.views.lesson import around, end, intro, meanings
from ui.views.lesson.attempts import Attempts
from ui.views.lesson.hearing import Hearing
from ui.views.lesson.report import CourseReport
from ui.views.play.controller import Board
from ui.widgets import copying
from ui.work.background import compute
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
    course = await CourseReport.open(lesson) if given.get("scorm") == "1" else None
    # A course's students may share a computer, so in a course the device is left alone.
    records = await (
        app.storage.open_in(course.store, PROGRESS) if course else app.storage.open(PROGRESS)
    )
    voices = await (
        app.storage.open_in(app.storage.tab, VOICE) if course else app.storage.open(VOICE)
    )
    player = LessonPlayer(app, lesson, Attempts(lesson, records), course)
    Hearing(lesson, voices, player.answer)
    await player.open()


class LessonPlayer:
    """Turns each event into the next `Sitting`, which it then saves and has the board draw."""

    _sitting: Sitting  # once an attempt is showing

    def __init__(
        self, app: App, lesson: Lesson, attempts: Attempts, course: CourseReport | None
    ) -> None:
        self._lesson, self._attempts, self._course = lesson, attempts, course
        self._showing, self._id = app.showing, ""  # the id of that attempt
        self._board = Board(
            app.players, PlayState(), lesson.meaning_of, self._take_answer, self._give_clue
        )
        self._board.lay_out_keys(lesson.words.alphabet)
        events.on_single_press("#round-next", lambda: self._leave_for(self._sitting.moved_on))
        events.on_press("#round-stop", lambda: self._leave_for(self._sitting.without_practice))
        events.on_press("#end-practise", lambda: self._leave_for(self._sitting.practising))
        events.on_press("[data-restarts]", self._offer_attempts)
        events.on_single_press("#restart-yes", lambda: self._choose(None))
        events.on_press("#restart-no", lambda: self._choose(self._id))
        events.on_choice("#attempts", lambda button: self._choose(button.split()[1]))
        events.on("#end-name", "input", self._take_name)
        copying.connect("#end-hand-in", status="#end-status")
        self._defining = TaskSlot()
        attempts.records.watch(self._follow)

    async def open(self) -> None:
        """Go on with this tab's attempt, or the latest. If that one is over, ask who this is."""
        known, own = self._attempts.all(), self._showing.get("attempt")
        latest = next(iter(known), None)
        if own in known and known[own]["name"] and site.is_framed():
            own = None  # a frame cannot tell a reload from the next student's visit
        if own in known and not self._course:
            await self._enter(own)
        elif latest and known[latest]["is_finished"] and not self._course:
            self._draw_attempts()
        else:
            await self._enter(latest)

    def answer(self) -> str:
        """The word of the round that is showing, once that is over."""
        return self._sitting.current.round.answer

    # Attempts

    async def _enter(self, attempt_id: str | None) -> None:
        """Show an attempt or, with None, begin one."""
        if attempt_id and (sitting := await self._attempts.load(attempt_id)):
            self._id = attempt_id
        else:
            begun = await compute(partial(attempt.begin, self._lesson, randrange(SEEDS)))
            self._id, sitting = self._attempts.new_id(), Sitting(begun)
        self._showing.set("attempt", self._id)
        if self._course and not sitting.name:
            sitting = replace(sitting, name=self._course.student)
        page.draw(change("#end-name", value=sitting.name))
        self._go_to(await meanings.with_any_clue_due(sitting))

    def _follow(self) -> None:
        if page.exists("#restart:not([hidden])"):
            self._draw_attempts()
        elif self._attempts.records.text(self._id) and self._attempts.records.is_stale(self._id):
            self._board.moves.start_with(partial(self._enter, self._id))

    def _offer_attempts(self) -> None:
        self._board.moves.cancel()
        self._draw_attempts()
        page.focus("#restart")

    def _draw_attempts(self) -> None:
        self._board.state = PlayState()  # which takes no guesses
        page.draw(
            hide("#board, #end, #intro"),
            show("#restart"),
            change("#terms", [self._lesson.title], hidden=not self._lesson.title),
            say("#restart-about", Phrase("restart.course" if self._course else "restart.about")),
            say("#restart-title", Phrase("restart.title" if self._id else "restart.arrival")),
            show("#restart-no", bool(self._id)),
            change("#attempts", self._attempts.rows()),
        )

    def _choose(self, attempt_id: str | None) -> None:
        async def enter() -> None:
            await self._enter(attempt_id)
            self._focus()

        self._board.moves.start_with(enter)

    # One attempt

    def _go_to(self, sitting: Sitting) -> None:
        """Make a state the current one: save it, and draw it."""
        self._sitting, current = sitting, sitting.current
        self._board.state = PlayState("board", current.round, aside=around.aside(current))
        self._attempts.keep(self._id, sitting)
        if self._course:
            self._course.follow(self._id, sitting)
        site.hold_updates(not current.is_at_end)
        page.draw(
            hide("#restart"), show("#board", not current.is_at_end), show("#end", current.is_at_end)
        )
        if current.is_at_end:
            page.draw(*end.changes(sitting, is_in_a_course=bool(self._course)))
        else:
            self._board.draw()
            page.draw(*around.changes(current, is_practice=sitting.practice is not None))
        is_graded = self._course is not None and self._course.store.is_graded
        page.draw(*intro.changes(sitting, is_graded))
        self._defining.start(meanings.draw(current))

    def _take_answer(self, after: Round) -> None:
        self._go_to(self._sitting.guessed(after))
        if after.is_over:
            _tell_parent(self._sitting)
            page.focus("#round-next")

    async def _give_clue(self) -> None:
        try:
            self._go_to(await meanings.with_clue(self._sitting))
        except NoClue:
            if offers_clue(self._lesson, self._sitting.current.round):  # so it is no double click
                self._board.note(self._board.state.refused(Phrase("definition.none")))
        except site.Unreachable:
            self._board.note(self._board.state.refused(Phrase("series.clue.offline")))
        if not page.exists("#letter:focus"):
            page.focus("#board")  # the key that was pressed has gone

    def _leave_for(self, next_state: Callable[[], Sitting]) -> None:
        """Leave what is showing, for another round or for the end."""

        async def enter() -> None:
            self._go_to(await meanings.with_any_clue_due(await compute(next_state)))
            self._focus()

        self._board.moves.start_with(enter)

    def _focus(self) -> None:
        page.focus("#end" if self._sitting.current.is_at_end else "#board")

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
