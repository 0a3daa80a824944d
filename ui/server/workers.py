"""Threads that all want Python slow each other down. So one does every job, until a job gets it stuck."""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread, current_thread
from typing import Generic, TypeVar

T = TypeVar("T")

_TURN_SECONDS = 0.025
_MOST_STUCK = 16
_USUAL_SWITCH = sys.getswitchinterval()
# A quick job gives Python up at every large array, and would wait 5 ms each time behind a slow one.
_QUICK_SWITCH = 0.0003


class Workers(Generic[T]):
    def __init__(self) -> None:
        self._queue: SimpleQueue[tuple[Callable[[], T], Future[T]]] = SimpleQueue()
        self._began: dict[Thread, float] = {}  # the threads that are on a job, and since when
        self._watcher: asyncio.Task[None] | None = None
        self._replace_worker()

    async def do(self, work: Callable[[], T]) -> T:
        """`work` must not raise."""
        job: Future[T] = Future()
        self._queue.put((work, job))
        if not self._watcher or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        return await asyncio.wrap_future(job)

    def _replace_worker(self) -> None:
        self._worker = Thread(target=self._serve, daemon=True)
        self._worker.start()

    def _serve(self) -> None:
        while (thread := current_thread()) is self._worker:
            work, job = self._queue.get()
            if job.set_running_or_notify_cancel():
                self._began[thread] = time.monotonic()
                job.set_result(work())
                del self._began[thread]

    async def _watch(self) -> None:
        while self._began or not self._queue.empty():
            await asyncio.sleep(_TURN_SECONDS / 2)
            now = time.monotonic()
            if now - self._began.get(self._worker, now) > _TURN_SECONDS and len(self._began) <= _MOST_STUCK:
                self._replace_worker()
            has_company = len(self._began) > (self._worker in self._began)
            sys.setswitchinterval(_QUICK_SWITCH if has_company else _USUAL_SWITCH)
