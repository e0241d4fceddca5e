"""The learning platform that runs this page as a SCORM package. See static/js/page/scorm.js."""

from __future__ import annotations

from typing import Any

from ui.platform import site

SCRIPT = "static/js/page/scorm.js"


class Course:
    """A session with the platform. It ends by itself when the page closes."""

    def __init__(self, session: Any) -> None:
        self._session = session

    @staticmethod
    async def connect() -> Course | None:
        """Begin a session. Returns None if no platform is hosting this page."""
        session = (await site.import_script(SCRIPT)).connect()
        return Course(session) if session else None

    def get(self, name: str) -> str:
        """The value of a field such as `cmi.suspend_data`."""
        return str(self._session.read(name))

    def set(self, name: str, value: str) -> bool:
        """Set a field, and return whether the platform accepted it."""
        return bool(self._session.write(name, value))

    def commit(self) -> bool:
        """Have the platform store the changes, and return whether it did."""
        return bool(self._session.commit())
