"""Notes, in which each word has lines of its own below it, and lists that only look like them."""

import pytest

from engine import read_vocabulary, read_words
from engine.reader import Choices, Reading
from tests.engine.reader.test_meanings import CHINESE, LONG, lines, pairs

GROUPS = {
    "Animals": [("cat", "猫"), ("dog", "狗"), ("fox", "狐狸")],
    "Fruit": [("apple", "苹果"), ("pear", "梨"), ("plum", "李子")],
    "Colours": [("red", "红"), ("blue", "蓝"), ("green", "绿")],
    "Weather": [("rain", "雨"), ("snow", "雪"), ("wind", "风")],
}


@pytest.mark.parametrize("meanings", [LONG, CHINESE], ids=lambda each: each[0])
@pytest.mark.parametrize("top", ["", "# Unit 3\n\n> Learn these by Friday.\n\n"])
@pytest.mark.parametrize(
    "form",
    [
        "## {w}\n\n{m}\n",
        '### {W} <a name="{w}"></a>\n    {m}',
        "## {w}\n*noun*\n/ˈwɜːd/\n> {m}",
        "## {w}\n### Example\nExample: It is number {n}.\n### Sense\n**意思**：{m}\n---",
        "## {n}. {w}\n- {m}",
        "* {W}.\n  * Def: {m}\n  * Usage: It is number {n}.",
        "- **{w}**: {m}\n  - Example: It is number {n}.\n  - Synonyms: one, two\n  - Level: B2",
        "- [ ] **{W}** – `{m}`  \n  Synonyms: one, two\n",
        "**{n}. {w}**\n1. **Sentence:** It is number {n}.\n2. **Definition:** {m}\n",
        "{W} (WURD) – adjective\n  {m}\n  a) It is number {n}.",
    ],
)
def test_a_word_with_notes_below_it(form, top, meanings):
    assert read_vocabulary(lines(form, meanings, top)) == pairs(meanings, form)


def test_every_sense_is_kept_and_an_example_is_not():
    text = lines("## {w}\n- n. {m}\n- v. 试\n- It is number {n}.", CHINESE)
    assert read_vocabulary(text) == pairs([f"n. {m} v. 试" for m in CHINESE])


def test_a_title_ends_the_notes_above_it():
    text = "- ally\n  - a friend\n- beta\n  - a test\n- cool\n  - not warm\n- deal\n# End\nThanks."
    reading = Reading(text, choices=Choices(separator="outline")).finished()
    assert reading.meanings["deal"] == ""
    assert [line.term for line in reading.lines if line.reason] == ["# End", "Thanks."]


def test_the_preview_asks_and_can_read_every_line_instead():
    text = "- run\n  - to go fast\n- swim\n  - to go in water\n- sing\n  - to make music"
    guessed = Reading(text).finished()
    assert list(guessed.meanings) == ["run", "swim", "sing"] and "separator" in guessed.doubts
    assert len(Reading(text, choices=Choices(separator="gloss")).finished().meanings) == 6


@pytest.mark.parametrize(
    "form",
    ["{w}", "- {w}", "  - **{w}**: {m}", "{n}. {w}", "{m} {w}", "{n},{w},{m}", "{w}\nn. {m}"],
)
def test_the_titles_of_groups_are_not_the_words(form):
    text = ""
    for title, entries in GROUPS.items():
        rows = (form.format(n=n, w=w, m=m) for n, (w, m) in enumerate(entries, 1))
        text += "\n".join([f"## {title}", *rows, ""])
    assert set(read_words(text)) == {w for entries in GROUPS.values() for w, _ in entries}


@pytest.mark.parametrize("between", [" ", ", "])
def test_nor_are_titles_above_rows_of_words(between):
    rows = {title: between.join(w for w, _ in entries) for title, entries in GROUPS.items()}
    assert len(read_words("\n".join(f"## {title}\n{row}" for title, row in rows.items()))) == 12


def test_bullets_in_a_quoted_cell_are_not_notes():
    text = lines('{w},"{m}\n- informal"', LONG)
    assert read_vocabulary(text) == pairs([f"{m} - informal" for m in LONG])


def test_a_slash_before_a_chinese_gloss_cuts_no_word():
    assert list(read_words("ally（盟友）\nI/O（输入/输出）\nbeta（测试版）")) == ["ally", "beta"]
