"""Runs jobs in the background, on one thread for each of their queues."""

import threading
import time
from contextvars import copy_context
from queue import SimpleQueue
from typing import Any

from ui.stage.jobs import RESULTS, Job, Outcome, Pending, complete, progress_listener

_QUICK_SECONDS = 0.15  # a job that takes less is waited for, and shows no progress
_PATIENCE_SECONDS = 5  # a job that nobody has asked about for this long gives way to the next
_KEPT_SECONDS = 60  # and after this long it is given up in any case


class _Abandoned(Exception):
    """Nobody is waiting for the job any more."""


class _Task:
    def __init__(self, job: Job) -> None:
        self.job, self.variables = job, copy_context()  # which include the visitor's language
        self.asked, self.share, self.is_started = time.monotonic(), 0.0, False
        self.outcome: Outcome | None = None
        self.finished = threading.Event()

    def is_unasked_for(self, seconds: float) -> bool:
        return time.monotonic() - self.asked > seconds


class JobRunner:
    def __init__(self) -> None:
        self._tasks: dict[object, _Task] = {}
        self._queues: dict[str, SimpleQueue[_Task]] = {}
        self._lock = threading.Lock()

    def run(self, job: Job) -> Any:
        """Return a job's result if it is ready, or else see that it is under way and raise `Pending`."""
        if known := RESULTS.peek(job.full_key):
            return known.unwrap()
        with self._lock:
            if is_new := job.full_key not in self._tasks:
                self._tasks[job.full_key] = _Task(job)
                self._queue(job.queue).put(self._tasks[job.full_key])
            task = self._tasks[job.full_key]
        task.asked = time.monotonic()
        task.finished.wait(_QUICK_SECONDS if is_new else 0)
        if task.outcome is None:
            raise Pending(task.share, is_queued=not task.is_started)
        self._drop(task)
        return task.outcome.unwrap()

    def is_working_on(self, queue: str) -> bool:
        return any(task.job.queue == queue and not task.outcome for task in list(self._tasks.values()))

    def drop_uncollected(self) -> None:
        """Let go of the failures, and the results too large for the cache, that nobody came for."""
        for task in list(self._tasks.values()):
            if task.outcome and task.is_unasked_for(_KEPT_SECONDS):
                self._drop(task)

    def _drop(self, task: _Task) -> None:
        with self._lock:
            if self._tasks.get(task.job.full_key) is task:
                del self._tasks[task.job.full_key]

    def _queue(self, name: str) -> SimpleQueue[_Task]:
        if name not in self._queues:
            self._queues[name] = SimpleQueue()
            threading.Thread(target=self._serve, args=(self._queues[name],), daemon=True).start()
        return self._queues[name]

    def _serve(self, queue: SimpleQueue[_Task]) -> None:
        while True:
            self._start(queue.get(), queue)

    def _start(self, task: _Task, queue: SimpleQueue[_Task]) -> None:
        def note_progress(share: float) -> None:
            task.share = share
            if task.is_unasked_for(_KEPT_SECONDS if queue.empty() else _PATIENCE_SECONDS):
                raise _Abandoned

        task.is_started = True
        task.variables.run(progress_listener.set, note_progress)
        try:
            note_progress(0)
            task.outcome = task.variables.run(complete, task.job)
        except _Abandoned:
            self._drop(task)
        except Exception as error:
            task.outcome = Outcome(error=error)
        if RESULTS.peek(task.job.full_key):
            self._drop(task)
        task.finished.set()
