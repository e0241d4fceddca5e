"""Read a word list, and tell what was made of it."""

from collections.abc import Iterator

from engine import BadWordList, WordList
from engine.data import DATA, NotHereYet
from engine.familiarity import decent, offensive
from engine.reader import Reading
from ui import parts
from ui.jobs import Report
from ui.phrases import quote

SAMPLE = 12  # words
MOST_COLUMNS = 30


def read_job(file_name: str, column: int | None, drop_offensive: bool) -> Iterator[Report]:
    if not (DATA / file_name).exists():
        raise NotHereYet(file_name)
    data = (DATA / file_name).read_bytes()
    if data.startswith(b"PK"):
        parts.add("xml")
    (DATA / file_name).unlink()
    try:
        reading = Reading(data, column)
        yield from ({"progress": progress} for progress in reading)
        words = reading.words
        rude = sum(word in offensive() for word in words)
        if rude and drop_offensive:
            words = WordList(word for word in words if word not in offensive())
    except BadWordList as error:
        yield {"refused": error.cause}
        return
    every = list(words)
    yield {
        "packed": words.packed().decode(),
        "words": len(every),
        "sample": list(map(decent, every[:: -(-len(every) // SAMPLE)])),
        "offensive": rude,
        "skipped": {
            reason: [
                count,
                [
                    quote(decent(text.lower()) if text.lower() in offensive() else text)
                    for text in reading.examples[reason]
                ],
            ]
            for reason, count in reading.skipped.items()
        },
        "columns": list(map(quote, reading.layout.columns[:MOST_COLUMNS])),
        "column": reading.column,
    }
