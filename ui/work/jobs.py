"""Jobs: long work that runs the same in a worker as on the page's own thread.

A job is a function, at the top of its module, that yields reports. It yields None when it has
nothing to report but is still alive. Its arguments and reports travel as JSON, and its type
annotations say how to turn them back into values. So they may be made of numbers, strings, lists,
tuples, dicts with string keys, named tuples and `X | None`.

>>> from ui.model.par import ParBounds
>>> from_json(list[ParBounds], [[3, 5, 0]])
[ParBounds(least=3, most=5, steps=0)]
>>> from_json(tuple[str, ...], ["a", "b", "c"])
('a', 'b', 'c')
"""

import json
from collections.abc import Callable, Iterator
from functools import cache
from types import UnionType
from typing import Any, Protocol, TypeVar, Union, get_args, get_origin, get_type_hints

from engine.data import NotHereYet
from ui.platform.nodes import to_json
from ui.platform.phrase import Phrase
from ui.work import lazy_modules

Report = TypeVar("Report")
Report_co = TypeVar("Report_co", covariant=True)


class Job(Protocol[Report_co]):
    """A job's function with all its arguments, in order: `partial(par_job, "full", 7, "miss")`."""

    @property
    def func(self) -> Callable[..., object]:
        """The function."""

    @property
    def args(self) -> tuple[object, ...]:
        """Its arguments."""

    def __call__(self) -> Iterator[Report_co | None]:
        """Start the job on this thread."""


class JobFailed(Exception):
    """A job cannot go on, for a reason that the user should be told."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason)
        self.reason = reason


class JobDone(Exception):
    """A job in a worker has made its last report."""


def request_for(job: Job[Report]) -> str:
    """The JSON message that makes a worker start a job."""
    return json.dumps([job.func.__module__, job.func.__name__, job.args])


def read_answer(job: Job[Report], answer: str) -> Report | None:
    """The report in a worker's answer. Raises `JobDone`, `JobFailed` or `NotHereYet`."""
    kind, content = json.loads(answer)
    if kind == "done":
        raise JobDone
    if kind == "failed":
        raise JobFailed(Phrase(content["key"], **content["values"]))
    if kind == "missing":
        raise NotHereYet(content)
    report: Report | None = report_from(job.func, content)
    return report


def report_from(function: Callable[..., object], data: Any) -> Any:
    """Convert JSON data to the type of report that a job's function yields."""
    [yielded] = get_args(_annotations(function)["return"])
    return from_json(yielded, data)


class JobServer:
    """The worker's end. A request starts a job, and each empty message asks for one more report."""

    def __init__(self) -> None:
        self._reports: Iterator[object] = iter(())

    def answer(self, message: str) -> str:
        """Handle one message from the page. `read_answer` parses the result."""
        try:
            if message:
                self._reports = _start(*json.loads(message))
            return json.dumps(["report", next(self._reports)])
        except StopIteration:
            return json.dumps(["done", None])
        except JobFailed as failure:
            return to_json(["failed", failure.reason])
        except NotHereYet as missing:  # the page will send the file, and then the request again
            return json.dumps(["missing", missing.name])


def from_json(kind: Any, data: Any) -> Any:
    """Convert parsed JSON to a value of the type `kind`."""
    container, inner = get_origin(kind), get_args(kind)
    if data is None:
        return None
    if container in (Union, UnionType):
        return from_json(inner[0], data)
    if container is list:
        return [from_json(inner[0], item) for item in data]
    if container is dict:
        return {key: from_json(inner[1], item) for key, item in data.items()}
    if container is tuple and inner[-1] is Ellipsis:  # of any length
        return tuple(from_json(inner[0], item) for item in data)
    if container is tuple:
        return tuple(map(from_json, inner, data))
    if hasattr(kind, "_fields"):  # a named tuple
        return kind(*map(from_json, _annotations(kind).values(), data))
    return data


def _start(module: str, name: str, arguments: list[object]) -> Iterator[object]:
    function: Callable[..., Iterator[object]] = getattr(lazy_modules.load(module), name)
    return function(*map(from_json, _annotations(function).values(), arguments))


@cache
def _annotations(function_or_class: Callable[..., object]) -> dict[str, Any]:
    return get_type_hints(function_or_class)
