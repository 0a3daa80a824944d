"""How well KNN does on its own points, for many values of k from one sort."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..inputs import Floats
from . import TIE, Ints, closeness, elect


def accuracy_by_k(
    distances: Floats, classes: Ints, ks: Sequence[int], *, weighted: bool, leave_out: bool
) -> Floats:
    """The share classified rightly, from the (n, n) table. With `leave_out` no point votes on itself."""
    ranked, order = _ranked(distances, leave_out)
    members = classes[order] == np.arange(classes.max() + 1)[:, None, None]
    first = members.argmax(axis=2, keepdims=True)
    nearest = np.where(members.any(axis=2, keepdims=True), np.take_along_axis(ranked[None], first, 2), np.inf)
    return (elect(_totals(ranked, members, ks, weighted), nearest) == classes[:, None]).mean(axis=0)


def error_by_k(
    distances: Floats, values: NDArray[Any], ks: Sequence[int], *, weighted: bool, leave_out: bool
) -> Floats:
    """The same for regression: the mean absolute error."""
    ranked, order = _ranked(distances, leave_out)
    total, weight = _totals(ranked, np.stack([values[order], np.ones(order.shape)]), ks, weighted)
    return np.abs(total / weight - values[:, None]).mean(axis=0)


def _ranked(distances: Floats, leave_out: bool) -> tuple[Floats, Ints]:
    if leave_out:
        distances = np.where(np.eye(len(distances), dtype=bool), np.inf, distances)
    order = distances.argsort(axis=1)[:, : len(distances) - leave_out]
    return np.take_along_axis(distances, order, axis=1), order


def _totals(ranked: Floats, amounts: NDArray[Any], ks: Sequence[int], weighted: bool) -> Floats:
    """(kinds, points, ks): each kind of amount, summed over the k nearest, ties sharing the last places."""
    points, count = ranked.shape
    running = np.zeros((len(amounts), points, count + 1))
    np.cumsum(
        amounts * closeness(ranked, ranked[:, :1]) if weighted else amounts, axis=2, out=running[..., 1:]
    )
    # The k-th place lies in a run of equal distances, from `start` up to `end`.
    is_break = np.ones((points, count + 1), dtype=bool)
    is_break[:, 1:-1] = np.diff(ranked, axis=1) > TIE * np.abs(ranked[:, 1:])
    breaks, kth = np.flatnonzero(is_break), (count + 1) * np.arange(points)[:, None] + ks
    following = np.searchsorted(breaks, kth)
    start, end = breaks[following - 1], breaks[following]
    before, after = (running.reshape(len(amounts), -1).take(at, axis=1) for at in (start, end))
    return before + (after - before) * ((kth - start) / (end - start))
