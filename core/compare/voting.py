"""Predictions for several k at once from one table of distances, whatever the order of its columns."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..inputs import Floats
from .spaces import Setting, tie_reach


def predict(
    distances: Floats, y: Floats, ks: Sequence[int], setting: Setting, classifying: bool
) -> tuple[Floats, NDArray[np.bool_]]:
    """A guess for each k and each row of `distances`, and whether a tie had a part in it.

    Rows tied with the k-th neighbour vote too. A tied vote goes to the class with the nearest row,
    and after that to the lowest code.
    """
    count = len(distances)
    nearest = np.sort(np.partition(distances, max(ks) - 1, axis=1)[:, : max(ks)], axis=1)
    reach = tie_reach(nearest, setting)
    query, neighbour = np.nonzero(distances <= reach[:, -1:])
    apart, labels = distances[query, neighbour], y[neighbour]
    if classifying:
        classes = int(y.max()) + 1
        ballots = query * classes + labels.astype(np.intp)
        closest = np.full(count * classes, np.inf)
        np.minimum.at(closest, ballots, apart)

    guesses, tied = np.empty((len(ks), count)), np.empty((len(ks), count), dtype=bool)
    for place, k in enumerate(ks):
        inside = apart <= reach[query, k - 1]
        voters = np.bincount(query[inside], minlength=count)
        tied[place] = voters > k
        if classifying:
            votes = np.bincount(ballots[inside], minlength=count * classes).reshape(count, classes)
            leading = votes == votes.max(axis=1, keepdims=True)
            contest = np.where(leading, closest.reshape(count, classes), np.inf)
            guesses[place] = np.argmax(
                contest <= tie_reach(contest.min(axis=1, keepdims=True), setting), axis=1
            )
            tied[place] |= leading.sum(axis=1) > 1
        else:
            guesses[place] = np.bincount(query[inside], labels[inside], minlength=count) / voters
    return guesses, tied
