"""The line that says which words a deal uses, and what the best possible score is."""

from engine import LEVELS
from engine.deals.ladder import EVERYDAY
from ui.model import phrases
from ui.model.round import Round
from ui.model.stars import best_possible
from ui.platform import page
from ui.platform.nodes import change, hide, say, show
from ui.platform.phrase import Phrase
from ui.work.background import compute


async def draw(current: Round) -> None:
    """Name the vocabulary at once, and the score as soon as it has been proved."""
    settings = current.settings
    page.draw(show("#target", settings.is_hidden_deal), hide("#target-score"))
    if not settings.is_dealt:
        return
    rarest = LEVELS[settings.level - 1].rarest if settings.level else EVERYDAY
    page.draw(say("#target-words", Phrase(f"vocabulary.{rarest}")))
    await page.painted()
    best = await compute(lambda: best_possible(settings))
    said = Phrase("score.target", score=phrases.score(current.game, best))
    page.draw(change("#target-score", [said], hidden=False))
