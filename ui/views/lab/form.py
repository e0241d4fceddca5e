"""The form that sets an experiment up. The build makes its fields, from the Lab's tables."""

from collections.abc import Iterable, Iterator, Mapping

from ui.model.lab.fields import ALL_GUESSERS, ALL_HOSTS, PLAYER_FIELDS
from ui.model.lab.plan import Faults
from ui.model.players import GUESSERS, OPPONENTS
from ui.platform import page
from ui.platform.nodes import Change, Node, change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.widgets import forms
from ui.work.experiments.table import EXPERIMENTS

EDITOR, ASSIGNMENT = OTHER_TABS = "own", "assignment"  # those that are no experiment
FORM = ":is(#lab-tabs, #lab-form)"


def tab() -> str:
    """The name of the tab that is chosen."""
    return forms.read("#lab-tabs")["experiment"]


def read() -> dict[str, str]:
    """The text of every field. A checklist with nothing ticked has an empty one."""
    return dict.fromkeys(PLAYER_FIELDS, "") | forms.read(FORM)


def fill_in(texts: Mapping[str, str]) -> None:
    """Show some texts in the fields."""
    page.draw(change("#lab-cast-list", descriptions(ALL_GUESSERS, ALL_HOSTS)))
    forms.write(FORM, texts)


def for_tab(chosen: str) -> Iterator[Change]:
    """The changes that show the editor, or the fields of one experiment."""
    yield show("#experiment", chosen in EXPERIMENTS)
    yield show("#own", chosen == EDITOR)
    yield show("#assignment", chosen == ASSIGNMENT)
    if chosen in OTHER_TABS:
        return
    fields = EXPERIMENTS[chosen].fields
    yield say("#lab-question", Phrase(f"lab.{chosen}.question"))
    yield say("#lab-lead", Phrase(f"lab.{chosen}.lead"))
    yield say("[for=lab-games]", EXPERIMENTS[chosen].label("games"))
    yield show("#lab-cast", any(name in PLAYER_FIELDS for name in fields))
    yield hide("#lab-form [data-field]")
    for name in fields:
        yield show(f"#lab-form [data-field={name}]")


def show_faults(faults: Faults) -> None:
    """Mark the fields that are wrong, say why, and go to the first of them."""
    page.draw(
        change("#lab-form input", aria_invalid=None),
        *(change(f"input#lab-{name}", aria_invalid="true") for name in faults),
        forms.paragraphs("#lab-error", dict.fromkeys(faults.values())),  # each sentence once
    )
    if faults:
        page.focus(f"#lab-{next(iter(faults))}")


def descriptions(guessers: Iterable[str], hosts: Iterable[str]) -> list[Node]:
    """The name of each built-in player among these, and a line on what it does."""
    pairs = [
        (Phrase(f"guesser.{name}"), Phrase(f"guesser.{name}.about"))
        for name in guessers
        if not GUESSERS[name].runs_code
    ]
    pairs += [
        (Phrase(f"host.{name}"), Phrase(f"host.{name}.about"))
        for name in hosts
        if not OPPONENTS[name].runs_code
    ]
    return [make("div", make("dt", title), make("dd", about)) for title, about in pairs]
