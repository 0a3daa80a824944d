import threading
import time

import pytest

from core import InputError
from ui.server import job_runner
from ui.server.job_runner import JobRunner
from ui.stage.jobs import Job, Pending, report_progress
from ui.stage.text import speaking, t


def poll(runner, job, until=None):
    """Ask as a browser does. Returns the result, or the first progress that `until` accepts."""
    for _ in range(3000):
        try:
            return runner.run(job)
        except Pending as pending:
            if until and until(pending):
                return pending
        time.sleep(0.01)
    raise TimeoutError


def blocked_job(queue="other"):
    calls, release = [], threading.Event()

    def work():
        calls.append(1)
        while not release.wait(0.005):
            report_progress(0.5)
        return t("app.undo")

    return Job(object(), work, queue=queue), release, calls


def test_a_job_reports_its_progress_runs_once_and_speaks_the_visitors_language():
    runner, (job, release, calls) = JobRunner(), blocked_job()
    with speaking("zh"):
        assert poll(runner, job, lambda pending: pending.share).share == 0.5
    release.set()
    assert (poll(runner, job), runner.run(job), calls) == ("撤销", "撤销", [1])


def test_a_job_waits_only_for_those_in_its_own_queue():
    runner, (large, release, _) = JobRunner(), blocked_job("large")
    poll(runner, large, lambda pending: pending.share)
    assert poll(runner, Job(object(), lambda: 2, queue="large"), lambda _: True).is_queued
    assert poll(runner, Job(object(), lambda: 1, queue="tables")) == 1
    release.set()


def test_a_job_that_nobody_asks_about_gives_way(monkeypatch):
    runner, (left, _, _) = JobRunner(), blocked_job()
    poll(runner, left, lambda pending: pending.share)
    monkeypatch.setattr(job_runner, "_PATIENCE_SECONDS", 0.3)
    assert poll(runner, Job(object(), lambda: "next")) == "next"


@pytest.mark.parametrize("error", [InputError("errors.empty"), ZeroDivisionError()])
def test_a_failure_reaches_whoever_asks_and_the_queue_goes_on(error):
    def fail():
        raise error

    runner = JobRunner()
    with pytest.raises(type(error)):
        poll(runner, Job(object(), fail))
    assert poll(runner, Job(object(), lambda: 1)) == 1
