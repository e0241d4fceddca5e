"""The transcript checker: the short form, real layouts, and what it says that it does not know."""

import pytest

from engine import NotALetter, Rules, WordList, built_in, new_game
from marker.transcript.check import UnreadableTurn, check
from marker.transcript.report import Note
from ui.model.checker import fault_to_show, letters_text, read_letters, remark, verdict

NINE = new_game(built_in("nine"), Rules(4, 3))
FIVE = NINE.with_guesses(5)
TURNS = [("e", "----", 3), ("o", "-oo-", 2), ("t", "-oo-", 2), ("c", "-oo-", 1), ("x", "-oo-", 1)]
ENGLISH = "Word: {pattern}\nGuesses left: {left}\nWords left: {count}\n"
CHINESE = "当前单词：{pattern}\n剩余猜词次数：{left}\n候选词：{count}\n"


def printed(state=ENGLISH, prompt="Guess a letter: {letter}\n", ending="The word was good.\n"):
    """A right program's output for a lost game of `FIVE`."""
    text, unused = "", list("abcdefghijklmnopqrstuvwxyz")
    for number, (letter, pattern, count) in enumerate([("", "----", 9), *TURNS]):
        if letter:
            text += prompt.format(letter=letter)
            unused.remove(letter)
        values = {"left": 5 - number, "turn": number + 1, "unused": " ".join(unused)}
        text += state.format(pattern=pattern, count=count, **values)
    return text + ending


def report_on(text, game=FIVE, letters=()):
    [report] = check(game, text, letters)
    return report


def turns_in(text):
    return [turn[:3] for turn in report_on(text, NINE).turns]


def faults_in(text, game=FIVE):
    return [(fault.kind, fault.turn) for fault in report_on(text, game).faults]


def keys_of(report):
    return [phrase.key for phrase in verdict(report)]


def assert_all_right(report):
    assert [turn[:3] for turn in report.turns] == TURNS
    assert [turn.left for turn in report.turns] == [4, 3, 2, 1, 0]
    assert (report.faults, report.notes, report.word) == ([], [], "good")
    assert keys_of(report) == ["check.right", "check.fits"]


@pytest.mark.parametrize(
    "line",
    [
        "o -oo- 2",
        "Guess a letter: o -oo- guesses left: 6, words left: 2",
        "o _ o o _ 2",
        "O: _ o o _ (2 words)",
        "guess o, word so far *oo*, 2 left",
        "2. o -> -OO- 2",
        "o -oo-, 6 left, 2 candidates",
        "o\t.oo.\t2",
        "o [ ][o][o][ ] 2",
        "猜 o：-oo-，剩 2 个",
    ],
)
def test_a_turn_is_read_from_many_forms(line):
    game = new_game(["cool", "good", "ally"], Rules(4, 7))
    assert report_on(f"# a comment\n\n{line}", game).turns[0][:3] == ("o", "-oo-", 2)


def test_a_line_that_is_no_turn_is_named():
    with pytest.raises(UnreadableTurn) as error:
        check(NINE, "e ----\no -oo--")
    assert error.value.args == (2, "o -oo--")


def test_a_comment_needs_no_space_after_its_mark():
    assert [turn[:2] for turn in turns_in("#e -e--\no -oo- 2")] == [("o", "-oo-")]


@pytest.mark.parametrize(
    ("turns", "kind"),
    [
        ("e ---- 3\no -oo-", None),
        ("e ----\no o---", "impossible"),
        ("e ----\no -oo-\nx ----", "impossible"),
        ("e ----\nx -oo-", "impossible"),
        ("e -e--", "smaller"),
        ("e ---- 4", "count"),
        ("e ---- 3\no -oo- 70", "count"),
        ("e ---- guesses=2 words=3\no -oo- guesses=1 words=4", "count"),
        ("x ----\nq ----\nz ----\nj ----", "over"),
    ],
)
def test_the_first_fault(turns, kind):
    assert faults_in(turns, NINE)[:1] == ([(kind, turns.count("\n") + 1)] if kind else [])


def test_a_different_tie_rule_is_named_and_checking_goes_on():
    report = report_on("e --ee\nt --ee", new_game(["tree", "bell"], Rules(4, 3)))
    assert [fault.kind for fault in report.faults] == ["tie", "impossible"]
    assert report.faults[0].agrees_with == ("first",)


@pytest.mark.parametrize("first", ["----", "-e--", "---e", "--e-", "e--e"])
def test_an_honest_host_may_hold_any_word_but_may_not_contradict_it(first):
    game = new_game(built_in("nine"), Rules(4, 3), "honest")
    report = report_on(f"e {first}\nz z{first[1:]}", game)
    assert [fault.turn for fault in report.faults] == [2]
    assert keys_of(report) == ["check.impossible"]
    assert fault_to_show([report])[1] == "z"


@pytest.mark.parametrize(
    "text",
    [
        "e ---- guesses=15 words=3\no -oo- guesses=14 words=2",
        "e: no e's, ---- 3 words\no: there are 2 o's, -oo- 2 words",
        "Show a count (y/n)? y\nWord: ----\nGuess a letter: e\nSorry, I have no e's.\n"
        "You have 2 guesses left. 3 possible words.\nUsed: e\nWord: ----\nGuess a letter: e\n"
        "Try again: o\nThere are 2 o's!\nUsed: e o\nWord: -oo-\n2 possible words.\nGuess a letter:",
        "是否显示候选词数量？y\n当前单词：_ _ _ _\n请输入字母：e\n"
        "没有字母e，还剩2次机会，候选词3个\n"
        "当前单词：_ _ _ _\n请输入字母：o\n猜对了！当前单词_ o o _还剩1次机会，候选词2个",
    ],
)
def test_output_is_read_as_it_was_printed(text):
    assert [turn for turn in turns_in(text) if turn[2]] == TURNS[:2]


def test_a_miss_needs_no_board_and_the_last_letter_may_finish_the_word():
    report = report_on("> e\nNo.\n> o\n-oo-\n> g\ngoo-\n> d\nYou win: good")
    assert [turn.pattern for turn in report.turns] == ["----", "-oo-", "goo-", None]
    assert (report.judged, report.word) == (4, "good")


@pytest.mark.parametrize("state", [ENGLISH, CHINESE])
@pytest.mark.parametrize("opening", ["C语言课程设计", "$ ./a.out", "Enter Y for yes: Y"])
def test_a_lone_letter_before_the_first_board_is_no_guess(opening, state):
    assert_all_right(report_on(f"{opening}\n{printed(state)}"))


@pytest.mark.parametrize(
    "line", ["剩余猜词次数：{left}", "第{turn}个回合", "Guesses left to find the word: {left}"]
)
def test_a_number_is_not_the_count_for_standing_beside_the_word_for_word(line):
    report = report_on(printed(line + "\n{pattern}\n"))
    assert not report.faults and not any(turn.words for turn in report.turns)
    assert Note("counts", 4) in report.notes and keys_of(report)[0] == "check.partly"


def test_numbers_are_known_in_any_language():
    assert_all_right(report_on(printed("{count} | {pattern} | Versuche {left} | Runde {turn}\n")))


@pytest.mark.parametrize("prompt", ["Guess a letter: {letter}\n", "Guess a letter: "])
def test_a_list_of_available_letters_is_no_guess(prompt):
    assert_all_right(report_on(printed(ENGLISH + "Available letters: {unused}\n", prompt)))


@pytest.mark.parametrize("rule", ["****", "*" * 20, "**** HANGMAN ****", "* * * * * * * *"])
@pytest.mark.parametrize("label", ["Word: ", ""])
def test_a_rule_of_stars_is_no_board(rule, label):
    text = printed(f"{rule}\n{ENGLISH}").replace("-", "*").replace("Word: ", label)
    assert_all_right(report_on(text))


def test_a_frame_round_a_title_is_no_board():
    text = printed("==== Round {turn} ====\n" + ENGLISH)
    report = report_on(text[: text.index("Word: -oo-")])
    assert (report.letters, report.judged, report.faults) == ("eo", 1, [])


def test_the_answers_to_other_questions_are_not_the_guesses_left():
    text = printed("{pattern}\n", ending="Era good\nOtra? (1/0) 0")
    assert faults_in("Mostrar? (1/0) 1\n" + text) == []


def test_a_list_after_the_finished_word_belongs_to_the_last_guess():
    turns = [("o", "-oo-", "o"), ("g", "goo-", "g o"), ("o", "goo-", "g o"), ("d", "good", "d g o")]
    text = "----\n" + "".join("> {}\n{}\nUsed: {}\n".format(*turn) for turn in turns)
    report = report_on(text, new_game(["good"], Rules(4, 7)))
    assert (report.letters, report.judged, report.faults) == ("ogd", 3, [])


def test_a_list_beside_the_board_is_not_part_of_it():
    text = "| _ _ _ _ |\n> o\no | _ o _ _ |\n> e\ne o | _ o _ e |"
    assert [turn.pattern for turn in report_on(text).turns] == ["-o--", "-o-e"]


def test_an_answer_after_a_banner_that_looks_like_a_board_gives_no_fault():
    assert faults_in("Word: ----\nShow the count? y\n" + printed()) == []


def test_a_table_of_families_is_no_board():
    table = "Guess a letter: e\n----: 3\n-e--: 2\n--e-: 2\ne--e: 1\n---e: 1\n"
    assert_all_right(report_on(printed().replace("Guess a letter: e\n", table)))


def test_numbers_on_lines_of_their_own_are_told_apart():
    assert_all_right(report_on(printed("{pattern}\n{left}\n{count}\n", "{letter}\n")))


def test_two_prompts_that_disagree_make_a_letter_doubtful():
    text = printed(prompt="Advice: {letter}\nGuess: {letter}\n").replace("Advice: t", "Advice: s")
    report = report_on(text)
    assert (report.letters, report.faults, report.notes) == ("eotcx", [], [Note("letter", 3)])


def test_one_turn_is_too_little_to_tell_several_numbers_apart():
    report = report_on("e ---- guesses=3 words=4", NINE)
    assert not report.faults and Note("counts", 1) in report.notes


def test_a_head_on_the_gallows_is_no_guess():
    assert_all_right(report_on(printed(" +---+\n |   O\n |  /|\\\n" + ENGLISH)))


@pytest.mark.parametrize("opening", ["", "Length? 4\nShow the count? y\n"])
@pytest.mark.parametrize("between", ["", "Play again? y\n"])
def test_each_of_several_games_is_checked(opening, between):
    wrong = printed().replace("Words left: 3", "Words left: 4")
    reports = check(FIVE, between.join(opening + game for game in (printed(), wrong, printed())))
    assert [len(report.faults) for report in reports] == [0, 1, 0]
    assert_all_right(reports[2])
    assert letters_text(reports) == "e o t c x / e o t c x / e o t c x"


def test_two_games_in_the_short_form():
    reports = check(NINE, "e ---- 3\no -oo- 2\n\nx ---- 8\ne ---- 3")
    assert [(report.letters, report.faults) for report in reports] == [("eo", []), ("xe", [])]


def test_a_game_is_checked_at_its_own_length():
    game = new_game(["good", "apple", "angle"], Rules(4, 7))
    report = report_on("Length: 5\n_ _ _ _ _\nGuess: a\na _ _ _ _\nGuess: x\na _ _ _ _", game)
    assert report.letters == "ax" and not report.faults and Note("length", 5) in report.notes


@pytest.mark.parametrize(
    "ending",
    ["The word was cool.", "You lose!\nanswer = ALLY", "你输了，答案是deal", "It was zzzz"],
)
def test_a_revealed_word_must_fit_the_answers(ending):
    assert faults_in(printed(ending=ending)) == [("word", 5)]


@pytest.mark.parametrize(
    "ending",
    [
        "You lose!",
        "The game is over.",
        "Better luck next time",
        "That was hard",
        "Type 'quit' to stop",
    ],
)
def test_prose_is_no_revealed_word(ending):
    report = report_on(printed(ending=ending))
    assert (report.faults, report.notes) == ([], [Note("word")])


@pytest.mark.parametrize(("left", "faults"), [(4, []), (3, [("repeat", 1)])])
def test_a_repeat_must_cost_nothing(left, faults):
    text = "---- 5 left\n> e\n---- 4 left\n> e\n---- {} left\n> o\n-oo- {} left"
    assert faults_in(text.format(left, left - 1)) == faults


def test_a_repeat_that_costs_is_named_by_its_own_letter():
    text = printed().replace("Guesses left: 2", "Guesses left: 1")
    report = report_on(text.replace("letter: t", "letter: e\nGuess a letter: t"))
    assert (keys_of(report), verdict(report)[0].values["letter"]) == (["check.repeat"], "E")


@pytest.mark.parametrize("refusal", ["Tried that.\nGuess a letter:", "Try again:"])
def test_a_refused_repeat_is_no_turn(refusal):
    report = report_on(printed().replace("letter: t", f"letter: e\n{refusal} t"))
    assert_all_right(report)
    assert (report.letters, report.judged) == ("eotcx", 5)


@pytest.mark.parametrize("state", [ENGLISH, ENGLISH + "Available letters: {unused}\n"])
def test_a_last_guess_that_nothing_shows_still_has_a_slot(state):
    turns = printed(state, "Guess a letter: ", ending="")
    text = turns[: turns.rindex("Word:")] + "You lose! The word was good."
    report = report_on(text)
    assert (len(report.letters), report.letters[-1], report.faults) == (5, "?", [])
    assert keys_of(report_on(text, letters=["eotcx"])) == ["check.right", "check.fits"]
    assert report_on(text.replace("good", "deal"), letters=["eotcx"]).wrong[0].kind == "word"


def test_a_letter_that_is_named_only_once_is_doubtful():
    text = "Guess: No E in the word.\n['_', '_', '_', '_']\nGuess: Yes!\n['_', 'O', 'O', '_']"
    report = report_on(text)
    assert (report.faults, report.notes) == ([], [Note("letter", 1)])
    assert [turn[:2] for turn in report_on(text, letters=["eo"]).turns] == [
        t[:2] for t in TURNS[:2]
    ]


@pytest.mark.parametrize("words", [("good", "angle"), ("angle", "good")])
def test_games_of_different_lengths_are_told_apart(words):
    def won(word):
        letters = list(dict.fromkeys(word))
        boards = [
            "".join(c if c in letters[:n] else "_" for c in word) for n in range(len(letters))
        ]
        turns = [
            f"Word: {board}\nGuess: {letter}\n"
            for board, letter in zip(boards, letters, strict=True)
        ]
        return "".join(turns) + f"You win! The word was {word}.\n"

    reports = check(new_game(words, Rules(4, 7)), "".join(map(won, words)))
    assert [(report.word, report.faults) for report in reports] == [(word, []) for word in words]


def test_a_repeat_with_no_guesses_left_shown_is_not_checked():
    report = report_on("e ----\ne ----")
    assert not report.faults and Note("repeat", "e") in report.notes


def test_a_wrong_number_of_guesses_left_is_a_fault():
    assert faults_in(printed().replace("Guesses left: 2", "Guesses left: 1")) == [("left", 3)]


def test_a_count_that_changes_with_no_guess_is_not_passed_in_silence():
    text = printed().replace("Words left: 3\n", "Words left: 3\nWords left: 4\n")
    assert report_on(text).notes == [Note("recount", 1)]


def test_another_cost_rule_is_named():
    fault = report_on(printed(), new_game(built_in("nine"), Rules(4, 5, "miss"))).faults[0]
    assert (fault.kind, fault.turn, fault.agrees_with) == ("left", 2, ("every",))


def test_another_allowance_is_a_fault_only_if_the_opening_asked_for_the_rules_own():
    seven = NINE.with_guesses(7)
    report = report_on(printed(), seven)
    assert (report.faults, report.notes) == ([], [Note("allowance", 5)])
    assert faults_in("How many guesses? 7\n" + printed(), seven) == [("left", 1)]


def test_another_word_list_is_named_and_its_patterns_are_not_judged():
    text = "---- 12 words\n> e\n-e-- 4 words\n> a\n-ea- 3 words"
    report = report_on(text, NINE.with_guesses(9))
    assert {fault.kind for fault in report.faults} == {"count"}
    assert Note("list", 12) in report.notes


def test_letters_that_the_text_does_not_give_are_doubtful_until_they_are_filled_in():
    text = printed(prompt="Guess a letter: ")
    report = report_on(text)
    assert (report.letters, report.faults) == ("?o???", [])
    assert [remark(note).key for note in report.notes] == ["check.note.letter"]
    assert keys_of(report) == ["check.nothing"]
    assert_all_right(report_on(text, letters=["eotcx"]))
    assert report_on(text, letters=["xotce"]).wrong


@pytest.mark.parametrize(
    "text",
    [
        printed().replace("letter: t", "letter: q"),
        printed().replace("letter: t", "letter: q\nGuess a letter: t"),
        printed().replace("letter: t", "letter: "),
    ],
)
def test_a_letter_can_be_replaced_removed_or_added(text):
    assert_all_right(report_on(text, letters=["eotcx"]))


def test_a_correction_takes_only_letters():
    with pytest.raises(NotALetter):
        read_letters("e 3", NINE.words)


def test_accents_are_read_under_their_keys():
    game = new_game(WordList(["élève", "étude"]).joining_accents(), Rules(5, 7))
    assert faults_in("e é---e 1\nt ét--e 1", game) == []


@pytest.mark.parametrize("text", ["", "hello", "----", "-" * 5000, "e " * 5000, "1 - " * 5000])
def test_a_text_with_no_turns_says_so(text):
    assert [report.notes for report in check(NINE, text)] == [[Note("unread")]]


def test_too_few_letters_give_no_fault_and_a_last_one_that_is_added_keeps_the_word():
    turns = printed(prompt="Guess a letter: \n", ending="")
    text = turns[: turns.rindex("Word:")] + 'You lose. I had "good".'
    few, whole = (report_on(text, letters=[letters]) for letters in ("ex", "eotcx"))
    assert few.faults == whole.faults == [] and whole.word == "good"
