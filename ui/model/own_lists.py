"""A user's own word list, packed into one string for storage. See docs/storage.md.

>>> packed = pack({"ice cream": "冰淇淋", "Ally": "盟友"}, joins_accents=False)
>>> list(words_in(packed.encode())), entries_in(packed)[1], meaning_in(packed, "ally")
(['ally'], Entry(term='Ally', meaning='盟友'), '盟友')
"""

import re
from collections.abc import Collection, Container, Iterable, Mapping

from engine import BadWordList, Entry, WordList
from engine.words.alphabets import is_word, lowercase
from engine.words.entries import is_term, main_form, words_in_terms
from engine.words.word_list import PACKED, short_hash

FIRST_LINE = "# evil-hangman vocabulary, version 2\n"
FIRST_LINES = (FIRST_LINE, FIRST_LINE.replace("2", "1"))  # version 1 has no capitals or dots
GAP = "\n\n"  # between the single words, which games use, and all the entries


def pack(meanings: Mapping[str, str], joins_accents: bool) -> str:
    """Serialize terms and their meanings, in order."""
    lines = map(line_of, meanings.items()) if any(meanings.values()) else meanings
    try:
        words = WordList.from_normalized(
            list(meanings) if _are_plain(meanings) else words_in_terms(meanings)
        )
    except BadWordList:  # they are all phrases, which only a lesson can play
        packed_words = "joins accents" if joins_accents else "no words"
    else:
        packed_words = (words.joining_accents() if joins_accents else words).packed().decode()
    return FIRST_LINE + packed_words + GAP + "\n".join(lines)


def count_phrases(terms: Collection[str]) -> int:
    """How many of some terms give a game no word, so that only a lesson can play them."""
    if _are_plain(terms):
        return 0
    return sum(not term.isalpha() and not is_word(main_form(term)) for term in terms)


def digest(packed: bytes) -> str:
    """A hash of all but the header line, or "" if the header is not recognized."""
    is_ours = packed.startswith((PACKED, *map(str.encode, FIRST_LINES)))
    return short_hash(packed.partition(b"\n")[2]) if is_ours else ""


def words_in(packed: bytes) -> WordList:
    """The single words, in lowercase. Raises `BadWordList` if there are none."""
    start = 0 if packed.startswith(PACKED) else len(FIRST_LINE)
    end = packed.find(GAP.encode())
    words = packed[start : end if end >= 0 else None]
    if not words.startswith(PACKED):
        raise BadWordList("the list has only phrases; add some single words")
    return WordList.unpacked(words)


def text_in(packed: str) -> str:
    """A packed list's entries, one per line: the term, then a tab and any meaning."""
    has_entries = packed.startswith(FIRST_LINES)  # an earlier release kept only the words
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


def line_of(entry: tuple[str, str]) -> str:
    """The reverse of `entry_of`."""
    return "\t".join(entry) if entry[1] else entry[0]


def meaning_in(packed: str, word: str) -> str:
    """The meaning of a game's word, whatever capitals the list gives it, or ""."""
    if "\t" not in packed:
        return ""
    lines = re.findall(rf"(?i)\n({re.escape(word)}(?:[ (/][^\t\n]*)?\t.*)", packed)
    return meanings_by_word(map(entry_of, lines), {word}).get(word, "")


def meanings_by_word(entries: Iterable[Entry], words: Container[str]) -> dict[str, str]:
    """The meanings of some words of a game. A word that stands for several entries names each.

    >>> meanings_by_word([Entry("China", "中国"), Entry("china", "瓷器")], {"china"})
    {'china': 'China: 中国 / china: 瓷器'}
    """
    found: dict[str, list[Entry]] = {}
    for entry in entries:
        forms = (lowercase(main_form(entry.term), is_turkish) for is_turkish in (True, False))
        if entry.meaning and (word := next((form for form in forms if form in words), "")):
            found.setdefault(word, []).append(entry)
    return {
        word: " / ".join(map(": ".join, same)) if same[1:] else same[0].meaning
        for word, same in found.items()
    }


def joins_accents(packed: str) -> bool:
    """Whether `e` reveals `é` in this list."""
    start = len(FIRST_LINE) if packed.startswith(FIRST_LINES) else 0
    facts = packed[start : packed.find("\n", start)]
    return facts == "joins accents" or '"joins_accents": true' in facts


def is_valid(packed: str) -> bool:
    """Whether a packed list is valid: packing its entries again gives the same string."""
    if packed.startswith(FIRST_LINES):
        meanings, start = dict(entries_in(packed)), len(FIRST_LINE)
        are_terms = all(map(is_term, meanings))
        return are_terms and pack(meanings, joins_accents(packed))[start:] == packed[start:]
    return WordList(lines_in(packed)).packed().decode() == packed


def spliced(lines: list[str], places: list[int], new_lines: list[str]) -> list[str]:
    """Replace the lines at the indexes `places` with `new_lines`, which may be more or fewer.

    >>> spliced(["a", "b", "c", "d"], [0, 2], ["A", "C", "E"])
    ['A', 'b', 'C', 'E', 'd']
    """
    groups = {place: new_lines[i : i + 1] for i, place in enumerate(places)}
    groups[places[-1]] += new_lines[len(places) :]
    return [new for place, line in enumerate(lines) for new in groups.get(place, [line])]


def _are_plain(terms: Iterable[str]) -> bool:
    """Whether some terms use only a to z, as a huge list does. Then they are a game's words."""
    letters = "".join(terms).encode()
    return letters.isalpha() and letters.islower()
