"""Which game, attempt or lesson this tab is showing, so that a reload shows the same one."""

from operator import itemgetter

from ui.storage.records import Records


class Showing:
    """An id for each of some things, such as "game"."""

    def __init__(self, records: Records) -> None:
        self._records = records

    def get(self, what: str) -> str | None:
        """The id that was last set, if one was."""
        return self._records.get(what, itemgetter("id"))

    def set(self, what: str, shown_id: str) -> None:
        """Remember an id."""
        if self.get(what) != shown_id:
            self._records.put(what, id=shown_id)
