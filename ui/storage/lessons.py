"""A teacher's lessons: the builder's form for each, and each link that has been given out."""

from __future__ import annotations

from operator import itemgetter

from ui.model.lesson.builder import form_of
from ui.model.link import parameters
from ui.storage.kinds import BUILDER, LESSON
from ui.storage.records import Records
from ui.storage.storage import Storage
from ui.storage.upgrades import Record


class SavedLessons:
    """A link is kept for good under its lesson's id, since result codes need it to be replayed."""

    def __init__(self, forms: Records, links: Records) -> None:
        self.forms, self._links = forms, links
        links.watch(self._make_missing_forms)
        self._make_missing_forms()

    @staticmethod
    async def open(storage: Storage) -> SavedLessons:
        """The lessons on this device."""
        return SavedLessons(await storage.open(BUILDER), await storage.open(LESSON))

    def latest_first(self) -> dict[str, Record]:
        """The record of each form, by id."""
        return dict(sorted(self.forms.all(dict).items(), key=lambda pair: -pair[1]["saved"]))

    def link_of(self, lesson_id: str) -> str | None:
        """The link of a lesson that was given out from this device."""
        return self._links.get(lesson_id, itemgetter("link"))

    def id_of(self, link: str) -> str:
        """The id that the codes of a link's lesson hold, or "" if it was not given out."""
        return next(
            (i for i, record in self._links.all(dict).items() if record["link"] == link), ""
        )

    def keep_link(self, lesson_id: str, link: str) -> None:
        """Remember a link that has been given out."""
        self.link_of(lesson_id)
        self._links.put(lesson_id, link=link)

    def _make_missing_forms(self) -> None:
        """Beside a link of version 1 no form was kept, so work one out from the link."""
        for lesson_id, record in self._links.all(dict).items():
            if record["version"] == 1 and "lesson" in (link := parameters(record["link"])):
                # The old form would now be read with its capitals, as another lesson. So if
                # it was this one's, this one opens first.
                titles = (form["texts"].get("title") for form in self.forms.all(dict).values())
                saved = int(link.get("title", "") in titles)
                form = {"texts": form_of(link), "given": {"link": record["link"]}, "saved": saved}
                self.forms.overwrite({lesson_id: BUILDER.encode(form)})
                self.keep_link(lesson_id, record["link"])
