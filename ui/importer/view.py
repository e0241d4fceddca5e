"""The dialog for one's own word lists. A list that has been read is stored and chosen at once."""

from __future__ import annotations

from asyncio import Task
from typing import TYPE_CHECKING

from engine import BadWordList, WordList
from engine.reader.decode import check_size
from engine.reader.layout import EVERYWHERE
from ui import browser, library, transfer
from ui.browser import fill, find, focus, mark, on, on_choice, on_press, say
from ui.forms import tell
from ui.importer.reading import read
from ui.jobs import Report
from ui.nodes import Node, make
from ui.phrases import Phrase, number, quote, spans
from ui.views import Views
from ui.wordlists import Entry

if TYPE_CHECKING:
    from dom import Blob

MENUS = {"play": "words", "solve": "solve-words", "lab": "lab-words", "teach": "lesson-words"}


async def begin(_: Views) -> Importer:
    return Importer()


class Importer:
    def __init__(self) -> None:
        self._data = b""  # what the preview was read from
        self._name = ""  # the list that it became
        self._is_new = False  # and was not stored already
        self._removed: tuple[str, str] | None = None  # a packed list and its title, for Undo
        self._job: Task[None] | None = None
        on_press("lists-pick", find("wordlist-file").click)
        on_press("lists-read", self._read_pasted)
        on_press("lists-undo", self._undo)
        for option in "lists-column", "lists-drop":
            on(option, "input", lambda _: self._read_again())
        on("lists-name", "input", lambda _: self._rename())
        on_choice("lists-stored", self._remove)

    def open(self) -> None:
        if not find("lists").hasAttribute("open"):
            find("lists-preview").hidden = find("lists-undo").hidden = True
            tell("lists")
            _draw_stored()
            find("lists").showModal()

    async def read_file(self, file: Blob) -> None:
        self.open()
        try:
            check_size(file.size)
        except BadWordList as error:
            tell("lists", Phrase(f"lists.bad.{error.cause}"), bad=True)
            return
        self._begin(await transfer.read(file), file.name.rpartition(".")[0] or file.name)

    def _read_pasted(self) -> None:
        text = find("lists-text").value
        self._begin(text.encode(errors="replace"), browser.text(Phrase("lists.pasted")))
        focus("lists-status")  # the preview will push the button out of sight

    def _read_again(self) -> None:
        self._begin(self._data, find("lists-name").value, int(find("lists-column").value))

    def _begin(self, data: bytes, title: str, column: int | None = None) -> None:
        if self._job:
            self._job.cancel()
        self._job = browser.start(self._read(data, quote(title), column))

    async def _read(self, data: bytes, title: str, column: int | None) -> None:
        is_again, bar = column is not None, find("lists-progress")
        tell("lists", Phrase("lists.reading"))
        mark(bar, hidden=None, value="0")
        try:
            drop = is_again and find("lists-drop").checked
            report = await read(data, lambda share: mark(bar, value=str(share)), column, drop)
        except BadWordList as error:
            tell("lists", Phrase(f"lists.bad.{error.cause}"), bad=True)
            return
        finally:
            bar.hidden = True
        known, earlier = library.stored(), self._name if is_again and self._is_new else ""
        words = WordList.unpacked(report["packed"].encode())
        name = library.name_for(words)
        title = known[name].name if name in known else title
        is_kept = await library.keep(words, title)
        menu = find(MENUS[browser.view()])
        menu.value = name
        browser.announce("input", menu)
        if earlier not in ("", name):
            await library.remove(earlier)
        self._data, self._name, self._is_new = data, name, name not in known or name == earlier
        _draw_preview(report, words, title, is_again)
        _draw_stored()
        tell(
            "lists", Phrase("lists.kept" if is_kept else "lists.unkept", n=number(report["words"]))
        )

    def _rename(self) -> None:
        if (title := find("lists-name").value.strip()) and (
            entry := library.stored().get(self._name)
        ):
            library.rename(self._name, Entry(title, entry.words))
            _draw_stored()

    async def _remove(self, name: str) -> None:
        if not (entry := library.stored().get(name)):  # another press, or another tab, came first
            _draw_stored()
            return
        title, packed = entry.name, await browser.bulk.read(name)
        self._removed = (packed, title) if packed else None
        await library.remove(name)
        find("lists-preview").hidden = True
        find("lists-undo").hidden = not packed
        _draw_stored()
        tell("lists", Phrase("lists.removed", name=title))
        focus("lists-undo" if packed else "lists-pick")

    async def _undo(self) -> None:
        if self._removed:
            await library.keep(WordList.unpacked(self._removed[0].encode()), self._removed[1])
        find("lists-undo").hidden = True
        _draw_stored()
        tell("lists")
        focus("lists-pick")


def _draw_preview(report: Report, words: WordList, title: str, is_again: bool) -> None:
    find("lists-preview").hidden = False
    fill(find("lists-sample"), " ".join(report["sample"]))
    lengths = ", ".join(spans(words.lengths))
    say(
        find("lists-facts"),
        Phrase("lists.facts", lengths=lengths, letters=str(len(words.alphabet))),
    )
    skipped = [
        make(
            "li", Phrase(f"skipped.{why}", n=number(n)), *(make("code", text) for text in examples)
        )
        for why, (n, examples) in report["skipped"].items()
    ]
    fill(find("lists-skipped"), *(skipped or [make("li", Phrase("skipped.none"))]))
    find("lists-drop-part").hidden = not report["offensive"]
    say(find("lists-drop-label"), Phrase("lists.drop", n=number(report["offensive"])))
    if not is_again:
        find("lists-name").value, find("lists-drop").checked = title, False
        fill(find("lists-column"), *_column_options(report["columns"]))
        find("lists-column").value = str(report["column"])


def _column_options(titles: list[str]) -> list[Node]:
    names = {EVERYWHERE: Phrase("lists.everywhere")}
    for i, title in enumerate(titles):
        names[i] = Phrase(
            "lists.column" if len(titles) > 1 else "lists.lines", i=str(i + 1), title=title
        )
    return [make("option", name, value=str(i)) for i, name in names.items()]


def _draw_stored() -> None:
    rows = [
        make(
            "li",
            make("b", entry.name),
            make("span", Phrase("xray.count", n=number(entry.words)), class_="soft small"),
            make(
                "button",
                make("span", Phrase("lists.remove")),
                type="button",
                value=name,
                data_label=Phrase("lists.remove.label", name=entry.name),
            ),
        )
        for name, entry in library.stored().items()
    ]
    find("lists-stored-part").hidden = not rows
    fill(find("lists-stored"), *rows)
