"""A user's own word list, packed into one string for storage. See docs/storage.md.

>>> packed = pack({"ice cream": "冰淇淋", "ally": "盟友"}, joins_accents=False)
>>> list(words_in(packed.encode())), entries_in(packed)[0]
(['ally'], Entry(term='ice cream', meaning='冰淇淋'))
"""

import csv
from collections.abc import Mapping
from io import StringIO

from engine import BadWordList, Entry, WordList
from engine.words.alphabets import normal_form, words_among
from engine.words.entries import is_term
from engine.words.word_list import PACKED, short_hash

FIRST_LINE = "# evil-hangman vocabulary, version 1\n"
GAP = "\n\n"  # between the single words, which games use, and all the entries


def pack(meanings: Mapping[str, str], joins_accents: bool) -> str:
    """Serialize terms and their meanings, in order."""
    lines = [f"{term}\t{meaning}" if meaning else term for term, meaning in meanings.items()]
    try:
        words = WordList.from_normalized(words_among(meanings))
    except BadWordList:  # they are all phrases, which only a lesson can play
        packed_words = "joins accents" if joins_accents else "no words"
    else:
        packed_words = (words.joining_accents() if joins_accents else words).packed().decode()
    return FIRST_LINE + packed_words + GAP + "\n".join(lines)


def digest(packed: bytes) -> str:
    """A hash of all but the header line, or "" if the header is not recognized."""
    is_ours = packed.startswith((PACKED, FIRST_LINE.encode()))
    return short_hash(packed.partition(b"\n")[2]) if is_ours else ""


def words_in(packed: bytes) -> WordList:
    """The single words. Raises `BadWordList` if there are none."""
    words = packed.removeprefix(FIRST_LINE.encode()).partition(GAP.encode())[0]
    if not words.startswith(PACKED):
        raise BadWordList("the list has only phrases; add some single words")
    return WordList.unpacked(words)


def text_in(packed: str) -> str:
    """A packed list's entries, one per line: the term, then a tab and any meaning."""
    has_entries = packed.startswith(FIRST_LINE)  # an earlier release kept only the words
    return packed.partition(GAP if has_entries else "\n")[2]


def lines_in(packed: str) -> list[str]:
    """A packed list's entries, each as a string: the term, then a tab and any meaning."""
    return text_in(packed).split("\n")


def entries_in(packed: str) -> list[Entry]:
    """The words and phrases, in order."""
    return list(map(entry_of, lines_in(packed)))


def entry_of(line: str) -> Entry:
    """Parse a line that holds a term, then a tab and any meaning."""
    term, _, meaning = line.partition("\t")
    return Entry(term, meaning)


def meaning_in(packed: str, term: str) -> str:
    """The meaning of one term, or ""."""
    _, found, rest = packed.partition(f"\n{term}\t")
    return rest.partition("\n")[0] if found else ""


def joins_accents(packed: str) -> bool:
    """Whether `e` reveals `é` in this list."""
    facts = packed.removeprefix(FIRST_LINE).partition("\n")[0]
    return facts == "joins accents" or '"joins_accents": true' in facts


def is_valid(packed: str) -> bool:
    """Whether a packed list is valid: packing its entries again gives the same string."""
    if packed.startswith(FIRST_LINE):
        meanings = dict(entries_in(packed))
        are_terms = all(is_term(term) and term == normal_form(term) for term in meanings)
        return are_terms and pack(meanings, joins_accents(packed)) == packed
    return WordList(lines_in(packed)).packed().decode() == packed


def as_tsv(lines: list[str]) -> bytes:
    """Entry lines as a TSV file, which `engine.reader` parses back unchanged."""
    text = StringIO()
    csv.writer(text, delimiter="\t").writerows(line.split("\t") for line in lines)
    return text.getvalue().encode()


def spliced(lines: list[str], places: list[int], new_lines: list[str]) -> list[str]:
    """Replace the lines at the indexes `places` with `new_lines`, which may be more or fewer.

    >>> spliced(["a", "b", "c", "d"], [0, 2], ["A", "C", "E"])
    ['A', 'b', 'C', 'E', 'd']
    """
    groups = {place: new_lines[i : i + 1] for i, place in enumerate(places)}
    groups[places[-1]] += new_lines[len(places) :]
    return [new for place, line in enumerate(lines) for new in groups.get(place, [line])]
