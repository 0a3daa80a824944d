"""How distances between random points crowd together as the dimension grows."""

from typing import NamedTuple

import numpy as np

from ..cache import cached
from ..inputs import Floats

POINTS, TRIALS = 500, 30
EXPONENTS = (0.5, 1.0, 2.0, np.inf)
DIMENSIONS = (
    *range(1, 20),
    *range(20, 50, 2),
    *range(50, 100, 5),
    *range(100, 300, 20),
    *range(300, 1001, 50),
)

_BINS = 24


class Crowd(NamedTuple):
    """The distances from a random query to the points, in one dimension and for one p."""

    contrast: float  # farthest over nearest: the median of the trials
    deviation: float  # the standard deviation of distance over its trial's mean
    edges: Floats  # of a histogram of the same
    counts: Floats
    sample: Floats  # the distances of a trial whose contrast is next to the median


def summarise(distances: Floats) -> Crowd:
    """From a row of distances for each trial."""
    contrasts = distances.max(axis=1) / distances.min(axis=1)
    relative = distances / distances.mean(axis=1, keepdims=True)
    counts, edges = np.histogram(relative, _BINS)
    typical = distances[np.argsort(contrasts)[len(contrasts) // 2]].copy()
    return Crowd(float(np.median(contrasts)), float(relative.std()), edges, counts.astype(float), typical)


@cached(megabytes=8)
def crowds(seed: int) -> dict[tuple[int, float], Crowd]:
    """By dimension and p, for points uniform in the unit cube, which gain one coordinate at a time."""
    random = np.random.RandomState(seed)
    totals = {p: np.zeros((TRIALS, POINTS)) for p in EXPONENTS}
    found = {}
    for dimension in range(1, DIMENSIONS[-1] + 1):
        coordinates = random.random_sample((TRIALS, 1 + POINTS))
        gaps = np.abs(coordinates[:, 1:] - coordinates[:, :1])
        for p, total in totals.items():
            totals[p] = np.maximum(total, gaps) if p == np.inf else total + gaps**p
            if dimension in DIMENSIONS:
                found[dimension, p] = summarise(totals[p] if p == np.inf else totals[p] ** (1 / p))
    return found
