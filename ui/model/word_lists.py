"""Every way to name a word list, as a link's `words` does. docs/lists.md describes them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote, unquote

from engine import LISTS, BadSetting, WordList, built_in
from engine.data import DATA, NotHereYet
from engine.reader.cells import DELIMITERS, has_cjk, split_gloss, terms_in
from engine.reader.lines import fault_of
from engine.reader.table import share
from engine.words.entries import words_in_terms
from ui.model import own_lists, packing

INLINE = "list:"  # and then the words themselves
JOINED = "joined:"  # the same, where e reveals é too
STORED = "my-"  # and then the list's digest
PATH = r'(?![/\\]{2})[^<>:"\\#\x00-\x1f]{1,300}\.[A-Za-z]{1,5}'  # of a file on the same site
MOST_IN_A_LINK, MOST_IN_A_FILE = 3000, 30_000  # words
FOLDER = "lists/"  # in data/, where a list is kept while the page is open


def named(name: str) -> WordList:
    """The list of this name. Raises `NotHereYet`, or a `BadInput` if there is no such list."""
    if name in LISTS:
        return built_in(name)
    if is_inline(name):
        return _inline(name)
    _check_file(name)
    return _unpacked(name)


def packed(name: str) -> str:
    """The stored text of a list on this device or this site. Raises as `named` does."""
    _check_file(name)
    return _path_of(name).read_text("utf-8")


def is_own(name: str) -> bool:
    """Whether a list came from a file or from pasted text, and so may have meanings."""
    return name not in LISTS and not is_inline(name)


def is_inline(name: str) -> bool:
    """Whether a name holds the words themselves."""
    return name.startswith((INLINE, JOINED))


def lost_phrases(name: str) -> list[str]:
    """The phrases in a link's own list, which a game of single words leaves out."""
    terms = _terms_of(name) if is_inline(name) else []
    return [term for term in terms if not words_in_terms([term])]


def _terms_of(name: str) -> list[str]:
    """The terms in an inline list. Nothing is guessed, so that a link always means the same."""
    text = name.partition(":")[2]
    items = re.split(rf"[{DELIMITERS}\n]|(?<=\w{{4}})/(?=\w{{4}})", text)
    terms = [terms_in(split_gloss(item)[0])[0] for item in (items if items[1:] else text.split())]
    allows_cjk = share(map(has_cjk, terms)) > 0.8
    return [term for term in terms if not fault_of(term, allows_cjk)]


def _check_file(name: str) -> None:
    if not is_stored(name) and not re.fullmatch(PATH, name):
        raise BadSetting(f"{name!r} does not name a word list")
    if not _path_of(name).exists():
        raise NotHereYet(file_name_of(name))
    if not _path_of(name).stat().st_size:  # an empty file is left by a fetch that failed
        raise BadSetting(f"the list {name!r} could not be had")


def stored_name(packed: str) -> str:
    """The name that a list has once it is stored on this device."""
    return STORED + own_lists.digest(packed.encode())


def is_stored(name: str) -> bool:
    """Whether a name is of the kind that `stored_name` gives."""
    return bool(re.fullmatch(STORED + "[0-9a-f]{12}", name))


def is_whole(name: str, packed: bytes) -> bool:
    """Whether a stored list still has the words that it is named after."""
    return name == STORED + own_lists.digest(packed)


def portable(link: Mapping[str, str], for_a_file: bool = False) -> dict[str, str] | None:
    """A link's parameters with its list and meanings inside them, or None if they are too long."""
    name = link.get("words", "")
    if not (is_stored(name) or (for_a_file and name and is_own(name))):
        return dict(link)
    words = named(name)
    if len(words) > (MOST_IN_A_FILE if for_a_file else MOST_IN_A_LINK):
        return None
    travelling = {"words": (JOINED if words.joins_accents else INLINE) + ",".join(words)}
    if meanings := _meanings_for(link, words):
        travelling["meanings"] = meanings
    return {**link, **travelling} if packing.fits(travelling) else None


def _meanings_for(link: Mapping[str, str], words: WordList) -> str:
    """A line for each word with a meaning that a link's games may end on."""
    if link.get("view") == "lab":
        return ""
    length = link.get("length") if "lesson" in link or "lock" in link else None
    wanted = {word for word in words if length in (None, str(len(word)))}
    meanings = own_lists.meanings_by_word(own_lists.entries_in(packed(link["words"])), wanted)
    return "\n".join(map(own_lists.line_of, meanings.items()))


def file_name_of(name: str) -> str:
    """The name of a list's file in data/."""
    return FOLDER + quote(name, safe="")


def name_of(file_name: str) -> str:
    """The reverse of `file_name_of`."""
    return unquote(file_name.removeprefix(FOLDER))


def _path_of(name: str) -> Path:
    return DATA / file_name_of(name)


@lru_cache(maxsize=4)
def _inline(name: str) -> WordList:
    words = WordList.from_normalized(words_in_terms(_terms_of(name)))
    return words.joining_accents() if name.startswith(JOINED) else words


@lru_cache(maxsize=3)
def _unpacked(name: str) -> WordList:
    return own_lists.words_in(_path_of(name).read_bytes())
