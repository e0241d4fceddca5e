"""The facts that are needed to repeat a run: its settings, word list, release and browser."""

from datetime import date

from engine import LISTS
from ui.model import word_lists
from ui.model.formats import number, precise_percent, quote
from ui.model.lab.fields import PLAYER_FIELDS
from ui.model.lab.plan import Plan
from ui.model.link import short_query
from ui.model.settings import KINDS, RULES
from ui.platform import site
from ui.platform.phrase import Phrase
from ui.widgets.list_menus import ListMenus
from ui.work.experiments.runs import Circumstances, ExperimentRun
from ui.work.experiments.table import EXPERIMENTS

RunFacts = dict[Phrase, Phrase | str]  # each value, by its label


def current_circumstances(plan: Plan, lists: ListMenus) -> Circumstances:
    """The word list, link, release, browser and date of a run that starts now."""
    link = {"view": "lab", **plan.texts}
    now = Circumstances(version=site.release(), browser=site.user_agent(), date=str(date.today()))
    if name := link.get("words"):
        words, shareable = word_lists.named(name), word_lists.portable(link)
        link = shareable or link
        title = lists.titles().get(name)
        now = now._replace(
            list_title=title if isinstance(title, str) else "",
            list_hash=words.digest,
            list_size=len(words),
            is_shareable=bool(shareable),
        )
    return now._replace(link=short_query(link))


def settings_of(run: ExperimentRun, without: tuple[str, ...] = ()) -> RunFacts:
    """A run's settings, apart from some fields, with its list's hash and how far it got."""
    experiment, then = EXPERIMENTS[run.plan.experiment], run.circumstances
    facts: RunFacts = {
        experiment.label(name): _value_of(run, name)
        for name in experiment.fields
        if name not in without
    }
    if then.list_hash:
        size = number(then.list_size)
        facts[Phrase("fact.hash")] = Phrase("fact.hash.value", hash=then.list_hash, n=size)
    if run.report.progress < 1:
        share = precise_percent(run.report.progress)
        facts[Phrase("fact.partial")] = Phrase("fact.partial.value", share=share)
    return facts


def all_of(run: ExperimentRun) -> RunFacts:
    """A run's settings, and where and when it was made."""
    then = run.circumstances
    return settings_of(run) | {
        Phrase("fact.version"): then.version,
        Phrase("fact.browser"): then.browser,
        Phrase("fact.date"): then.date,
    }


def _value_of(run: ExperimentRun, name: str) -> Phrase | str:
    """A field's text for display. `games` is the number played, not the number asked for."""
    if name == "games":
        played = EXPERIMENTS[run.plan.experiment].estimates(run.report)
        counts = [each.games for each in played if each.varies] or [1]
        return "–".join(map(str, sorted({min(counts), max(counts)})))
    text = run.plan.texts[name]
    if field := PLAYER_FIELDS.get(name):
        return Phrase("fact.list", names=[field.title(one) for one in field.read(text) or ()])
    if name == "words":
        return (
            Phrase(f"words.{text}")
            if text in LISTS
            else run.circumstances.list_title or quote(text)
        )
    if name in RULES and KINDS[name].choices:
        return Phrase(f"{name}.{text}")
    return quote(text)
