"""What one cell or line holds: a *term* (a word or a phrase), a *gloss* (its meaning), or both.

>>> split_gloss("12. *ally¹ [ˈælaɪ] n. 盟友")
('12. *ally¹', '[ˈælaɪ] n. 盟友')
>>> terms_in("12. *ally¹"), terms_in("'beta'; cool"), tidy_meaning("[ˈælaɪ] n. 盟友")
(['ally'], ['beta', 'cool'], 'n. 盟友')
"""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from ..words.entries import LONGEST_MEANING, is_term

LONGEST_HEAD = 300  # characters of a line, within which its gloss has to begin

# Chinese, Japanese and Korean, which have too many characters to play and are usually the gloss.
CJK = "[\u1100-\u11ff\u3040-\u30ff\u3130-\u318f\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]"
LATIN = "[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿａ-ｚＡ-Ｚ]"
NOT_LATIN = "[\u0370-\u1dbf\u1f00-\u1fffˈˌ]"  # the other alphabets, and the stress in phonetics
LETTER = r"[^\W\d_]"
PHONETIC = "[ɐ-ʯˈˌːәæðŋ]"
INVISIBLE = "[\0-\x08\x0e-\x1f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
# Marks that are no part of a word's spelling: joiners, Hebrew and Arabic points, Russian stress.
IGNORED_MARKS = "[\u200c\u200d\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u0652]|(?<=[а-яА-Я])\u0301"
DECORATIONS = '*＊_`△▲★☆※†‡⁰¹²³⁴⁵⁶⁷⁸⁹①②③"“”[]:： \t'  # a syllabus's marks, emphasis and quotes
DELIMITERS = "\t,;|，；、"

LABELS = "n|v|vt|vi|ad|adj|adv|prep|conj|pron|num|interj|aux|abbr|pl|det|phr"
LABEL = rf"(?i:(?:noun|verb|adjective|adverb|phrase|{LABELS}|(?:a|art|int)(?=\.))\b[.&/, ]*)++"
BEFORE_CJK = rf"(?!ad\s)(?:{LABELS})\s*(?={CJK})"  # where a label needs no dot
PART_OF_SPEECH = rf"(?:(?:{LABELS}|a|art|int|modal v)[.．](?!\w\.)|{BEFORE_CJK})"
LETTERING = r"[a-z]\)|(?:[A-Za-mo-uw-z]|[ivx]{2,4})\.\s"  # a) or ii. but not n. or v.
NUMBERING = rf"[(（\[]?\d+[.)）\]、．:](?!\d)|\d+\s+(?=\D)|{LETTERING}"
BULLET = rf"\s*+(?:\**(?:{NUMBERING})|[-*–—+>]\s(?:\[[ x]\])?|[•·■-◿☐-☒✓✔➢➤])?\s*+"
BEFORE_A_TERM = rf"{BULLET}(?:\(?{PART_OF_SPEECH}\)?\s+(?={LATIN}))?"  # 1. v. develop
IN_A_TERM = rf"(?!{LABEL}[)）])[a-zà-ÿ'./ ]{{1,20}}[)）]."  # after a bracket: take (good) care
GLOSS_STARTS = (
    r"\t|\s\s|[：=→—–]|:(?!/)|(?:\s|(?<=\w))-+>?\s|->",  # ally: friend
    rf"(?<=[\w.])-+(?={CJK})|\s{PART_OF_SPEECH}|(?<=\w\*)\s|(?<=\S\*\*)\s",  # ally n. friend
    rf"[\[【]|\s\{{|\s/(?! )|/(?=[^/]{{0,40}}{PHONETIC}|\w+/(?![a-z]))",  # ally /ˈælaɪ/
    rf"[(（](?!{IN_A_TERM}|[a-z]{{1,3}}\)$)|\((?={LABEL}\))",  # ally (a friend), but not ami(e)
    rf"\s(?=[A-Z]?{CJK})|(?<=\w[\w.?!)])(?<!{CJK})(?={CJK})",  # ally 盟友, but not T恤
    rf"(?<={LATIN})\s(?={NOT_LATIN})|(?<={NOT_LATIN}|{CJK})\s(?={LATIN})",  # ally друг
)
GLOSS = "|".join(GLOSS_STARTS)
DASH = rf"[-–—]+\s|[–—]+|-+(?![\w(])|-+(?={CJK})"  # but not the hyphen of an ending: -en
BEFORE_A_MEANING = rf"(?:\(\d\)\s*[:：]|=>|[\s:：=→]|\*+(?:\s|$)|->|{DASH})*"
# adviser/advisor, but not and/or, nor you (singular/plural)
BETWEEN_TERMS = rf"(?:[{DELIMITERS}\n]|(?<=\w{{4}}) ?/ ?(?=\w{{4}}))(?![^(]{{,30}}\))"
IN_BRACKETS = rf"[\[/{{](?:(?!{CJK})[^\]/}}]){{0,80}}[\]/}}]\s*"
AT_THE_START = rf"\A/[^/ ]{{1,40}}/\s*|\A[\[/](?=\S*{PHONETIC})\S+\s"  # perhaps never closed
RESPELT = r"\A\((?=\S*-)[a-z-]*[A-Z]{2,}[A-Za-z-]*\)\s*"  # (uh-BAYT)
PHONETICS = rf"(?<!{LATIN})(?=.[^\]/}}]{{0,40}}{PHONETIC}){IN_BRACKETS}|{AT_THE_START}|{RESPELT}"
NEEDS_TIDYING = re.compile(rf"[\[/{{(`'\\]|{INVISIBLE}")  # most meanings have none of these
NEXT_ENTRY = rf"(?<={CJK})[\s，；,;]\s*+(?!{PART_OF_SPEECH})(?=(?:\d+[.)、] ?)?{LATIN}{{2}}.*{CJK})"
SMALL_WORD = r"(?i)\b(?:\w\w?|the|and|for|out|off|not)\b"  # which phrases have, and lists lack

Kind = Literal["tag", "cjk", "word", "phrase"]


def split_gloss(line: str) -> tuple[str, str]:
    """Split a line where its gloss begins, and drop the mark between the two."""
    line = re.sub(INVISIBLE, "", line).lstrip()
    start = re.compile(GLOSS).search(line, _after(BEFORE_A_TERM, line) + 1, LONGEST_HEAD)
    if not start:
        return line, ""
    head, gloss = line[: start.start()], line[start.start() :]
    return head.rstrip(), gloss[_after(BEFORE_A_MEANING, gloss) :]


def terms_in(head: str) -> list[str]:
    """The pieces between a text's commas, without its bullet and decorations. Never empty."""
    pieces = re.split(BETWEEN_TERMS, head[_after(BEFORE_A_TERM, head) :])
    return [term for piece in pieces if (term := tidy_term(piece[:LONGEST_HEAD]))] or [""]


def tidy_term(text: str) -> str:
    """A term without quotes and decorations, and with plain spaces, hyphens and apostrophes."""
    text = re.sub(IGNORED_MARKS, "", text).strip().strip(DECORATIONS)
    text = re.sub(r"[’‘ʼ´]|(?<=[a-z])ˈ(?=[a-z]{1,2}\b)", "'", re.sub("[‐‑]", "-", text))
    text = re.sub("^'(.*)'$", r"\1", unicodedata.normalize("NFKC", text))
    return " ".join(text.split())


def without_bullet(text: str) -> str:
    """`1. ally` or `- ally` as `ally`."""
    return text[_after(BULLET, text) :]


def without_sense_number(term: str) -> str:
    """`ally 2` as `ally`. Only beside a meaning is such a digit likely to number a sense."""
    return re.sub(r"^([a-z]{3,}) ?[1-9]$", r"\1", term)


def tidy_meaning(text: str, has_phonetics: bool = False) -> str:
    """A meaning on one line, without any pronunciation, which would give the word away.

    In a list that `has_phonetics`, a leading `[bed]` is one. In any other it is a label.
    """
    text = text[:LONGEST_MEANING]
    if not NEEDS_TIDYING.search(text):
        return " ".join(text.split())
    text = " ".join(re.sub(INVISIBLE, "", text).replace("\\n", " ").split())
    text = re.sub(r"^'(?=[-+=@])|`([^`]*)`", r"\1", text)  # a spreadsheet's guard, or Markdown's
    plain_ones = rf"\A{IN_BRACKETS}|(?<!\S)/[a-z']+/\s*|" if has_phonetics else ""
    return re.sub(plain_ones + PHONETICS, "", text).strip()


@lru_cache(maxsize=4096)  # since each reading of a sample asks about the same cells
def kind_of(cell: str) -> Kind:
    """What a cell looks like. A *tag* is a number, a code, a part of speech or phonetics."""
    if has_cjk(cell):
        return "tag" if re.fullmatch(rf"(?:[英美]:?\s*{IN_BRACKETS})+", cell) else "cjk"
    text = terms_in(split_gloss(cell)[0])[0]
    is_phonetic = re.fullmatch(rf"(?:{IN_BRACKETS})+|[ˈˌ]\S*|\S*[əɪʊʌːˈ]\S*", cell)
    is_code = re.fullmatch(r"[!-~]*\d[!-~]*|https?:\S*", cell) and not is_term(text)
    if not has_letters(cell) or re.fullmatch(LABEL, cell) or is_code:
        return "tag"
    if is_phonetic and "'" not in text:
        return "tag"
    return "phrase" if " " in text else "word"


def is_playable(term: str) -> bool:
    """Whether a text is a term with its brackets closed, and not Latin mixed with CJK."""
    is_mixed = has_cjk(term) and re.search(LATIN, term)
    is_whole = term.count("(") == term.count(")") and not term.startswith("/")
    return is_term(term) and is_whole and not is_mixed


def is_row_of_words(text: str) -> bool:
    """Whether a text is three or more words with none of the small ones that would join them."""
    is_several = re.fullmatch(rf"{LETTER}+(?:,? {LETTER}+){{2,}}", text)
    return bool(is_several) and not re.search(SMALL_WORD, text) and not has_cjk(text)


def begins_like_a_gloss(line: str) -> bool:
    """Whether a line begins with a part of speech, a bracket or Chinese."""
    return bool(re.match(rf"\s*(?:{PART_OF_SPEECH}|[\[/(（【]|{CJK})", line))


def has_cjk(text: str) -> bool:
    """Whether a text has any Chinese, Japanese or Korean (CJK) character."""
    return not text.isascii() and bool(re.search(CJK, text))


def has_letters(text: str) -> bool:
    """Whether a text has a letter of any script."""
    return bool(re.search(LETTER, text))


def _after(pattern: str, text: str) -> int:
    """The length of what a pattern matches at the start of a text."""
    found = re.match(pattern, text[:LONGEST_HEAD])
    return found.end() if found else 0
