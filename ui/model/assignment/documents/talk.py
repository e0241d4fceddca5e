"""Part 4, an outline for the ten-minute talk."""

from marker.referee import Marks
from ui.model.assignment.documents import design, report
from ui.model.assignment.documents.blocks import Block, Bullets, Document, Heading, Text
from ui.model.assignment.documents.outline import Outline
from ui.model.assignment.documents.writing import Prompt, Texts, document
from ui.platform.phrase import Phrase

MINUTES = {"problem": 1, "idea": 2, "structure": 2, "demo": 2, "tests": 1, "lessons": 2}

HARDEST = Prompt("talk-hardest", Phrase("hand.hardest"), Phrase("hand.hardest.ask"))
ROLES = Prompt("talk-roles", Phrase("hand.roles"), Phrase("hand.roles.ask"))
PROMPTS = [HARDEST, ROLES]


def talk(outline: Outline, marks: Marks | None, texts: Texts) -> Document:
    """The document. It repeats what the student has written for the other parts."""
    size = Phrase(
        "hand.talk.size",
        files=str(len(outline.modules)),
        lines=str(sum(module.lines for module in outline.modules)),
        functions=str(sum(not each.is_class for each in outline.definitions)),
    )
    demo: list[Text] = [Phrase("hand.talk.demo.play"), Phrase("hand.talk.demo.bad")]
    if marks and marks.opening:
        answers = [answer or "↵" for answer in marks.opening]
        demo.insert(0, Phrase("hand.talk.demo.start", file=marks.main, answers=answers))
    sections: dict[str, list[Block]] = {
        "problem": [Bullets([Phrase("hand.talk.rules"), Phrase("hand.talk.cheat")])],
        "idea": [Bullets([Phrase("hand.talk.example")]), design.IDEA.block(texts)],
        "structure": [Bullets([size, Phrase("hand.talk.chart")]), design.MODULES.block(texts)],
        "demo": [Bullets(demo)],
        "tests": [Bullets(list(report.summary(marks))), report.CONCLUSION.block(texts)],
        "lessons": [prompt.block(texts) for prompt in PROMPTS],
    }
    blocks: list[Block] = []
    for topic, minutes in MINUTES.items():
        title = Phrase("hand.minutes", topic=Phrase(f"hand.topic.{topic}"), n=str(minutes))
        blocks += [Heading(title), *sections[topic]]
    return document("talk", blocks)
