"""English words that phrases have but word lists lack: "a", "I", and those with an apostrophe."""

from ..index import BLANK, masked
from ..words.familiarity import WEIGHTS, level
from ..words.word_list import WordList

APOSTROPHE = "'"
COMMON_FORMS = """
a i i'm i'd i'll i've it's it'll he's he'd he'll she's she'd she'll we're we'd we'll we've
you're you'd you'll you've they're they'd they'll they've that's there's here's what's who's
where's how's let's can't won't don't didn't doesn't isn't aren't wasn't weren't hasn't haven't
hadn't couldn't shouldn't wouldn't mustn't ain't could've should've would've o'clock ma'am
""".split()  # noqa: SIM905
COMMON_FORM_WEIGHT = 10 * max(WEIGHTS.values())  # "it's" is far likelier than any possessive


def unlisted_words(words: WordList, pattern: str, guessed: tuple[str, ...]) -> dict[str, int]:
    """The contractions, possessives and one-letter words that fit a pattern, with their weights.

    >>> list(unlisted_words(WordList(["cat", "cats", "dog"]), "c--'-", ("c",)))
    ["cat's", "can't"]
    """
    if APOSTROPHE not in pattern and (pattern not in (BLANK, "a", "i") or 1 in words.lengths):
        return {}
    stem, _, ending = pattern.partition(APOSTROPHE)
    found = {}
    if len(stem) in words.lengths and len(ending) <= 1:
        for word in words.index(len(stem)).words:
            if word.endswith("s") != bool(ending):  # cat's and cats', but not cats's or cat'
                found[f"{word}'s" if ending else f"{word}'"] = WEIGHTS[level(word)]
    found |= dict.fromkeys(COMMON_FORMS, COMMON_FORM_WEIGHT)
    allowed = {*words.alphabet, APOSTROPHE}
    return {
        word: weight
        for word, weight in found.items()
        if masked(word, (*guessed, APOSTROPHE)) == pattern and allowed.issuperset(word)
    }
