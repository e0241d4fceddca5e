"""The learning platform that runs this page as a SCORM package. See static/js/page/scorm.js."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ui.platform import site
from ui.platform.browser import callback

SCRIPT = "static/js/page/scorm.js"

# The fields of SCORM 1.2 that a lesson uses.
STATUS, SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"
SCORE_MIN, SCORE_MAX = "cmi.core.score.min", "cmi.core.score.max"
MODE, CREDIT = "cmi.core.lesson_mode", "cmi.core.credit"
STUDENT, EXIT, SUSPEND_DATA = "cmi.core.student_name", "cmi.core.exit", "cmi.suspend_data"
READ_AT_LAUNCH = (STATUS, SCORE, MODE, CREDIT, STUDENT, SUSPEND_DATA)


class Course:
    """A session with the platform. A call that throws there counts as one that was refused."""

    def __init__(self, session: Any) -> None:
        self._session = session
        self.at_launch = {name: self.get(name) for name in READ_AT_LAUNCH}
        # If only our frame was reloaded, those values come from the memory of the platform's
        # page, and may never have reached its server.
        self.is_from_server = bool(session.isFirst)

    @staticmethod
    async def connect() -> Course | None:
        """Begin a session. Returns None if there is no platform, or its fields cannot be read."""
        session = (await site.import_script(SCRIPT)).connect()
        if not session or any(session.read(name) is None for name in READ_AT_LAUNCH):
            return None  # to go on would risk writing over a better score
        return Course(session)

    def get(self, name: str) -> str:
        """The value of a field, as the platform's page has it."""
        return str(self._session.read(name) or "")

    def set(self, name: str, value: str) -> bool:
        """Set a field, and return whether the platform's page accepted it."""
        return bool(self._session.write(name, value))

    def commit(self) -> bool:
        """Have the platform send the changes to its server. True is no proof that they arrived."""
        return bool(self._session.commit())

    def watch(self, on_leave: Callable[[], None], on_return: Callable[[], None]) -> None:
        """Act when the page is hidden or closed, and when it or the network is back.

        From now on, the session ends when the page closes.
        """
        self._session.watch(callback(on_leave), callback(on_return))
