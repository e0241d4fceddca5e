"""The form that sets an experiment up. The build makes its fields, from the Lab's tables."""

from collections.abc import Iterable, Iterator, Mapping

from ui.model.lab.fields import ALL_GUESSERS, ALL_HOSTS, DEFAULTS, PLAYER_FIELDS
from ui.model.lab.plan import Faults
from ui.model.players import GUESSERS, OPPONENTS
from ui.platform import events, page
from ui.platform.nodes import Change, Node, change, hide, make, say, show
from ui.platform.phrase import Phrase
from ui.storage.lab import SavedLab
from ui.widgets import forms
from ui.widgets.list_menus import ListMenus
from ui.work.experiments.table import EXPERIMENTS, read_plan

EDITOR = "own"  # the tab that is no experiment
TABS, FIELDS = "#lab-tabs", "#lab-form"


class LabForm:
    """The experiments share one set of fields, but each keeps its own values for them.

    The values are saved as one flat dict, with the chosen tab under "experiment" and each field
    under a key such as "wins.games". A bare key such as "games" is the value for every experiment.
    """

    def __init__(self, linked: dict[str, str], saved: SavedLab, lists: ListMenus) -> None:
        self._saved, self._lists = saved, lists
        stored = saved.form()
        self._texts = {key: stored.get(key.partition(".")[2] or key, linked[key]) for key in linked}
        self._texts |= {key: text for key, text in stored.items() if key in linked}
        if self._texts["experiment"] not in (*EXPERIMENTS, EDITOR):  # as an older release had
            self._texts["experiment"] = linked["experiment"]
        self._shown = ""  # the experiment whose values are in the fields
        for key, text in self._texts.items():
            if key.endswith(".words"):
                lists.offer(text)
        page.draw(change("#lab-cast-list", descriptions(ALL_GUESSERS, ALL_HOSTS)))
        forms.write(TABS, self._texts)
        events.on(FIELDS, "input", self._save)

    def follow_tab(self) -> None:
        """Show the tab that is chosen, with its own values in its fields."""
        chosen = tab()
        page.draw(*_tab_changes(chosen))
        if chosen in EXPERIMENTS and chosen != self._shown:
            texts = {name: self._texts[f"{chosen}.{name}"] for name in EXPERIMENTS[chosen].fields}
            if "words" in texts and texts["words"] not in self._lists.titles():  # it was removed
                texts["words"] = DEFAULTS["words"]
            forms.write(FIELDS, texts)
            show_faults({})
            self._shown = chosen
        if chosen != self._texts["experiment"]:
            self._save()

    def _save(self) -> None:
        typed, fields = read(), EXPERIMENTS[self._shown].fields if self._shown else ()
        self._texts |= {f"{self._shown}.{name}": typed[name] for name in fields}
        self._texts["experiment"] = tab()
        self._saved.keep_form(self._texts)


def linked_texts(given: Mapping[str, str]) -> dict[str, str]:
    """What a link puts in every experiment's fields, under the keys that `LabForm` uses.

    Its values go to the experiment that it names. Its word list goes to all of them, unless it
    names one that has a list.
    """
    named = read_plan(given)[0].experiment
    is_editor = given.get("experiment") == EDITOR
    owns_list = "experiment" in given and not is_editor and "words" in EXPERIMENTS[named].fields
    shared = {"words": given["words"]} if "words" in given and not owns_list else {}
    texts = {"experiment": given["experiment"] if is_editor else named}
    for experiment, declared in EXPERIMENTS.items():
        plan, _ = read_plan(
            {**(given if experiment == named else shared), "experiment": experiment}
        )
        texts |= {f"{experiment}.{name}": plan.texts[name] for name in declared.fields}
    return texts


def tab() -> str:
    """The name of the tab that is chosen."""
    return forms.read(TABS)["experiment"]


def read() -> dict[str, str]:
    """The text of every field. A checklist with nothing ticked has an empty one."""
    return dict.fromkeys(PLAYER_FIELDS, "") | forms.read(TABS) | forms.read(FIELDS)


def _tab_changes(chosen: str) -> Iterator[Change]:
    """The changes that show the editor, or the fields of one experiment."""
    yield show("#experiment", chosen in EXPERIMENTS)
    yield show("#own", chosen == EDITOR)
    if chosen == EDITOR:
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
