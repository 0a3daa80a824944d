"""Tests a distance on MNIST's test digits, as a job, and shows which digits it confuses."""

import numpy as np
from numpy.typing import NDArray

from core.cache import cached
from core.images.mnist import mnist
from core.images.recognition import RUNGS, confusion
from ui.lessons.digits.scene import MAX_TRIAL_SHIFT, TRIAL_SIZES, Digits, Trial
from ui.stage import widgets as w
from ui.stage.jobs import Job, Pending, report_progress
from ui.stage.lesson import Context
from ui.stage.text import percent, t

Counts = NDArray[np.int64]

_BATCH = 100


@cached(megabytes=2)
def _count_batch(rung: str, shift: int, start: int) -> Counts:
    """Test one batch. They are cached one by one, so that a job that is given up is not lost."""
    # Shuffled, because the first half of the test set is harder than the second.
    order = np.random.RandomState(0).permutation(len(mnist("test").labels))
    return confusion(rung, order[start : start + _BATCH], shift)


def _count(trial: Trial) -> Counts:
    counts = np.zeros((10, 10), dtype=np.int64)
    for start in range(0, trial.size, _BATCH):
        report_progress(start / trial.size)
        counts += _count_batch(trial.rung, trial.shift, start)
    return counts


def _result(trial: Trial, context: Context) -> list[w.View]:
    try:
        counts = context.run(Job(trial, lambda: _count(trial)))
    except Pending as pending:
        return [w.progress(t("digits.test.running"), pending.share)]
    correct, total = counts.trace(), counts.sum()
    figures = {
        "rung": t(f"digits.rung.{trial.rung}"),
        "shift": trial.shift,
        "share": percent(correct / total, 2),
    }

    def cell(true: int, read: int, count: int) -> w.Cell:
        if true == read:
            return w.Cell(w.el("b", "", str(count)))
        return w.Cell(str(count), "red", 0.5) if count else w.Cell("·")

    rows: list[w.Row] = [
        [str(true), *(cell(true, read, count) for read, count in enumerate(row))]
        for true, row in enumerate(counts.tolist())
    ]
    return [
        w.prose(t("digits.test.result", correct=correct, total=total, **figures)),
        w.table([t("digits.test.corner"), *map(str, range(10))], rows, answer=False),
    ]


def trial_section(scene: Digits, context: Context) -> w.View:
    trial, rungs = scene.trial, {rung: t(f"digits.rung.{rung}") for rung in RUNGS}
    sizes = {size: f"{size:,}" for size in TRIAL_SIZES}
    shifts = {shift: str(shift) for shift in range(MAX_TRIAL_SHIFT + 1)}
    controls = [
        w.select(
            f"trial.{name}", getattr(trial, name), t(f"digits.test.{name}"), options, call=("set_trial", name)
        )
        for name, options in (("rung", rungs), ("size", sizes), ("shift", shifts))
    ]
    run = w.command(t("digits.test.run"), {"edits": {"trial.running": True}}, classes="primary")
    result = _result(trial, context) if trial.running else []
    return w.section("trial", t("digits.test.title"), w.wrap(*controls, run), *result)
