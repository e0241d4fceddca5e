"""Part 1, the design: facts from the student's code, and their own explanations."""

from collections.abc import Iterator

from ui.model.assignment.documents.blocks import (
    Block,
    Code,
    Document,
    Heading,
    Line,
    Paragraph,
    Table,
)
from ui.model.assignment.documents.chart import structure_charts
from ui.model.assignment.documents.outline import Definition, Module, Outline, Variable
from ui.model.assignment.documents.writing import Prompt, Texts, document, field_name, members_table
from ui.platform.phrase import Phrase

MOST_VARIABLES = 8
MOST_RESULTS = 4  # expressions that one function is shown to return

IDEA = Prompt("idea", Phrase("hand.idea"), Phrase("hand.idea.ask"))
MODULES = Prompt("modules", Phrase("hand.modules"), Phrase("hand.modules.ask"))
VARIABLES = Prompt("variables", Phrase("hand.variables"), Phrase("hand.variables.ask"))


def prompts(outline: Outline) -> list[Prompt]:
    """What the student has to write. A docstring saves them from writing a purpose."""
    modules = [each for each in outline.modules if not each.docstring]
    purposes = [_purpose_prompt(d, outline) for d in outline.definitions if not d.docstring]
    return [
        IDEA,
        MODULES,
        *map(_module_prompt, modules),
        VARIABLES,
        *(_variable_prompt(each, outline) for each in important_variables(outline)),
        *(first._replace(section=Phrase("hand.functions")) for first in purposes[:1]),
        *purposes[1:],
    ]


def design(outline: Outline, main: str, texts: Texts) -> Document:
    """The document, for a program that is started from the file `main`."""
    blocks = [
        members_table(texts),
        *(_unread(module) for module in outline.modules if module.bad_line is not None),
        Heading(IDEA.label),
        IDEA.block(texts),
        Heading(MODULES.label),
        *_modules(outline, main, texts),
        Heading(VARIABLES.label),
        *_variables(outline, texts),
        Heading(Phrase("hand.functions")),
        *_functions(outline, texts),
    ]
    return document("design", blocks)


def important_variables(outline: Outline) -> list[Variable]:
    """The variables that are used most, in the order of the source. Typed answers count least."""
    ranked = sorted(outline.variables, key=lambda each: ("input(" in each.first_value, -each.uses))
    return [each for each in outline.variables if each in ranked[:MOST_VARIABLES]]


def _unread(module: Module) -> Paragraph:
    key = "hand.unread.at" if module.bad_line else "hand.unread"
    return Paragraph(Phrase(key, file=module.file, line=str(module.bad_line)), tone="note")


def _modules(outline: Outline, main: str, texts: Texts) -> Iterator[Block]:
    rows: list[list[Line | list[Line]]] = [
        [
            Code(each.file),
            str(each.lines),
            Code(", ".join(each.imports)) if each.imports else "—",
            each.docstring or _module_prompt(each).cell(texts),
        ]
        for each in outline.modules
    ]
    if rows:
        headings = "hand.file", "hand.lines", "hand.imports", "hand.purpose"
        yield Table([Phrase(key) for key in headings], [28, 9, 25, 38], rows)
    if charts := structure_charts(outline, main):
        yield Paragraph(Phrase("hand.chart.about"))
        yield from charts
    yield MODULES.block(texts)


def _variables(outline: Outline, texts: Texts) -> Iterator[Block]:
    yield VARIABLES.block(texts)
    rows: list[list[Line | list[Line]]] = [
        [
            Code(each.name),
            Code(each.place.name or each.place.file),
            Code(each.first_value),
            _variable_prompt(each, outline).cell(texts),
        ]
        for each in important_variables(outline)
    ]
    if rows:
        headings = "hand.variable", "hand.where", "hand.first.value", "hand.meaning"
        yield Table([Phrase(key) for key in headings], [21, 21, 28, 30], rows)


def _functions(outline: Outline, texts: Texts) -> Iterator[Block]:
    if not outline.definitions:
        yield Paragraph(Phrase("hand.no.functions"), tone="note")
    headings = [Phrase(key) for key in ("hand.function", "hand.input", "hand.output")]
    for module in outline.modules:
        rows: list[list[Line | list[Line]]] = [
            [
                Code(f"class {each.name}" if each.is_class else each.name),
                _inputs(each),
                _outputs(each),
                each.docstring or _purpose_prompt(each, outline).cell(texts),
            ]
            for each in outline.definitions
            if each.file == module.file
        ]
        if rows and len(outline.modules) > 1:
            yield Heading(module.file, level=2)
        if rows:
            yield Table([*headings, Phrase("hand.purpose")], [26, 21, 24, 29], rows)


def _inputs(definition: Definition) -> list[Line]:
    lines: list[Line] = [*map(Code, definition.parameters)]
    if "input" in definition.built_ins:
        lines.append(Phrase("hand.input.keyboard"))
    if "open" in definition.built_ins:
        lines.append(Phrase("hand.input.file"))
    return lines or [Phrase("hand.no.parameters")]


def _outputs(definition: Definition) -> list[Line]:
    if definition.is_class:
        return [Phrase("hand.output.object", name=definition.name)]
    lines: list[Line] = [*map(Code, definition.results[:MOST_RESULTS])]
    if len(definition.results) > MOST_RESULTS:
        lines.append("…")
    if "print" in definition.built_ins:
        lines.append(Phrase("hand.output.screen"))
    return lines or [Phrase("hand.no.result")]


def _module_prompt(module: Module) -> Prompt:
    return Prompt(field_name("file", module.file), module.file, Phrase("hand.file.ask"), True)


def _variable_prompt(variable: Variable, outline: Outline) -> Prompt:
    file, owner = variable.place
    twins = [v for v in outline.variables if (v.place.name, v.name) == (owner, variable.name)]
    field = field_name("meaning", owner, variable.name, *[file] * (twins[0] != variable))
    label = Phrase("hand.variable.in", name=variable.name, place=owner or file)
    return Prompt(field, label, Phrase("hand.variable.ask"), True)


def _purpose_prompt(definition: Definition, outline: Outline) -> Prompt:
    """Its field names the file only if it must, so that the text survives a file's renaming."""
    file, name = definition.file, definition.name
    twins = [each for each in outline.definitions if each.name == name]
    field = field_name("purpose", name, *[file] * (twins[0].file != file))
    label = f"class {name}" if definition.is_class else f"{name}()"
    named = Phrase("hand.variable.in", name=label, place=file) if len(twins) > 1 else label
    return Prompt(field, named, Phrase("hand.function.ask"), True)
