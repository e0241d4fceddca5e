"""A plain sentence for each of the errors that beginners meet most."""

import re

from marker.finding import Finding
from ui.platform.phrase import Phrase

# The first expression that is found in "Kind: message" wins.
ADVICE = {
    r"SyntaxError: invalid (non-printable )?character": "advice.wide",
    r"SyntaxError: .*unicodeescape": "advice.path",
    r"SyntaxError: expected ':'": "advice.colon",
    r"SyntaxError: .*(never closed|unmatched|does not match)": "advice.bracket",
    r"SyntaxError: unterminated": "advice.quote",
    r"SyntaxError: .*'=='": "advice.equals",
    r"SyntaxError": "advice.syntax",
    r"IndentationError|TabError": "advice.indent",
    r"NotImplementedError": "advice.unwritten",
    r"UnboundLocalError": "advice.unbound",
    r"NameError": "advice.name",
    r"ValueError: invalid literal for int": "advice.int",
    r"(ValueError|IndexError): .*empty": "advice.empty",
    r"ValueError: .* values to unpack": "advice.unpack",
    r"IndexError": "advice.index",
    r"KeyError": "advice.key",
    r"(TypeError|AttributeError): .*NoneType": "advice.none",
    r"TypeError: 'str' object does not support item assignment": "advice.string",
    r"TypeError: unhashable|TypeError: cannot use '\w+' as a dict key": "advice.unhashable",
    r"TypeError: (?=.*\bstr\b)(?=.*\bint\b)": "advice.number",
    r"TypeError: .*(required|positional) .*argument|TypeError: .*takes \d": "advice.arguments",
    r"AttributeError": "advice.attribute",
    r"FileNotFoundError": "advice.file",
    r"RecursionError": "advice.recursion",
}
ENDLESS = ("why.hung", "why.hung.at", "why.hung.early", "why.flooded")


def advice_on(finding: Finding) -> Phrase | None:
    """What to do about a crash or a hang, if it is a common one."""
    if finding.key in ENDLESS:
        return Phrase("advice.loop")
    error = f"{finding.values.get('kind')}: {finding.values.get('message')}"
    return next((Phrase(key) for sign, key in ADVICE.items() if re.match(sign, error)), None)


def place_of(finding: Finding) -> tuple[str, int] | None:
    """The file and the line that a finding names, if it names one."""
    line = int(finding.values.get("line", 0))
    return (finding.values["file"], line) if line else None
