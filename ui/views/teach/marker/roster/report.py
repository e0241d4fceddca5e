"""Draw what a roster shows: the questions, who is missing, and which marks are ready."""

from collections.abc import Iterator, Mapping, Sequence

from ui.model.formats import number
from ui.model.grade_book.layout import Student
from ui.model.grade_book.marks import points_text, still_to_do
from ui.model.grade_book.matching import NOBODY, Author, WhichCounts, WhoIsIt, student_ids
from ui.model.grade_book.roster import GradeBook
from ui.model.marking import Paper, Scheme
from ui.model.phrases import sentences
from ui.platform.nodes import Change, Child, Node, change, make, say, show
from ui.platform.phrase import Phrase

QUESTIONS_SHOWN = 4  # at a time
SHORT_LIST = 12  # names. A longer list starts folded


def matches(book: GradeBook) -> Iterator[Change]:
    """All that depends on the roster and the submissions, but not on the marks."""
    matching, has_students = book.matching, bool(book.students)
    is_matched = has_students and bool(matching.authors)
    yield change("#roster-summary", sentences(_summary(book)))
    yield show("#roster-other", book.is_another_class)
    yield show("#roster-matched, #roster-saving, #roster-by-hand", is_matched)
    if not has_students:
        yield change("#roster-columns", open=True)

    yield from _questions(book)
    missing = [student_label(each) for each in matching.missing]
    yield from _fold("missing", Phrase("roster.missing", n=number(len(missing))), missing)
    strangers = [author_label(each) for each in matching.strangers]
    yield from _fold("strangers", Phrase("roster.strangers", n=number(len(strangers))), strangers)
    answers = [_answer(question_id, *said) for question_id, said in matching.answered.items()]
    yield change("#roster-answers", answers, hidden=not answers)


def marks(
    book: GradeBook, papers: Mapping[str, Paper], scheme: Scheme, ready: Mapping[Student, float]
) -> Iterator[Change]:
    """What the saved file would hold, and what it would lack."""
    own = [papers[name] for name in sorted(set(book.matching.matched.values()))]
    unfinished = {paper.name: to_do for paper in own if (to_do := still_to_do(paper, scheme))}
    lines = [Phrase("roster.waits", name=name, parts=parts) for name, parts in unfinished.items()]
    yield show("#roster-unfinished", bool(lines))
    yield say("#roster-unfinished summary", Phrase("roster.unfinished", n=number(len(lines))))
    yield change("#roster-unfinished ul", [make("li", line) for line in lines])
    has_partial = any(papers[name].score(scheme) is not None for name in unfinished)
    yield show("#roster-incomplete-part", has_partial)

    total, out_of = points_text(scheme.total), points_text(book.out_of or scheme.total)
    yield show("#roster-scale-part", total != out_of)
    yield say("#roster-scale-part span", Phrase("roster.scale", total=total, most=out_of))
    yield change("#roster-is-scaled", checked=book.is_scaled)

    said = [Phrase("roster.ready", done=number(len(ready)), n=number(len(book.students)))]
    if len(ready) < len(book.students):
        said.append(Phrase("roster.unchanged"))
    if replaced := book.count_replaced(ready):
        said.append(Phrase("roster.replaces", n=number(replaced)))
    yield change("#roster-ready", sentences(said))


def with_only_a_number(book: GradeBook) -> list[WhoIsIt]:
    """The questions in which a number is one student's, and the name is nobody's."""
    doubts = book.matching.doubts
    return [each for each in doubts if each.doubt == "name" and len(each.candidates) == 1]


def student_label(student: Student) -> str:
    """A student's name, with their number or else their login."""
    return f"{student.name} {student.number or student.login}".strip()


def author_label(author: Author) -> str:
    """A submission's name, after the member's if that is not a part of it."""
    member, name = author.member, author.submission.name
    if member.name in name and member.id in name and len(author.submission.members) < 2:
        return name
    return f"{' '.join(member).strip()} ({name})"


def _summary(book: GradeBook) -> list[Phrase]:
    name, matching = book.roster.name, book.matching
    if not book.students:
        return [Phrase("roster.no.students", file=name)]
    said = [Phrase("roster.students", file=name, n=number(len(book.students)))]
    if not book.submissions:
        said.append(Phrase("roster.no.class"))
    elif not book.is_another_class:
        handed_in = len(matching.matched) + len(matching.doubles)
        said.append(Phrase("roster.handed.in", n=number(handed_in)))
    return said


def _questions(book: GradeBook) -> Iterator[Change]:
    doubts, doubles, ids = book.matching.doubts, book.matching.doubles, student_ids(book.students)
    shown = [_who_is_it(each, ids) for each in doubts[:QUESTIONS_SHOWN]]
    shown += [_which_counts(each) for each in doubles[: QUESTIONS_SHOWN - len(shown)]]
    yield show("#roster-doubts", bool(shown))
    yield say("#roster-doubts h3", Phrase("roster.doubts", n=number(len(doubts) + len(doubles))))
    yield change("#roster-questions", shown)
    by_number = len(with_only_a_number(book))
    yield show("#roster-by-number", by_number > QUESTIONS_SHOWN)
    yield say("#roster-by-number", Phrase("roster.by.number", n=number(by_number)))


def _who_is_it(question: WhoIsIt, ids: Mapping[Student, str]) -> Node:
    text = Phrase(f"roster.doubt.{question.doubt}", name=author_label(question.author))
    options = [(ids[each], student_label(each)) for each in question.candidates]
    return _question(question.author.id, text, [*options, (NOBODY, Phrase("roster.nobody"))])


def _which_counts(question: WhichCounts) -> Node:
    text = Phrase("roster.double", name=student_label(question.student))
    return _question(question.id, text, [(name, name) for name in question.submissions])


def _question(question_id: str, text: Phrase, options: Sequence[tuple[str, Child]]) -> Node:
    buttons = [
        make("button", label, type="button", value=f"{question_id}\n{answer}")
        for answer, label in options
    ]
    return make("li", make("p", text), make("div", *buttons), tabindex="-1")


def _answer(question_id: str, about: Author | Student, answer: Student | str) -> Node:
    who = author_label(about) if isinstance(about, Author) else student_label(about)
    said = student_label(answer) if isinstance(answer, Student) else answer
    text = make("span", f"{who} → ", said or Phrase("roster.nobody"))
    button = make("button", Phrase("roster.take.back"), type="button", value=question_id)
    return make("li", make("p", text), button)


def _fold(name: str, title: Phrase, labels: list[str]) -> Iterator[Change]:
    yield change(f"#roster-{name}", hidden=not labels, open=len(labels) <= SHORT_LIST)
    yield say(f"#roster-{name} summary", title)
    yield change(f"#roster-{name} ul", [make("li", label) for label in labels])
