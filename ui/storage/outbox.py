"""Send fields to a learning platform, and send them again after a failure.

Moodle marks a value as sent before it makes the request, and leaves an unchanged value out of
every later one. So a second commit can succeed and carry nothing. To send a value again, we first
commit a *near value*, which differs from it and does little harm if it stays.
"""

import asyncio
from collections.abc import Callable, Mapping

from ui.platform.course import SCORE, STATUS, SUSPEND_DATA, Course

PAUSE = 1.0  # seconds between the two commits, since a platform's requests can overtake each other


class Outbox:
    """What the platform should hold, and how the last try at sending it went."""

    def __init__(self, course: Course) -> None:
        self.fields: dict[str, str] = {}
        self.has_failed = False
        self.is_repeating = False  # the near values have gone, and the true ones are still to go
        self.on_change: Callable[[], None] = lambda: None
        self._course, self._is_near_sent = course, False

    async def send(self, again: bool = False) -> None:
        """Commit the fields. With `again`, or after a failure, also those that went before."""
        if self.is_repeating:
            return  # that will end by sending the newest values
        if again or self.has_failed:
            self._send_near_values()
            self.on_change()
            await asyncio.sleep(PAUSE)
            if not self.is_repeating:
                return  # `send_now` has done the rest
        self.has_failed = not self._send_true_values()
        self.on_change()

    def send_now(self) -> None:
        """Send from a page that may be closing. A commit made then cannot clear a failure."""
        if self.has_failed and not self.is_repeating:
            self._send_near_values()
        self.has_failed |= not self._send_true_values()
        self.on_change()

    def _send_near_values(self) -> None:
        self.is_repeating = True
        self._is_near_sent = self._commit({n: near_value(n, v) for n, v in self.fields.items()})

    def _send_true_values(self) -> bool:
        may_be_left_out = self.is_repeating and not self._is_near_sent
        self.is_repeating = False
        return self._commit(self.fields) and not may_be_left_out

    def _commit(self, fields: Mapping[str, str]) -> bool:
        taken = {name: self._course.set(name, v) for name, v in fields.items() if name != STATUS}
        # A platform may lock a completed attempt, so it must not be completed without its score.
        if STATUS in fields and taken.get(SCORE, True):
            taken[STATUS] = self._course.set(STATUS, fields[STATUS])
        is_taken = all(taken.get(name, True) for name in (SUSPEND_DATA, SCORE, STATUS))
        return self._course.commit() and is_taken


def near_value(name: str, value: str) -> str:
    """What to commit in place of a value, so that the value counts as a change again.

    >>> near_value(SCORE, "67"), near_value(SCORE, "0"), near_value(STATUS, "completed")
    ('66.99', '0.01', 'incomplete')
    """
    if name == SCORE:
        return f"{abs(float(value) - 0.01):.2f}"  # Moodle compares numbers, so "67.0" would not do
    if name == SUSPEND_DATA:
        return value[:-1]  # it ends in a checksum, and can be read without that
    return "incomplete" if (name, value) == (STATUS, "completed") else value
