"""Find the letters that stand alone in a game's output, and the lists of letters.

>>> text = "guess a letter: e\\nused: e\\nguess a letter: o\\nused: e, o"
>>> [[(each.letter, each.kind) for each in place] for place in mentions_in(text, "aeo")]
[[('e', 'typed'), ('o', 'typed')], [('e', 'listed'), ('o', 'listed')]]
"""

import re
from collections import defaultdict
from itertools import pairwise
from typing import Literal, NamedTuple

from marker.screen import LETTER
from marker.transcript.places import (
    CLAUSE_END,
    HIDDEN,
    WORD,
    line_after,
    line_before,
    shape,
    words_before,
)

SEPARATOR = r"""[ \t,'"、|;_*\-\[\]]{1,12}"""  # between the letters of a list
SHORTEST_UNUSED = 6  # letters: a shorter list that shrinks is a coincidence

Kind = Literal[
    "listed",  # it has just joined a list of used letters, or left a list of unused ones
    "typed",  # it stands where typing would: after a prompt, or at the start of a line
    "named",  # it is in a sentence
]


class Mention(NamedTuple):
    """A letter that may have been a guess."""

    at: int
    letter: str
    kind: Kind


Place = list[Mention]  # those that have the same words round them


def mentions_in(text: str, alphabet: str) -> list[Place]:
    """The mentions at each place. One letter in the same sentence or drawing each time is none."""
    letter = f"[{re.escape(alphabet)}]"
    lone = rf"(?<!{LETTER})(?<!{LETTER}['’(])(?<![/\\\d])(?<!/ |.-){letter}(?!{LETTER}| ?/|-.\))"
    group = rf"{lone}(?:{SEPARATOR}{lone})*|(?<!{LETTER}){letter}{{2,}}+(?! {LETTER})"
    places: dict[object, list[re.Match[str]]] = defaultdict(list)
    for found in re.finditer(group, text):
        places[_place(text, found)].append(found)
    mentions = [_list_changes(each, alphabet) or _lone(text, each) for each in places.values()]
    return [place for place in mentions if place]


def _place(text: str, group: re.Match[str]) -> tuple[object, ...]:
    """The words before some letters, and then a prompt's punctuation or else the next word."""
    before, after = line_before(text, group.start()), line_after(text, group.end())
    if not before.strip() and not after.strip():  # a line of its own, perhaps under a prompt
        return words_before(text, max(0, group.start() - len(before) - 1)), "\n"
    if not before.strip() and HIDDEN in after:
        return (HIDDEN,)  # the short form
    mark = re.findall(r"[:>?=|]", WORD.split(before)[-1])[-1:]
    return words_before(text, group.start()), *(mark or shape(CLAUSE_END.split(after)[0])[:1])


def _list_changes(groups: list[re.Match[str]], alphabet: str) -> list[Mention]:
    """The letter by which a list changes each time. There are none if the groups are no list."""
    sets = [set(group[0]) & set(alphabet) for group in groups]
    if len(sets[0]) >= SHORTEST_UNUSED:
        sets = [set(alphabet) - each for each in sets]
    steps = list(pairwise([set(), *sets]))
    if len(sets[-1]) < 2 or not all(old <= new and len(new - old) < 2 for old, new in steps):
        return []
    return [
        Mention(group.start(), letter, "listed")
        for group, (old, new) in zip(groups, steps, strict=True)
        for letter in new - old
    ]


def _lone(text: str, groups: list[re.Match[str]]) -> list[Mention]:
    """The letters at one place. Of a pair, as in "there is a t", the second is the one meant."""
    mentions = []
    groups = [group for group in groups if re.fullmatch(r"(?:.\W+)?.", group[0])]
    for group in groups:
        before, after = line_before(text, group.start()), line_after(text, group.end())
        is_prompted = re.search(r"(?:^\W*(?:\d+\W+)?|[:>?=]\s*)$", before) and "|" not in before
        words, board, _ = after.partition(HIDDEN)
        ends_input = not words.strip() or (board and not (shape(before) and shape(words)))
        is_typed = bool(is_prompted and ends_input)
        is_word = len(groups) == 1 and re.match(f"[ai][ '’]{LETTER}", group[0] + after)
        if is_typed or not is_word:
            mentions.append(
                Mention(group.end() - 1, group[0][-1], "typed" if is_typed else "named")
            )
    is_fixed = len(mentions) > 1 and len({each.letter for each in mentions}) == 1
    if is_fixed and (mentions[0].kind == "named" or _place(text, groups[0])[-1] == "\n"):
        return []
    return mentions
