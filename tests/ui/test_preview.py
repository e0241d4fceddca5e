import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Entry
from engine.reader import Line, Reading, meanings_of
from tests.awaiting import run
from tests.engine.reader.files import FILES, workbook
from tests.ui.test_jobs import reports_from_a_worker
from ui.model import list_export, own_lists
from ui.model.link import short_query
from ui.model.preview import lines as lines_module
from ui.model.preview.guess import after_menu
from ui.model.preview.lines import Lines, rows_and_marks
from ui.model.preview.state import NO_ANSWERS, Preview
from ui.storage.kinds import BUILDER
from ui.views.lists.contents import entry_typed
from ui.views.teach import word_set
from ui.widgets.list_preview.rows import censored_term
from ui.widgets.list_preview.window import filtered, searched
from ui.work import list_reading
from ui.work.jobs import JobFailed

WRAPPED = "river\ta stream\nof water\nbridge\ta way across\nR2D2\ta robot\nlake\tstill water"


def found_in(data, choices=NO_ANSWERS.choices):
    """What a worker finds, through the messages that it would send."""

    async def as_a_worker(job, listen):
        for report in reports_from_a_worker(job):
            listen(report)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(list_reading, "run_here", as_a_worker)
        patch.setattr(list_reading, "run_job", as_a_worker)
        return run(list_reading.read_list(data, lambda _: None, choices))


def read(data, answers=NO_ANSWERS):
    found = found_in(data, answers.choices)
    return Preview(Lines(found.rows, found.marks), found.guess, answers)


def stored(preview):
    found = run(list_reading.pack_list(preview, joins_accents=False))
    return found.refusal or own_lists.entries_in(found.packed)


def form(typed, answers=NO_ANSWERS, entries=""):
    return {"source": "", "typed": typed, "corrections": json.dumps(answers), "entries": entries}


cells = st.text("ab中 ", max_size=3).map(str.strip)
some_lines = st.lists(
    st.builds(Line, cells, cells, cells, st.sampled_from(["", "x"]), st.booleans())
)


@given(some_lines, st.integers(1, 20))
def test_lines_come_back_whole_however_they_fall_into_blocks(given_lines, block_length):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lines_module, "BLOCK_LENGTH", block_length)
        lines = Lines(*rows_and_marks(given_lines))
    assert [lines[place] for place in range(len(lines))] == given_lines
    assert list(lines.search("A")) == [
        i for i, x in enumerate(given_lines) if "a" in "".join(x[:3])
    ]
    assert lines.with_changes(dict(enumerate(given_lines))) == lines.text


def test_the_preview_has_every_line_and_accepting_it_gives_the_readers_entries():
    for data in FILES:
        preview, reading = read(data), Reading(data).finished()
        assert [preview[place] for place in range(len(preview.lines))] == reading.lines
        assert bool(preview.question) == bool(reading.doubts)
        assert stored(preview) == preview.entries() == reading.entries


def test_doubtful_lines_are_joined_edited_and_undone():
    first = read(WRAPPED)
    assert (first.question, list(first.doubtful_places())) == ("rows", [1, 3])
    assert first.fault_in(first[3].term) == "symbols"
    done = first.joined(1, "meaning").edited(3, " Mr.  Robot", "[film]\na robot").dropped(4)
    assert (done.question, done.set_aside) == ("", 2)
    assert stored(done) == [
        ("river", "a stream of water"),
        ("bridge", "a way across"),
        ("Mr. Robot", "[film] a robot"),
    ]
    assert filtered(done, "aside").places == [1, 4] and searched(done, "MR").places == [3]
    back = done.undone().undone().undone()
    assert (back.doubts, stored(back)) == (2, first.entries())
    assert stored(first.dropped(*range(5))) == "none"


def test_a_line_joins_a_word_or_a_meaning():
    preview = Preview(Lines("take care\nof\t照\n顾"))
    assert preview.joins(0) == {} and list(preview.joins(2)) == ["meaning"]
    assert preview.joined(1, "term").joined(2, "meaning").entries() == [("take care of", "照顾")]


def test_corrections_wait_while_another_choice_hides_their_lines():
    text = "word,meaning\nally,amigo\nbeta,letra\ncool,fresco"
    corrected = read(text).dropped(2)
    swapped = read(text, corrected.chosen(*after_menu(corrected.guess, "word", "1")).answers)
    assert swapped.entries()[1] == ("letra", "beta") and len(swapped.unplaced) == 1
    back = read(text, swapped.chosen(*after_menu(swapped.guess, "word", "0")).answers)
    assert back.entries() == [("ally", "amigo"), ("cool", "fresco")] and not back.unplaced
    assert swapped.without_unplaced().answers.steps == ()


@pytest.mark.parametrize(
    "data",
    [
        "apple a red fruit\npear a green fruit",
        "apple pear\nplum fig",
        "ally,amigo,ami\nbeta,letra,lettre\ncool,fresco,frais",
        "żółw\nksiążka\nkot".encode("cp1250"),
        workbook(One=[("ally",)], Two=[("beta",)]),
        *FILES,
    ],
    ids=lambda data: ascii(data[:20]),
)
def test_each_card_answers_its_question_and_gives_what_it_shows(data):
    preview = read(data)
    for card in preview.guess.cards.get(preview.question, []):
        answered = preview.answered(card)
        after = read(data, answered.answers)
        assert answered.is_stale != card.is_shown and after.question != preview.question
        assert after.entries() == preview.entries() or not card.is_shown
        if preview.question in ("layout", "meaning"):
            assert after.entries()[0].term.startswith(card.entries[0].term.rstrip("…"))


def test_the_right_encoding_is_among_the_cards():
    cards = read("żółw\nksiążka\nkot".encode("cp1250")).guess.cards["encoding"]
    assert [("żółw", ""), ("książka", "")] in [card.entries for card in cards]


def test_offensive_words_are_found_and_masked_in_any_case():
    assert found_in("Bitch: dog\nhitch: bitch\nBITCH(es): dogs").offensive == (0, 2)
    assert [censored_term(term) for term in ("Bitch", "hitch", "")] == ["B****", "hitch", ""]


terms = st.one_of(
    st.from_regex(r"-?[a-eéA-C]{1,4}(,? [a-e]{1,3}|\.|\(e\)|/a)?", fullmatch=True),
    st.sampled_from(["word", "Word", "total", "Ice cream", "A", "der Weg", "κόσμος"]),
)
meanings = st.text("x中\"'=-,:;[]/ə1 ", max_size=6).map(lambda text: " ".join(text.split()))


@settings(max_examples=60, deadline=None)
@given(st.lists(st.tuples(terms, meanings), min_size=1), st.booleans())
def test_an_export_is_read_back_as_the_same_entries_with_no_question(pairs, has_meanings):
    lines = [Line(term, meaning if has_meanings else "") for term, meaning in pairs]
    entries = list(map(Entry._make, meanings_of(lines).items()))
    text = "\n".join(map(own_lists.line_of, entries))
    file = list_export.as_plain_text(text) or list_export.as_csv(entries, "单词", "释义")
    preview = read(file.encode())
    assert (preview.question, stored(preview)) == ("", entries)
    assert [entry_typed(f"{term}: {meaning}") for term, meaning in entries] == entries


def test_a_plain_list_is_exported_as_plain_text():
    assert list_export.as_plain_text("ally\nbeta") == "ally\nbeta\n"


def test_the_builder_gives_no_entries_until_it_is_answered_and_corrections_follow_typing():
    with pytest.raises(JobFailed, match=r"builder\.asks"):
        word_set.entries_of(form(WRAPPED), {})
    answers = word_set.preview_of(form(WRAPPED)).joined(1, "meaning").accepted().answers
    longer = f"sea\tsalt water\n{WRAPPED}"
    answers = word_set.answers_after_typing(form(WRAPPED, answers), longer)
    assert word_set.entries_of(form(longer, answers), {})[1] == ("river", "a stream of water")
    odd = f"{longer}\nand more"
    asked = form(odd, word_set.answers_after_typing(form(longer, answers), odd))
    assert word_set.preview_of(asked).question == "rows"
    assert word_set.answers_after_typing(form(longer, answers), "cat\ndog") == NO_ANSWERS


def test_each_line_that_is_shown_as_an_entry_is_one():
    preview = word_set.preview_of(form("March\nApril\nMay\nJune\nmarch"))
    assert preview[4].reason == "repeat" and ("march", "") in preview.kept(4).entries()
    preview = word_set.preview_of(form("China 中国\nchina 瓷器")).edited(0, "China", "")
    assert preview.entries() == [("China", ""), ("china", "瓷器")]


def test_a_join_is_placed_whole_or_not_at_all():
    answers = word_set.preview_of(form(WRAPPED)).joined(1, "meaning").answers
    after = word_set.preview_of(form(WRAPPED.replace("a stream", "a flow"), answers))
    assert (after[1].reason, after.question, len(after.unplaced)) == ("", "rows", 2)


def test_a_lesson_that_was_given_out_under_version_2_keeps_its_entries():
    link = short_query({"lesson": "words", "entries": "monday\t周一\nfriday"})
    texts = {"lesson": "words", "source": "", "typed": "Week 1\nMonday 周一\nFriday"}
    old = {"version": 2, "texts": texts, "given": {"link": link}, "saved": 1}
    opened = form("") | BUILDER.decode(json.dumps(old))["texts"]
    assert opened["typed"] == texts["typed"]
    assert word_set.entries_of(opened, {}) == [("monday", "周一"), ("friday", "")]
