"""Decides which request is answered next.

Threads that compete for the GIL slow each other down, so one thread answers every request in turn. If a reply
is slow, that thread is left to finish it and a new one takes over. A live class's requests go first.
"""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from threading import Condition, Thread, current_thread
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")

LIVE_CLASS = "class"

_SLOW_SECONDS = 0.025
_SHARED_SLOW = 2  # slow replies at once, beyond which each page may have only one
_MOST_SLOW = 4
_BUSY_FROM = 3  # requests waiting
_USUAL_SWITCH = sys.getswitchinterval()
# A quick reply releases the GIL at every large array, and would wait 5 ms each time behind a slow one.
# On a busy server the event loop would wait as long at every socket.
_QUICK_SWITCH = 0.0003


class Waiting(NamedTuple):
    group: str
    work: Callable[[], Any]
    result: Future[Any]
    body: bytes = b""  # the request itself, if the second process may answer it instead


class Scheduler:
    def __init__(self) -> None:
        self._class: deque[Waiting] = deque()
        self._others: deque[Waiting] = deque()
        self._running: dict[Thread, tuple[str, float]] = {}  # each thread's group, and when it began
        self._changed = Condition()
        self._watcher: asyncio.Task[None] | None = None
        self._replace_thread()

    @property
    def waiting(self) -> int:
        return len(self._class) + len(self._others)

    @property
    def is_busy(self) -> bool:
        return self.waiting >= _BUSY_FROM

    def submit(self, group: str, work: Callable[[], T], body: bytes = b"") -> Awaitable[T]:
        """Queue work, which must not raise. `group` is LIVE_CLASS, or the request's page."""
        result: Future[T] = Future()
        with self._changed:
            (self._class if group == LIVE_CLASS else self._others).append(Waiting(group, work, result, body))
            self._changed.notify_all()
        self._start_watching()
        return asyncio.wrap_future(result)

    def give_away(self) -> Waiting | None:
        """If the server is busy, take out the newest request that the second process may answer."""
        with self._changed:
            for place, waiting in enumerate(reversed(self._others) if self.is_busy else ()):
                if waiting.body:
                    del self._others[-1 - place]
                    return waiting
        return None

    def take_back(self, waiting: Waiting) -> None:
        """Put a request that the second process did not answer at the head of the queue."""
        with self._changed:
            self._others.appendleft(waiting._replace(body=b""))
            self._changed.notify_all()
        self._start_watching()

    def _start_watching(self) -> None:
        if not self._watcher or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())

    def _replace_thread(self) -> None:
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def _take_next(self) -> Waiting | None:
        """Take the first request that may start. All that are running now are slow ones."""
        if self._class and sum(group == LIVE_CLASS for group, _ in self._running.values()) < _MOST_SLOW:
            return self._class.popleft()
        if len(self._running) >= _MOST_SLOW:
            return None
        full = {group for group, _ in self._running.values()} if len(self._running) >= _SHARED_SLOW else ()
        for place, waiting in enumerate(self._others):
            if waiting.group not in full:
                del self._others[place]
                return waiting
        return None

    def _serve(self) -> None:
        while (thread := current_thread()) is self._thread:
            with self._changed:
                while not (waiting := self._take_next()):
                    self._changed.wait()
                self._running[thread] = waiting.group, time.monotonic()
            if waiting.result.set_running_or_notify_cancel():
                waiting.result.set_result(waiting.work())
            with self._changed:
                del self._running[thread]
                self._changed.notify_all()

    async def _watch(self) -> None:
        while self._running or self._class or self._others:
            await asyncio.sleep(_SLOW_SECONDS / 2)
            with self._changed:
                _, began = self._running.get(self._thread, ("", time.monotonic()))
                if time.monotonic() - began > _SLOW_SECONDS:
                    self._replace_thread()
            has_slow_reply = len(self._running) > (self._thread in self._running)
            sys.setswitchinterval(_QUICK_SWITCH if has_slow_reply or self.is_busy else _USUAL_SWITCH)
