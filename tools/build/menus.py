"""HTML generated from the page's tables: buttons, menus and form fields."""

from collections.abc import Collection, Iterable

from engine import HOSTS, LEVELS, LISTS
from ui.model.lab.fields import NUMBER_FIELDS, PLAYER_FIELDS, PlayersField
from ui.model.lesson.builder import STARTS, VOICES
from ui.model.players import GUESSERS, OPPONENTS
from ui.model.settings import DEFAULTS, KINDS, RULES
from ui.model.views import SCREENS
from ui.work.experiments.table import EXPERIMENTS

# The forms that have fields for the rules: the prefix of their ids, and where each shows an error.
ERROR_LINES = {
    "": "setup-error",
    "watch-": "watch-status",
    "lab-": "lab-error",
    "lesson-": "lesson-error",
}


def slots() -> dict[str, str]:
    """The HTML for each template slot that does not depend on where it is used."""
    own_hosts = [name for name, opponent in OPPONENTS.items() if opponent.runs_code]
    own_guessers = [name for name, guesser in GUESSERS.items() if guesser.runs_code]
    first_views = STARTS["assignment"]["views"].split(",")
    return {
        **{f"default {name}": text for name, text in DEFAULTS.items()},
        "options words": _options("words", LISTS, DEFAULTS["words"]),
        "options host": _options("host", _without(OPPONENTS, own_hosts), DEFAULTS["host"]),
        "options known host": _options("host", HOSTS, DEFAULTS["host"]),
        "options guesser": _options("guesser", GUESSERS, "perfect", hidden=own_guessers),
        "level buttons": "".join(
            f'<button type="button" value="{level}" disabled>{level}</button>'
            for level in range(1, len(LEVELS) + 1)
        ),
        "options first level": _levels(selected=1),
        "options last level": _levels(selected=4),
        "options voice": "".join(
            f'<option value="{code}" lang="{code}">{name}</option>' for code, name in VOICES.items()
        ),
        "view buttons": "".join(
            f'<button type="button" value="{name}" data-text="view.{name}"></button>'
            for name in SCREENS
        ),
        "view checkboxes": "".join(
            _box("checkbox", "views", name, f"view.{name}", is_checked=name in first_views)
            for name in SCREENS
        ),
        "experiment tabs": "".join(
            _box("radio", "experiment", name, f"lab.{name}") for name in EXPERIMENTS
        ),
        "lab players": "".join(_players_field(*entry) for entry in PLAYER_FIELDS.items()),
        "lab numbers": "".join(
            _field("lab-", name, _input("lab-", name, field.default, field.keyboard))
            for name, field in NUMBER_FIELDS.items()
        ),
    }


def rule_fields(prefix: str, markup: str) -> str:
    """A form field for each rule that `markup` lacks. Their ids begin with `prefix`."""
    fields = []
    for name in RULES:
        if f'id="{prefix}{name}"' in markup:
            continue
        kind, default = KINDS[name], DEFAULTS[name]
        if not kind.choices:
            control = _input(prefix, name, default, "numeric")
        elif kind.is_explained and not prefix:  # only the set-up has room to explain
            control = _menu(prefix, name, _options(name, kind.choices, default), f"{name}-about")
            control += f'<p id="{name}-about" class="soft small"></p>'
        else:
            control = _menu(prefix, name, _options(name, kind.choices, default))
        fields.append(_field(prefix, name, control))
    return "".join(fields)


def _players_field(name: str, field: PlayersField) -> str:
    """One of the Lab's menus or checklists of players."""
    if not field.is_checklist:
        return _field("lab-", name, _menu("lab-", name, _options(field.group, field.choices, "")))
    boxes = "".join(_box("checkbox", name, one, field.title(one).key) for one in field.choices)
    return (
        f'<fieldset id="lab-{name}" data-field="{name}" tabindex="-1">'
        f'<legend data-text="field.{name}"></legend><div class="checks">{boxes}</div></fieldset>'
    )


def _field(prefix: str, name: str, control: str) -> str:
    label = f'<label for="{prefix}{name}" data-text="field.{name}"></label>'
    return f'<div data-field="{name}">{label}{control}</div>'


def _input(prefix: str, name: str, default: str, keyboard: str) -> str:
    return (
        f'<input id="{prefix}{name}" name="{name}" value="{default}" inputmode="{keyboard}"'
        f' aria-describedby="{ERROR_LINES[prefix]}">'
    )


def _menu(prefix: str, name: str, options: str, described_by: str = "") -> str:
    description = f' aria-describedby="{described_by}"' if described_by else ""
    return f'<select id="{prefix}{name}" name="{name}"{description}>{options}</select>'


def _options(group: str, names: Iterable[str], default: str, hidden: Collection[str] = ()) -> str:
    """An <option> for each name, which shows the phrase <group>.<name>."""
    options = []
    for name in names:
        flags = " selected" if name == default else " hidden disabled" if name in hidden else ""
        options.append(f'<option value="{name}" data-text="{group}.{name}"{flags}></option>')
    return "".join(options)


def _levels(selected: int) -> str:
    levels = range(1, len(LEVELS) + 1)
    return "".join(
        f"<option{' selected' * (level == selected)}>{level}</option>" for level in levels
    )


def _box(kind: str, name: str, value: str, key: str, is_checked: bool = False) -> str:
    """A checkbox or a radio button, with its label."""
    checked = " checked" if is_checked else ""
    box = f'<input type="{kind}" name="{name}" value="{value}" autocomplete="off"{checked}>'
    return f'<label>{box}<span data-text="{key}"></span></label>'


def _without(names: Iterable[str], left_out: Collection[str]) -> list[str]:
    return [name for name in names if name not in left_out]
