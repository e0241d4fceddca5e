"""The form that sets an experiment up."""

from collections.abc import Iterable, Mapping

from ui import forms, library
from ui.browser import fill, find, find_all, focus, mark, say
from ui.lab.plan import ALL_GUESSERS, ALL_HOSTS, FIELDS, PLAYERS
from ui.nodes import Node, make
from ui.phrases import Phrase
from ui.settings import OWN

CHECKLISTS = {"guessers": ALL_GUESSERS, "hosts": ALL_HOSTS, "rivals": ALL_HOSTS}
EDITOR = "own"  # the last tab, which is no experiment


def build() -> None:
    fill(find("lab-cast-list"), *cast(ALL_GUESSERS, ALL_HOSTS))
    for name, choices in CHECKLISTS.items():
        fill(find(f"lab-{name}-choices"), *_boxes(name, choices))
    for name, choices in ("guesser", ALL_GUESSERS), ("player", PLAYERS):
        fill(
            find(f"lab-{name}"), *(make("option", Phrase(f"guesser.{c}"), value=c) for c in choices)
        )


def cast(guessers: Iterable[str], hosts: Iterable[str]) -> list[Node]:
    """The name of each built-in guesser and host, and a line on what it does."""
    keys = [(f"guesser.{name}", f"guesser.{name}.about") for name in guessers if name != OWN]
    keys += [(f"hostname.{name}", f"host.{name}.about") for name in hosts if name != OWN]
    return [make("div", make("dt", Phrase(dt)), make("dd", Phrase(dd))) for dt, dd in keys]


def _boxes(name: str, choices: Iterable[str]) -> list[Node]:
    group = "guesser" if name == "guessers" else "hostname"
    return [
        make("label", make("input", type="checkbox", name=name, value=c), Phrase(f"{group}.{c}"))
        for c in choices
    ]


def tab() -> str:
    return find_all("#lab [name=experiment]:checked")[0].value


def show_tab() -> None:
    chosen = tab()
    find("experiment").hidden, find("own").hidden = chosen == EDITOR, chosen != EDITOR
    if chosen != EDITOR:
        say(find("lab-question"), Phrase(f"lab.{chosen}.question"))
        say(find("lab-lead"), Phrase(f"lab.{chosen}.lead"))
        find("lab-cast").hidden = "words" not in FIELDS[chosen]
        for part in find_all("#lab-form [data-field]"):
            part.hidden = part.getAttribute("data-field") not in FIELDS[chosen]


def read() -> dict[str, str]:
    return dict.fromkeys(CHECKLISTS, "") | forms.read("lab")


def fill_in(texts: Mapping[str, str]) -> None:
    library.offer(texts["words"])
    forms.write("lab", texts)


def show_faults(faults: Mapping[str, Phrase]) -> None:
    for field in find_all("#lab-form input:not([type])"):
        mark(field, aria_invalid="true" if field.name in faults else None)
    sayings = {phrase.key: phrase for phrase in faults.values()}
    fill(find("lab-error"), *(make("p", phrase) for phrase in sayings.values()))
    if faults:
        focus(f"lab-{next(iter(faults))}")
