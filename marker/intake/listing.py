"""Read a program back from a listing, which may have line numbers and prose around it."""

import ast
import re
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from engine.errors import BadInput
from marker.submissions import imports_of

MOST_LINES = 20_000
LONGEST_LITERAL = 150  # lines of a string or a list that are not indented
LINE_NUMBER = re.compile(r"\s*(\d{1,4})(?: ?[.:|)、│]|(?=\s|$)|(?=[^\W\d]|#))")
FILE_NAME = re.compile(r"((?:[A-Za-z_]\w*/)*[A-Za-z_]\w*\.py)\b", re.ASCII)
FILE_HEADING = re.compile(r"#[\W_]*(?:\w+ ?\w*[:：] *)?[\w/]+\.py[\W_]*$")
STARTS_CODE = re.compile(r"(?:def|class) \w+ ?[(:]|(?:if|for|while|with|try)\b.*[:：]$|\w+ = \S")
IS_CODE = re.compile(r"import \w|\w ?= ?\S|\w\(.*\):?$|return\b|[a-z].*:$", re.ASCII)
CONTINUES = re.compile(r"(?:else|elif|except|finally)\b|[#)\]}]")
UNFINISHED = ("never closed", "unterminated triple", "unexpected EOF")
AUTOCORRECTED = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "--", "…": "...", "\u3000": "  "}
)
NEW_LISTING = "\f"  # a line that stands where line numbers start again


class BrokenListing(BadInput):
    """There is a listing, but it does not compile."""


@dataclass(eq=False)
class Block:
    """Statements with no prose between them."""

    name: str = ""  # of the file, if the line before it gives one
    is_new_file: bool = False
    lines: list[str] = field(default_factory=list)
    is_broken: bool = False

    @property
    def code(self) -> str:
        """Its text."""
        return "\n".join(self.lines).strip("\n") + "\n"

    @property
    def defines(self) -> set[str]:
        """The names of its functions and classes."""
        return set(re.findall(r"(?m)^\s*(?:def|class) (\w+)", self.code))


def programs_in(lines: list[str]) -> dict[str, str]:
    r"""The files of a listing by name, or {} if it has no program. Raises `BrokenListing`.

    >>> programs_in(["Here is game.py:", "1  while True:", "2      input(“Letter? ”)", "3", "Bye."])
    {'game.py': 'while True:\n    input("Letter? ")\n'}
    """
    blocks = _blocks(list(_without_numbers(lines[:MOST_LINES])))
    blocks = [block for block in blocks if re.search(r"\(|import |(?m:^)\w+ = ", block.code)]
    blocks = [block for block in blocks if not _is_excerpt(block, blocks)]
    if not any(re.search(r"\binput\b|stdin", block.code) for block in blocks):
        return {}
    if any(block.is_broken for block in blocks):
        raise BrokenListing
    files: list[Block] = []
    for block in blocks:
        if not files or (block.name != files[-1].name if block.name else block.is_new_file):
            files.append(Block(block.name))
        files[-1].lines += block.lines
    code: dict[str, str] = {}
    for i, file in enumerate(files):
        name = file.name or _name_for(file, files) or ("main.py" if i == 0 else f"main{i + 1}.py")
        code[name] = code.get(name, "") + file.code
    if any(map(_error_in, code.values())):
        raise BrokenListing
    return code


def _without_numbers(lines: list[str]) -> Iterator[str]:
    """The lines, with the numbers taken off each run of them that counts up by one."""
    start = 0
    while start < len(lines):
        run = _numbered_run(lines, start)
        if len(run) < 3 or not any(IS_CODE.search(match.string) for match in run):
            yield lines[start]
            start += 1
            continue
        cut = dedent("\n".join(match.string[match.end() :] for match in run))
        blanked = dedent("\n".join(" " * m.end() + m.string[m.end() :] for m in run))
        if int(run[0][1]) == 1:
            yield NEW_LISTING
        yield from (blanked if _repaired(blanked) and not _repaired(cut) else cut).split("\n")
        start = lines.index(run[-1].string, start + len(run) - 1) + 1


def _numbered_run(lines: list[str], start: int) -> list[re.Match[str]]:
    run: list[re.Match[str]] = []
    for i in range(start, len(lines)):
        match = LINE_NUMBER.match(lines[i])
        if match and (not run or 0 < int(match[1]) - int(run[-1][1]) <= 3):
            run.append(match)
        elif lines[i].strip() or not run:
            break
    return run


def _blocks(lines: list[str]) -> list[Block]:
    blocks, i = [Block()], 0
    while i < len(lines):
        line, block = lines[i].strip(), blocks[-1]
        is_heading = bool(FILE_HEADING.match(line))
        if lines[i] == NEW_LISTING:
            blocks.append(Block("" if block.code.strip() else block.name, is_new_file=True))
            i += 1
        elif not line or (line.startswith("#") and not is_heading):
            block.lines.append(line)
            i += 1
        elif not is_heading and (statement := _statement_at(lines, i)):
            block.lines += statement.split("\n")
            i += statement.count("\n") + 1
        elif not is_heading and STARTS_CODE.match(line) and re.search(r"[(:]", line):
            end = next(_ends(lines, i))
            block.lines += lines[i:end]
            block.is_broken, i = True, end
        else:
            names = FILE_NAME.findall(line) if len(line) < 80 else []
            blocks.append(Block(names[-1] if names else "" if block.code.strip() else block.name))
            i += 1
    return blocks


def _ends(lines: list[str], start: int) -> Iterator[int]:
    """Each place where the statement that begins at a line could end, the nearest first."""
    indent = len(lines[start]) - len(lines[start].lstrip())
    for i in range(start + 1, len(lines)):
        line = lines[i].lstrip()
        is_outer = len(lines[i]) - len(line) <= indent or (line.endswith("。") and "#" not in line)
        is_next = line and is_outer and (FILE_HEADING.match(line) or not CONTINUES.match(line))
        if is_next or lines[i] == NEW_LISTING:
            yield i
    yield len(lines)


def _statement_at(lines: list[str], start: int) -> str:
    """The whole statement that begins at a line, or "" if the line is prose or is broken."""
    indent = lines[start].removesuffix(lines[start].lstrip())
    for _, end in zip(range(LONGEST_LITERAL), _ends(lines, start), strict=False):
        text = "\n".join(line.removeprefix(indent) for line in lines[start:end])
        if code := _repaired(text):
            return code if re.search(r"""[=('"]|import |\n\s""", code) and _acts(code) else ""
        error = _error_in(text.translate(AUTOCORRECTED))
        if not text.startswith("@") and not any(sign in error for sign in UNFINISHED):
            break
    return ""


def _acts(code: str) -> bool:
    """Whether some text that compiles is more than a heading, such as `Appendix (source)`."""
    if re.match(r"[^\x00-\x7f]+ ?[(:]|[A-Z]\w* (?:\(|==)|\w+: ", code) and "=" not in code:
        return False
    with warnings.catch_warnings(action="ignore"):
        first = ast.parse(code).body[0]
    is_text = code.lstrip("rRuU").startswith(('"""', "'''"))
    return not isinstance(first, ast.Expr) or isinstance(first.value, ast.Call) or is_text


def _repaired(text: str) -> str:
    """The text as it is, or else without Word's autocorrections, if it compiles. Otherwise ""."""
    lines = text.split("\n")
    gently = "\n".join(line if '"' in line else line.translate(AUTOCORRECTED) for line in lines)
    versions = dict.fromkeys([text, gently, text.translate(AUTOCORRECTED)])
    return next((version for version in versions if not _error_in(version)), "")


def _error_in(code: str) -> str:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "listing", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return repr(error)
    return ""


def _is_excerpt(block: Block, blocks: list[Block]) -> bool:
    """Whether a block only quotes a longer one, as a report does before its appendix."""
    lines = {line.strip() for line in block.lines} - {""}
    for other in blocks:
        is_other_file = block.name and other.name and block.name != other.name
        if len(other.code) > len(block.code) and not is_other_file:
            quoted = lines.intersection(line.strip() for line in other.lines)
            is_redefined = block.defines and block.defines <= other.defines and not block.name
            if is_redefined or len(quoted) > len(lines) / 2:
                return True
    return False


def _name_for(file: Block, files: list[Block]) -> str:
    """The name of a file that has no heading: that by which the others use what it defines."""
    others = "".join(other.code for other in files if other is not file)
    for module in sorted(imports_of(others) - sys.stdlib_module_names):
        uses = re.findall(rf"\b{module}\.(\w+)|from {module} import (.+)", others)
        used = set(re.findall(r"\w+|\*", str(uses)))
        if used & file.defines or ("*" in used and module not in imports_of(file.code)):
            return f"{module}.py"
    return ""
