"""Jobs: work that takes too long for one reply, such as reading a table or ranking distances on it.

A view hands a job to `Context.run`. The server does it in the background and raises `Pending` until it is
done, and the browser keeps asking. A job's result follows from its key, so the reply stays pure.
"""

import time
from collections.abc import Callable, Container, Hashable, Set
from contextvars import ContextVar
from copy import copy
from typing import Any, Literal, NamedTuple

from core import InputError
from core.cache import Cache

RESULTS = Cache(megabytes=40)

# Whoever runs a job sets this, and the work calls `report_progress`.
progress_listener: ContextVar[Callable[[float], None]] = ContextVar("progress", default=lambda share: None)


class Job(NamedTuple):
    key: Hashable
    work: Callable[[], Any]
    source: str = ""  # the hash of the upload that it is about; its result goes when that upload does
    # The jobs of one queue run one at a time. Only those in "large" may use the workspace.
    queue: Literal["large", "tables", "other"] = "other"

    @property
    def full_key(self) -> tuple[str, Hashable]:
        return self.source, self.key


class Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None

    def unwrap(self) -> Any:
        if self.error:
            raise copy(self.error)
        return self.value


class Pending(Exception):
    """A job is under way, or waits for its turn."""

    def __init__(self, share: float, is_queued: bool) -> None:
        self.share, self.is_queued = share, is_queued


def report_progress(share: float) -> None:
    """Say, from inside a job, what share of it is done."""
    progress_listener.get()(share)


def complete(job: Job) -> Outcome:
    """Do a job on this thread, unless its outcome is known. A refusal is remembered like a result."""

    def attempt() -> Outcome:
        try:
            return Outcome(job.work())
        except InputError as error:
            return Outcome(error=copy(error))  # without its traceback, which holds the half-read file

    return RESULTS.get(job.full_key, attempt)


def run_now(job: Job) -> Any:
    """Return a job's result, however long that takes."""
    return complete(job).unwrap()


class _Workspace:
    """What large jobs have unpacked of one upload. It can take 200 MB, so the next upload's replaces it."""

    def __init__(self) -> None:
        self._source, self._used = "", 0.0
        self._values: dict[str, tuple[Hashable, Any]] = {}

    def get(self, source: str, name: str, key: Hashable, make: Callable[[], Any]) -> Any:
        """Return the value with this name, made anew unless it was last made for the same key."""
        self._used = time.monotonic()
        if source != self._source:
            self.clear()
            self._source = source
        if name not in (values := self._values) or values[name][0] != key:
            # It goes before its successor takes as much room, and so does all that was made after it.
            while name in values:
                values.popitem()
            values[name] = key, make()
        return values[name][1]

    def clear(self) -> None:
        self._values = {}

    def clear_if_unused_for(self, seconds: float) -> None:
        if time.monotonic() - self._used > seconds:
            self.clear()

    def keep_only(self, sources: Container[str]) -> None:
        if self._source not in sources:
            self.clear()


WORKSPACE = _Workspace()


def forget_all_but(sources: Set[str]) -> None:
    """Drop what was made of any upload but these."""
    RESULTS.discard(lambda key: bool(key[0]) and key[0] not in sources)
    WORKSPACE.keep_only(sources)
