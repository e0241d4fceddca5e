from hypothesis import given
from hypothesis import strategies as st

from engine.data import DATA
from engine.index import Index, reveal
from engine.words.familiarity import UNKNOWN, level
from tests.plain import families_of, word_lists


@given(word_lists("abcéж"), st.sampled_from("abcéжz"), st.data())
def test_the_bit_set_partition_equals_a_plain_one(words, letter, data):
    index = Index(sorted(words))
    subset = data.draw(st.integers(1, index.everything))
    blank = "-" * len(words[0])
    families = {
        reveal(blank, letter, spots): list(index.members(family))
        for spots, family in index.partition(subset, letter).items()
    }
    chosen = [word for i, word in enumerate(sorted(words)) if subset >> i & 1]
    assert families == families_of(chosen, letter)


def test_tiers_run_from_familiar_to_unknown():
    index = Index(["ally", "cool", "good", "ibex", "zzzz"])
    tiers = [index.members(tier) for tier in index.tiers.values()]
    assert tiers == [("good",), ("ally", "cool"), ("ibex",), ("zzzz",)]
    assert level("zzzz") == UNKNOWN


def test_every_word_has_the_level_in_the_table():
    for word, size in map(str.split, (DATA / "levels.tsv").read_text("utf-8").splitlines()):
        assert level(word) == int(size)
