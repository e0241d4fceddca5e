"""Parse one cell or line into a *term* (a word or phrase) and an optional *gloss* (its meaning).

>>> read_cell("12. *ally¹ [ˈælaɪ] n. 盟友")
(['ally'], 'n. 盟友')
>>> read_cell("'beta'; cool"), read_cell("ice cream"), read_cell("ISO9000")
((['beta', 'cool'], ''), (['ice cream'], ''), (['ISO9000'], ''))
"""

import re
import unicodedata

from ..words.alphabets import is_word

LONGEST_MEANING, LONGEST_CELL = 1000, 5000  # characters

# Chinese, Japanese and Korean, which have too many characters to play and are usually the gloss.
CJK = "[\u1100-\u11ff\u3040-\u30ff\u3130-\u318f\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]"
LATIN = "[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿａ-ｚＡ-Ｚ]"
NOT_LATIN = "[\u0370-\u1dbf\u1f00-\u1fffˈˌ]"  # the other alphabets, and the stress in phonetics
PHONETIC = "[ɐ-ʯˈˌːә]"

INVISIBLE = "[\0-\x08\x0e-\x1f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
# Marks that are no part of a word's spelling: joiners, Hebrew and Arabic points, Russian stress.
IGNORED_MARKS = "[\u200c\u200d\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u0652]|(?<=[а-яА-Я])\u0301"
DECORATIONS = (
    "*＊_`△▲★☆※†‡⁰¹²³⁴⁵⁶⁷⁸⁹①②③ \t"  # a syllabus's marks and senses, and Markdown's emphasis
)
NUMBERING = (
    r"[(（\[]?\d+[.)）\]、．:](?!\d)|\d+\s+(?=\D)|[a-z]\)|[a-mo-uw-z]\.\s"  # but not n. or v.
)
BULLET = rf"\A(?:\**(?:{NUMBERING})|[-*–—+]\s(?:\[[ x]\])?|[•·●▪◦□])\s*"
TAG = r"</?[a-zA-Z][^<>]*>"  # of HTML
QUOTED = r"""[\[(]?["'“‘](.+)["'”’][\])]?"""
BETWEEN_TERMS = r"[,;，；、|\n]|(?<=\w{4})/(?=\w{4})"  # adviser/advisor, but not and/or

LABELS = "n|v|vt|vi|ad|adj|adv|prep|conj|pron|num|art|int|interj|aux|abbr|pl|det|phr"
LABEL = rf"(?i:(?:noun|verb|adjective|adverb|phrase|{LABELS}|a(?=\.))\b[.&/, ]*)++"  # "n./v."
PART_OF_SPEECH = rf"(?:(?:{LABELS}|a|modal v)[.．]|(?:{LABELS})\s*(?={CJK}))"
GLOSS_STARTS = (
    r"\t|[：=→—（\[【]|:(?!/)|(?:\s|(?<=\w))(?:-+>?|–)\s",  # ally: friend
    rf"\s{PART_OF_SPEECH}|\((?:{PART_OF_SPEECH}|{CJK}|\d\))",  # ally n. friend
    rf"\s[(/]|/(?:(?!{CJK})[^/]){{1,60}}/",  # ally /ˈælaɪ/
    r"(?<=\w\*)\s",  # **ally** friend
    rf"\s(?={CJK})|(?<=\w\w)(?<!{CJK})(?={CJK})",  # ally 盟友, but not T恤
    rf"(?<={LATIN})\s(?={NOT_LATIN})|(?<={NOT_LATIN}|{CJK})\s(?={LATIN})",  # ally друг
)
GLOSS = "|".join(GLOSS_STARTS)
# Another form of the word: ami(e), alto/a, begin(began, begun). But colo(u)r is not "colo".
OTHER_FORM = r"(?<=\w{3})(?:\([^()]{1,30}\)|/[aoe]s?)(?!\w)"
BEFORE_A_MEANING = r"(?:[\s:：=→,，]|\*+\s|'(?=[-+=@])|[-–—]+>?\s|—+|\(\d\))*"
# In brackets or slashes, with a phonetic symbol or else in one piece: [ˈaɪs kriːm], /brisk/.
PHONETICS = rf"[\[/](?=[^\]/]{{0,40}}{PHONETIC})(?:(?!{CJK})[^\]/]){{0,80}}[\]/]\s*"
RESPELLING = rf"[\[/](?:(?!{CJK})[^\]/ ]){{0,80}}[\]/]\s*"
NOT_THE_MEANING = rf"\A{BEFORE_A_MEANING}(?:{PHONETICS}|{RESPELLING})*|(?=\[){PHONETICS}"


def read_cell(cell: str) -> tuple[list[str], str]:
    """The terms in a cell, usually one, and its gloss. An invalid term is returned unchanged."""
    if is_plain_word(cell):
        return [cell], ""
    head, gloss = split_gloss(cell)
    parts = [_clean_term(part) for part in re.split(BETWEEN_TERMS, head) if part.strip()]
    if not parts or not is_term(without_sense_number(parts[0])):
        return [cell.strip()], ""
    if 2 * sum(map(is_single_word, parts)) > len(parts):  # a list, as in "ally, ice cream, beta"
        return parts, tidy_meaning(gloss)
    return parts[:1], tidy_meaning(", ".join(parts[1:]) + gloss)


def split_gloss(line: str) -> tuple[str, str]:
    """Remove a line's number or bullet, and split it where its gloss begins."""
    line = without_bullet(re.sub(INVISIBLE, "", line))
    start = re.search(f"{GLOSS}|{OTHER_FORM}", line)
    return (line[: start.start()], line[start.start() :]) if start else (line, "")


def without_bullet(line: str) -> str:
    """A line without the number or the bullet in front of it."""
    return re.sub(BULLET, "", line.strip())


def without_sense_number(term: str) -> str:
    """A term such as `affect 1` without its digit."""
    return re.sub(r"^([a-z]{3,}) ?[1-9]$", r"\1", term) if term[-1:].isdigit() else term


def tidy_meaning(text: str) -> str:
    """A meaning on one line, without the pronunciation, which would give the word away."""
    text = text[:LONGEST_MEANING]
    if text.isalpha():
        return text
    text = " ".join(re.sub(INVISIBLE, "", text).replace("\\n", " ").split())
    return re.sub(NOT_THE_MEANING, "", text)


def is_plain_word(cell: str) -> bool:
    """A quick test for the commonest kind of cell: one non-CJK word and nothing else."""
    return cell.isalpha() and (cell.isascii() or not re.search(f"{CJK}|ʼ", cell))


def is_term(text: str) -> bool:
    """Whether a text is a word, or words joined by spaces, hyphens or apostrophes."""
    if is_plain_word(text):
        return True
    pieces = re.split("'? |[-']", text.removesuffix("'"))
    return all(map(is_word, pieces)) and not re.search(f"{LATIN}{CJK}|{CJK}{LATIN}", text)


def is_single_word(text: str) -> bool:
    """Whether a text is a term with no space and no CJK character."""
    return " " not in text and is_term(text) and not has_cjk(text)


def has_cjk(text: str) -> bool:
    """Whether a text has any Chinese, Japanese or Korean (CJK) character."""
    return not text.isascii() and bool(re.search(CJK, text))


def term_in(cell: str) -> str:
    """The first term in a cell, or "" if it is invalid or has CJK characters."""
    term = without_sense_number(read_cell(cell)[0][0])
    return term if is_term(term) and not has_cjk(term) else ""


def _clean_term(text: str) -> str:
    """A term without its quotes and marks, and with plain spaces, hyphens and apostrophes."""
    text = text.strip().strip(DECORATIONS)
    if quoted := re.fullmatch(QUOTED, text):
        text = quoted[1]
    text = unicodedata.normalize("NFKC", re.sub("[’‘ʼ´]", "'", re.sub(IGNORED_MARKS, "", text)))
    text = " ".join(re.sub("[‐‑]", "-", text).split())
    return text.strip("¿¡").rstrip(".!?…") if " " in text else text
