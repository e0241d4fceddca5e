"""Each row of a table as a `Line`: an entry, or something that is set aside for a reason."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple
from unicodedata import normalize

from ..words.entries import Vocabulary
from ..words.word_list import LONGEST_WORD
from .cells import (
    DELIMITERS,
    IN_BRACKETS,
    LABEL,
    LETTER,
    LONGEST_HEAD,
    PHONETICS,
    has_cjk,
    has_letters,
    is_playable,
    split_gloss,
    terms_in,
    tidy_meaning,
    without_bullet,
    without_sense_number,
)
from .columns import EVERYWHERE, WORDS_HEADER, Layout
from .table import Aside, Row, share

TITLE = r"(\D{1,40} |[^\W\d]{4,40})\d+\b\W*|.*___.*"  # "Unit 3", "Week2" or "Name: ____"
# A word that needs no tidying. A lone capital is none, since it may be a heading.
PLAIN_WORD = re.compile(f"(?:[A-Za-zÀ-ÖØ-öø-ıŁ-ňŐ-žα-ώЀ-џ]{{2,{LONGEST_WORD}}}|[a-z])")
PLAIN_WORDS = re.compile(f"{PLAIN_WORD.pattern}(?:\n{PLAIN_WORD.pattern})*+")
PIECE = rf"[^\s{DELIMITERS}]+"


class Line(NamedTuple):
    """One line of the preview. With a `reason` it is set aside, and otherwise it is an entry."""

    term: str
    meaning: str = ""
    aside: str = ""  # whatever else its row holds
    reason: str = ""
    is_doubtful: bool = False  # the user should look at it


class Usual(NamedTuple):
    """What most entries of a list are like. A row is a heading only if it is unlike them."""

    has_meaning: bool = False
    is_cjk: bool = False
    capitals: int = 0  # as `_capitals` counts them
    is_one_word: bool = False
    has_phonetics: bool = False
    has_bullets: bool = False  # or numbers, before their meanings
    edges: str = ""  # marks that begin or end nearly all of them, and so are no part of any
    captions: frozenset[str] = frozenset()
    has_letter_headings: bool = False  # as a syllabus has: A, ally, B, beta


class LineReader:
    """Turns the rows of one table into lines, in order. `guesses` lets it look for headings."""

    def __init__(self, layout: Layout, sample: list[Row], guesses: bool = True) -> None:
        self._layout, self._guesses, self._number = layout, guesses, 0
        self._is_at_the_top = True  # until the first entry
        self._follows_a_heading = True  # or nothing
        self._has_captions = False  # whether a term unlike the others stood where a caption would
        self._titles: set[str] = set()  # the numbered ones so far, without their numbers
        self.usual = Usual()
        body = [row for row in sample[layout.header.top :] if not isinstance(row, Aside)]
        self.usual = _usual([self._parts(piece) for row in body for piece in self.pieces(row)])
        self._expects_words = False  # in the next row

    def one_entry_each(self, rows: Iterator[Row]) -> Iterator[Row]:
        """The rows, with those of a grid cut into their cells, since one may be the whole list."""
        if self._layout.word != EVERYWHERE:
            return rows
        parts = ([row] if isinstance(row, Aside) or not row else self.pieces(row) for row in rows)
        return chain(islice(rows, self._layout.header.top), chain.from_iterable(parts))

    def pieces(self, row: Row) -> Iterable[Row]:
        """The cells of each entry in a row. Only a grid or a side-by-side list has several."""
        if self._layout.word == EVERYWHERE:
            return ([cell] for cell in row if cell)
        width = self._layout.across
        return (row[i : i + width] for i in range(0, len(row), width)) if width else [row]

    def plain_words(self, rows: list[Row]) -> list[str]:
        """The next rows' words, if each row is a word that `lines` would give as it is. Else []."""
        i = max(self._layout.word, 0)  # the words' column, with nothing in those before it
        words = [row[i] for row in rows if len(row) == i + 1 and type(row) is not Aside]
        if i and any(row.count("") != i for row in rows):
            return []
        text = "\n".join(words)
        are_plain = len(words) == len(rows) == text.count("\n") + 1 and PLAIN_WORDS.fullmatch(text)
        may_be_captions = self._has_captions and not text.islower()
        return words if are_plain and self._expects_words and not may_be_captions else []

    def lines(self, row: Row) -> Iterator[Line]:
        """The lines of the next row."""
        if self._expects_words and (words := self.plain_words([row])):
            yield Line(words[0])
            return
        header = self._layout.header
        is_suspect = header.suspect and [cell.strip() for cell in row] == header.suspect
        self._number += 1
        if isinstance(row, Aside):
            self._follows_a_heading, self._expects_words = True, False
            if has_letters(text := " ".join(" ".join(row).split())):
                yield self._line_of_aside(text, row.reason)
            return
        is_header = self._number <= header.top or (header.top and row == header.names)
        for piece in self.pieces(row):
            for line in self.lines_in(piece):
                line = line._replace(reason="heading", is_doubtful=False) if is_header else line
                self._is_at_the_top &= bool(line.reason)
                self._follows_a_heading = line.reason == "heading"
                self._expects_words = not (self.usual.has_meaning or self._follows_a_heading)
                yield line._replace(is_doubtful=True) if is_suspect else line

    def _line_of_aside(self, text: str, reason: str) -> Line:
        """A row that its format marks as no entry. It is asked about if it looks like one."""
        term, meaning = split_gloss(text.lstrip("# "))
        if self.usual.has_meaning and meaning and term.islower() and not fault_of(term):
            return Line(term, meaning, reason=reason, is_doubtful=reason != "hidden")
        return Line(text, reason=reason, is_doubtful=reason == "unused")

    def lines_in(self, cells: Row) -> list[Line]:
        """The lines in the cells of one entry: one for each spelling, as in `adviser/advisor`."""
        terms, meaning, rest = self._parts(cells)
        meaning = tidy_meaning(meaning, self.usual.has_phonetics)
        is_a_pair = meaning and cells == [terms[0], meaning] and PLAIN_WORD.fullmatch(terms[0])
        if is_a_pair and self.usual.has_meaning and terms[0].islower():
            return [Line(terms[0], meaning)]  # the commonest case by far, so it is settled first
        if not re.search(LETTER if self._layout.word == EVERYWHERE else r"\w", "".join(cells)):
            return []  # a rule, an empty part of a row, or the number of the next word in a grid
        aside = leftover(cells, [*terms, meaning])
        reason, is_doubtful = self._verdict(terms[0], meaning, cells)
        are_unalike = meaning and len({term[:1].lower() for term in terms}) > 1  # Yes, please
        is_doubtful |= not reason and bool(has_words(rest) or are_unalike)
        first = Line(terms[0], meaning, aside, reason, is_doubtful)
        return [first, *(first._replace(term=term, aside="") for term in terms[1:])]

    def _parts(self, cells: Row) -> tuple[list[str], str, str]:
        """An entry's terms, its meaning as typed, and the rest of the terms' cell."""
        word, column = max(self._layout.word, 0), self._layout.meaning
        cell = cells[word].strip() if word < len(cells) else ""
        meaning = cells[column].strip() if 0 <= column < len(cells) else ""
        if column == 0 and self.usual.has_bullets:  # the meaning begins the line
            meaning = without_bullet(meaning)
        if PLAIN_WORD.fullmatch(cell):
            return [cell], meaning, ""
        head, rest = split_gloss(cell + " " * bool(meaning))  # a bracket before a meaning may stay
        terms = terms_in(head)
        if meaning:
            terms = list(map(without_sense_number, terms))
        terms = [term.strip(self.usual.edges) for term in terms]
        are_forms = meaning and min(map(len, terms)) < 3  # acerbus, a, um
        if are_forms or not all(is_playable(t) and re.fullmatch(r"\w[\w'-]*", t) for t in terms):
            if len(terms) > 1 and meaning and terms[-1][-1] not in ".?!":  # der Weg, -e
                terms, rest = terms[:1], " ".join([*terms[1:], rest])
            terms = [", ".join(terms)]
        has_own_cell = meaning or (column >= 0 and len(cells) > 2)  # even if that is empty
        return (terms, meaning, rest) if has_own_cell else (terms, rest, "")

    def _verdict(self, term: str, meaning: str, cells: Row) -> tuple[str, bool]:
        """Why an entry is set aside, or "" if it is not; and whether to ask the user about it."""
        text = "".join(cells).strip()
        if fault := fault_of(term, self.usual.is_cjk):
            is_prose = self._is_at_the_top and (fault == "script" or (" " in term and not meaning))
            title = re.fullmatch(TITLE, term) if self._is_at_the_top or not meaning else None
            is_sure = self._is_at_the_top or (title and title[1] in self._titles)
            self._titles.add(title[1] if title else "")
            if not has_letters(text) or is_prose or title:
                return "heading", has_letters(text) and not is_sure
            return fault, True
        if not self._guesses:
            return "", False
        usual, is_capitalised = self.usual, term[0].isupper()
        if not meaning and (text[-1] in ":：" or (usual.has_letter_headings and _is_capital(term))):
            return "heading", False
        is_a_form = "___" in text and not has_letters(meaning)  # Name: ____
        if is_a_form and is_capitalised and self._is_at_the_top:
            return "heading", True
        is_named = bool(re.search(WORDS_HEADER, term))
        if usual.has_meaning:  # so one without may be a title, or a meaning's second line
            is_title = not meaning and is_capitalised and (self._is_at_the_top or is_named)
            is_alone = not meaning and text in map(str.strip, cells)
            return "heading" if is_title else "", is_alone or term in usual.captions
        is_odd_phrase = " " in term and usual.is_one_word
        has_more_capitals = _capitals(term) > usual.capitals
        if is_capitalised and is_odd_phrase:
            return "heading" if is_named or term.count(" ") > 1 else "", True
        if self._follows_a_heading:
            self._has_captions |= has_more_capitals
            if is_named:
                return "heading" if is_odd_phrase or has_more_capitals else "", True
        is_a_caption = (self._has_captions and has_more_capitals) or term in usual.captions
        return "", "," in term or is_a_caption


def fault_of(term: str, allows_cjk: bool = False) -> str:
    """Why a text cannot be played, or "" if it can."""
    if not term:
        return "blank"
    if "\ufffd" in term:
        return "garbled"
    if len(term) > LONGEST_WORD:
        return "long"
    if has_cjk(term) and not allows_cjk:
        return "script"
    return "" if is_playable(term) else "symbols"


def leftover(cells: Row, used: list[str]) -> str:
    """The pieces of a row whose letters are not in the `used` texts.

    >>> leftover(["7.", "v. ally", "/əˈlaɪ/", "to join, unite"], ["ally", "to join, unite"])
    'v. /əˈlaɪ/'
    """
    rest = [cell.strip() for cell in cells if cell]
    known: Counter[str] = Counter()
    for text in used:
        if text in rest:
            rest.remove(text)
        else:
            known.update(map(_letters, re.findall(PIECE, text)))
    pieces = []
    for piece in re.findall(PIECE, " ".join(rest)):
        if known[letters := _letters(piece)] > 0:
            known[letters] -= 1
        elif letters or piece[-1].isdigit():
            pieces.append(piece)
    return " ".join(pieces)


def has_words(text: str) -> bool:
    """Whether a text has more than phonetics, parts of speech and endings such as `-en`."""
    return bool(text and re.search(f"{LETTER}{{4}}", re.sub(rf"{IN_BRACKETS}|\b{LABEL}", "", text)))


def meanings_of(lines: Iterable[Line]) -> dict[str, str]:
    """The entries among some lines, as the meaning of each term."""
    vocabulary = Vocabulary()
    for line in lines:
        if not line.reason:
            vocabulary.add(line.term, line.meaning)
    return vocabulary.meanings


def _usual(parts: list[tuple[list[str], str, str]]) -> Usual:
    valid = [part for part in parts if not fault_of(part[0][0], allows_cjk=True)]
    terms = [terms[0] for terms, _, _ in valid]
    lone = [(term, below) for term, below in pairwise(terms) if _is_capital(term)]
    heads_its_part = share(below[0] == term.lower() for term, below in lone) > 0.7
    others = [term for term in terms[1:] if not _is_capital(term)]
    is_one_word = share(" " not in term for term in others) > 0.7
    has_edges = terms[2:] and share(re.search(r"^-|\w{3}\.$", term) for term in terms) > 0.7
    return Usual(
        has_meaning=share(meaning for _, meaning, _ in valid) > 0.5,
        is_cjk=share(map(has_cjk, terms)) > 0.8,
        capitals=_usual_capitals(others),
        is_one_word=is_one_word,
        has_phonetics=share(re.match(PHONETICS, meaning[:99]) for _, meaning, _ in valid) > 0.3,
        has_bullets=_have_bullets([meaning for _, meaning, _ in valid]),
        edges="-." if has_edges else "",
        captions=_captions(terms, is_one_word),
        has_letter_headings=heads_its_part and len(lone) > 1,
    )


def _have_bullets(texts: list[str]) -> bool:
    """Whether most texts have a bullet, or a number that counts them, unlike the 7 of `7 days`."""
    bullets = [text.removesuffix(without_bullet(text)) for text in texts]
    numbers = [int("0" + re.sub(r"\D", "", bullet)) for bullet in bullets]
    are_counted = numbers[:1] == [1] and share(b == a + 1 for a, b in pairwise(numbers)) > 0.7
    return share(bullets) > 0.7 and (are_counted or not any(numbers))


def _captions(terms: list[str], is_one_word: bool) -> frozenset[str]:
    """Terms that come again and again, as "Example" does, or as "short a" and "short e" do."""
    repeated = (term for term, count in Counter(terms).items() if count > 1 + len(terms) / 10)
    phrases = [term for term in terms if " " in term and term.split()[0] == terms[0].split()[0]]
    are_captions = is_one_word and len(phrases) > 1 and phrases[0] == terms[0]
    return frozenset([*filter(str.istitle, repeated), *(phrases if are_captions else [])])


def _capitals(term: str) -> int:
    """0 for `ally` or `I`, 1 for `Ally`, and 2 for `ALLY`."""
    return term[0].isupper() + term.isupper() if len(term) > 1 else 0


def _usual_capitals(terms: list[str]) -> int:
    """The count of `_capitals` that most of some terms do not exceed."""
    for most in 0, 1:
        if share(_capitals(term) <= most for term in terms) > 0.7:
            return most
    return 2


def _is_capital(term: str) -> bool:
    return len(term) == 1 and term.isupper()


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, normalize("NFKC", text[:LONGEST_HEAD])))
