"""A second process that shares the gestures while many hands move at once. Python uses only one core."""

import asyncio
import os
import sys
import time
from collections import deque
from contextlib import suppress

from core.assets import ASSETS
from ui.server.scheduler import Scheduler, Waiting
from ui.stage.protocol import Request
from ui.worker.process import LENGTH, Compressed

# The lessons whose replies are all quick, and need little memory and no library but NumPy.
_PAGES = frozenset(
    (
        "unit_balls",
        "digits",
        "feature_table",
        "cosine",
        "edit_distance",
        "knn",
        "metric_matrix",
        "pca",
        "scaling",
    )
)

_START_FROM = 12  # requests waiting
_SHARE = 2  # the length of its queue over the server's, which has the sockets to tend as well
_IDLE_SECONDS = 120
_PATIENCE_SECONDS = 10


def _has_two_cores() -> bool:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return cores > 1


def can_answer(request: Request) -> bool:
    return request.kind == "stage" and request.page in _PAGES


class SecondProcess:
    """Takes the newest requests from the scheduler's queue, so that none waits in both."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._task: asyncio.Task[None] | None = None
        self._process: asyncio.subprocess.Process | None = None
        self._taken: deque[Waiting] = deque()
        self._used = 0.0
        self.is_ready = False

    def take_work(self) -> None:
        """Give the process its share of the queue. If it is not running and many are waiting, start it."""
        if not self._task and self._scheduler.waiting >= _START_FROM and _has_two_cores():
            self._task = asyncio.create_task(self._run())
        while self._has_room() and (waiting := self._scheduler.give_away()):
            self._taken.append(waiting)
            self._send(waiting.body)

    def stop(self) -> None:
        """End the process, if it runs. The requests that it holds go back to the scheduler."""
        if self._process:
            self.is_ready = False
            with suppress(ProcessLookupError):
                self._process.kill()

    def stop_if_idle(self) -> None:
        if time.monotonic() - self._used > (_PATIENCE_SECONDS if self._taken else _IDLE_SECONDS):
            self.stop()

    def _has_room(self) -> bool:
        return self.is_ready and len(self._taken) < _SHARE * self._scheduler.waiting

    def _send(self, body: bytes) -> None:
        assert self._process and self._process.stdin
        self._used = time.monotonic()
        self._process.stdin.write(LENGTH.pack(len(body)) + body)

    async def _receive(self) -> bytes:
        assert self._process and self._process.stdout
        (length,) = LENGTH.unpack(await self._process.stdout.readexactly(LENGTH.size))
        return await self._process.stdout.readexactly(length)

    async def _run(self) -> None:
        """Start the process, and pass its replies on until it ends. If it cannot start, that is final."""
        command, pipe = (sys.executable, "-m", "ui.worker.process"), asyncio.subprocess.PIPE
        self._process = await asyncio.create_subprocess_exec(
            *command, stdin=pipe, stdout=pipe, cwd=ASSETS.parent
        )
        with suppress(asyncio.IncompleteReadError):
            self._send(b'{"page": "knn"}')  # the reply says that it has loaded
            self.is_ready = bool(await self._receive())
            while True:
                self.take_work()
                reply = await self._receive()
                if not reply:
                    self._scheduler.take_back(self._taken.popleft())
                elif (result := self._taken.popleft().result).set_running_or_notify_cancel():
                    result.set_result((200, Compressed(reply)))
        self.is_ready = False
        while self._taken:
            self._scheduler.take_back(self._taken.pop())
        await self._process.wait()
        self._process = None
        await asyncio.sleep(_PATIENCE_SECONDS)  # so that one that keeps failing is not started again at once
        self._task = None
