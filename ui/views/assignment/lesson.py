"""The lesson: the trick on nine words, and the steps. Its flowchart is in the markup."""

from engine import Rules, built_in, new_game
from engine.figure import Options, draw
from marker.steps import STEPS
from ui.platform import events, page
from ui.platform.nodes import change, make, say, show
from ui.platform.phrase import Phrase
from ui.views.assignment.homework import Homework
from ui.widgets import figures
from ui.work.background import compute


async def begin(homework: Homework) -> None:
    """Draw the lesson, and keep it in the page's language and the course's rules."""

    def draw_rules() -> None:
        cost, ties = homework.scheme.cost, homework.scheme.ties
        on_a_tie = Phrase(f"ties.{ties}.about") if ties else Phrase("assignment.any.tie")
        page.draw(
            say("#flow-cost", Phrase(f"assignment.flow.cost.{cost}")), say("#flow-ties", on_a_tie)
        )

    steps = [
        make("li", make("b", Phrase(f"step.{step}")), " ", Phrase(f"step.{step}.about"))
        for step in STEPS
    ]
    page.draw(change("#assignment-steps", steps), show("#assignment-try", page.offers_view("play")))
    draw_rules()
    homework.watch(draw_rules)
    events.on_press("#assignment-try", lambda: page.show_view("play"))
    events.on_signal("appearance", _draw_figure)
    await _draw_figure()


async def _draw_figure() -> None:
    game, language = new_game(built_in("nine"), Rules(4, 7)).guess("e"), page.language()
    figure = await compute(lambda: draw(game, Options(lang=language), figures.translator(language)))
    page.draw(change("#assignment-figure", [figure]))
