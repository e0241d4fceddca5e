"""For each kind of record that has changed, a function that fills in what an old one lacks."""

import json
from typing import Any

from engine.deals.daily import FIRST_DEAL
from engine.words.word_list import short_hash
from ui.model.link import parameters

Record = dict[str, Any]


def game(record: Record) -> Record:
    """A game of version 1 to 4."""
    if record["version"] == 1:
        record = record | {"aided": False, "undone": "", "call": "", "result": ""}
    if record["version"] <= 2:
        name = record["result"]  # which it got only when it ended
        record = record | {
            "name": name or short_hash(json.dumps(record).encode()),
            "is_counted": bool(name),
            "began": record["settings"].get("daily", ""),
            "played_on": False,
        }
    if record["settings"].get("daily", "") >= str(FIRST_DEAL):  # every day had a small puzzle
        record = record | {"settings": record["settings"] | {"small": "1"}}
    has_gone_on = record["played_on"] or record["undone"]
    is_over = record["is_counted"] and not has_gone_on
    return record | {"saved": 0, "is_over": is_over, "has_progress": True}


def result(record: Record) -> Record:
    """A result of version 1 or 2. Its stars take a search, so `Results` works them out later."""
    link = parameters(record["link"])
    if link.get("daily", "") >= str(FIRST_DEAL):
        record = record | {"link": record["link"] + "&small=1"}
    # In version 1 a win's score follows from `used`, except in a puzzle, which has an opening.
    score = None
    if record["won"] and "daily" not in link:
        score = record["used"] - 1 if link.get("cost") == "miss" else record["used"]
    return {"score": score, "stars": None} | record


def word_list(record: Record) -> Record:
    """Version 1 had no phrases. Before version 3, a list's id was the name of its text."""
    return {"phrases": 0, "text": ""} | record


def progress(record: Record) -> Record:
    """A student is asked for their name only at the end of a lesson."""
    return record | {"is_finished": bool(record["name"]), "saved": 0}


def assignment(record: Record) -> Record:
    """The marks of versions 1 and 2 are an earlier marker's, so they need checking again."""
    return record | {"is_checked": False}


def builder(record: Record) -> Record:
    """Version 1 was the builder's only form. Before version 3, pasted words lost their capitals.

    So a lesson that was given out takes its entries from its link, and stays the same lesson.
    """
    if record["version"] == 1:
        return record | {"given": {}, "saved": 0}
    entries = parameters(record["given"].get("link", "")).get("entries", "")
    if entries and not record["texts"].get("source"):
        return record | {"texts": record["texts"] | {"entries": entries}}
    return record


def scheme(record: Record) -> Record:
    """Before version 3, a teacher had no columns of their own."""
    return record | {"columns": []}


def paper(record: Record) -> Record:
    """The marks of version 1 were made under the device's scheme, which `Register` fills in."""
    return {"rules": []} | record
