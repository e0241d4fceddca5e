"""The word lists that ship with the game."""

from functools import cache

from ..data import data_file
from ..errors import one_of
from .word_list import PACKED, WordList

# The nine words are the assignment's worked example.
FILES = {"full": "dictionary.txt", "common": "common.txt", "nine": "nine.txt"}
LISTS = {name: data_file(file).read_bytes for name, file in FILES.items()}


@cache
def built_in(name: str) -> WordList:
    """The word list with this name in `LISTS`. It is read only once. Raises `BadSetting`."""
    data = LISTS[one_of(LISTS, name, "word list")]()
    # In the built site the lists are packed, which spares the page most of the reading.
    return WordList.unpacked(data) if data.startswith(PACKED) else WordList(data.decode().split())
