"""Names and student numbers, reduced to the forms in which they are compared."""

import re
import unicodedata


def name_words(name: str) -> list[str]:
    """The words of a name, in lowercase and without accents.

    >>> name_words("O’Brien, Zoë"), name_words("张\u3000三")
    (['obrien', 'zoe'], ['张', '三'])
    """
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name).casefold())
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain))


def name_key(name: str) -> str:
    """A name with its words run together, as Canvas writes it."""
    return "".join(name_words(name))


def name_keys(name: str) -> set[str]:
    """The keys of a name, with its family name first or last.

    >>> sorted(name_keys("Doe, Jane"))
    ['doejane', 'janedoe']
    """
    words = name_words(name)
    return {"".join(words[i:] + words[:i]) for i in range(len(words))}


def number_key(number: str) -> str:
    """A student number or a login, without what a spreadsheet adds to one or takes from it.

    >>> [number_key(each) for each in ("007", '="007"', "7.0", "2.026001E6", "JDoe@example.edu")]
    ['7', '7', '7', '2026001', 'jdoe']
    """
    text = unicodedata.normalize("NFKC", number).casefold().strip("='\" \t\r\n").partition("@")[0]
    if re.fullmatch(r"\d+\.0+|\d\.\d+e\+?\d\d?", text):
        text = f"{float(text):.0f}"
    return text.lstrip("0-")


def without_a_letter(key: str) -> set[str]:
    """A key, and what is left of it without each letter. Keys a typo apart share one of these.

    >>> without_a_letter("jon") & without_a_letter("john")
    {'jon'}
    """
    return {key[:i] + key[i + 1 :] for i in range(len(key) + 1)} - {""}
