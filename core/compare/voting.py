"""Predictions for several k from one table of distances, by the rules of `core.knn`."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .. import knn
from ..inputs import Floats


def predict(
    distances: Floats, y: Floats, ks: Sequence[int], classifying: bool
) -> tuple[Floats, NDArray[np.bool_]]:
    """A guess for each k and each row of `distances`, and whether a tie had a part in it."""
    # The whole table is searched once, for the largest k. Each smaller k chooses among those few.
    widest = knn.find_neighbours(distances, max(ks))
    place = np.arange(len(widest.query)) - np.searchsorted(widest.query, widest.query)
    shortlist = np.full((len(distances), place.max() + 1), np.inf)
    labels = np.zeros(shortlist.shape)
    shortlist[widest.query, place], labels[widest.query, place] = widest.distance, y[widest.point]
    if classifying:
        nearest = np.full((int(y.max()) + 1, len(distances)), np.inf)
        np.minimum.at(nearest, (y[widest.point].astype(np.intp), widest.query), widest.distance)

    guesses, tied = np.empty((len(ks), len(distances))), np.empty((len(ks), len(distances)), dtype=bool)
    for at, k in enumerate(ks):
        near = knn.find_neighbours(shortlist, k)
        values = labels[near.query, near.point]
        tied[at] = np.bincount(near.query) > k
        if classifying:
            votes = knn.count_votes(near, values.astype(np.intp), len(nearest))
            guesses[at] = knn.elect(votes, nearest)
            tied[at] |= knn.leaders(votes).sum(axis=0) > 1
        else:
            guesses[at] = knn.mean_value(near, values)
    return guesses, tied
