import json
import re

import pytest

from engine import GUESSERS, LISTS
from tools.project import ROOT
from ui.settings import CHOICES, OWN

LOCALES = {path.stem: json.loads(path.read_bytes()) for path in ROOT.glob("static/locales/*.json")}
ENGLISH = LOCALES["en"]


def slots(template):
    return set(re.findall(r"\{(\w+)[|}]", template))


@pytest.mark.parametrize("language", sorted(LOCALES.keys() - {"en"}))
def test_a_language_has_every_string_with_the_same_slots(language):
    table = LOCALES[language]
    assert table.keys() <= ENGLISH.keys()
    for key, english in ENGLISH.items():
        if not key.endswith(".one"):  # a singular is optional
            assert slots(table[key]) == slots(english), key
    untranslated = [key for key in table if table[key] == ENGLISH[key]]
    may_share = 0 if language == "zh" else len(table) / 20  # such as "OK" or "Date"
    assert len(untranslated) <= may_share, untranslated


def test_every_key_that_the_source_names_exists():
    groups = "|".join({key.partition(".")[0] for key in ENGLISH})
    sources = [ROOT / "index.html", *ROOT.glob("ui/**/*.py"), *ROOT.glob("static/[hj]*/*")]
    text = "".join(path.read_text("utf-8") for path in sources)
    named = set(re.findall(rf'"((?:{groups})\.[\w.]+)"', text))
    assert "setup.start" in named
    assert named - ENGLISH.keys() == set()


@pytest.mark.parametrize("name", ["host", "ties", "words", "guesser"])
def test_every_choice_has_a_name_and_a_description(name):
    for key in {**CHOICES, "guesser": GUESSERS, "words": LISTS}[name]:
        assert f"{name}.{key}" in ENGLISH
        assert f"{name}.{key}.about" in ENGLISH or name == "words" or key == OWN
        assert f"hostname.{key}" in ENGLISH or name != "host"
