"""The distances between vectors, short enough to project.

Each takes float arrays that broadcast against each other, with the features on the last axis, and
gives one number per pair. Input is checked before it gets here: call `distance` or `pairwise`.
"""

import numpy as np

from ..inputs import Floats
from .precision import at_any_magnitude, unit


def manhattan(x: Floats, y: Floats) -> Floats:
    """L1: add up the gaps, as when walking city blocks."""
    return np.abs(x - y).sum(axis=-1)


@at_any_magnitude
def euclidean(x: Floats, y: Floats) -> Floats:
    """L2: the straight line, by Pythagoras."""
    return np.sqrt(((x - y) ** 2).sum(axis=-1))


def chebyshev(x: Floats, y: Floats) -> Floats:
    """L∞: only the largest gap counts."""
    return np.abs(x - y).max(axis=-1)


@at_any_magnitude
def minkowski(x: Floats, y: Floats, p: float) -> Floats:
    """Lp: the larger p is, the more the largest gap dominates."""
    if p == np.inf:
        return chebyshev(x, y)
    return (np.abs(x - y) ** p).sum(axis=-1) ** (1 / p)


def sqeuclidean(x: Floats, y: Floats) -> Floats:
    """L2 without the root: the same neighbours, but no triangle inequality."""
    return ((x - y) ** 2).sum(axis=-1)


def cosine(x: Floats, y: Floats) -> Floats:
    """1 - cos(angle). For unit vectors L2² = 2 - 2 cos, which stays exact at small angles."""
    u, v = unit(x), unit(y)
    apart, together = sqeuclidean(u, v), sqeuclidean(u, -v)
    return 2 * apart / (apart + together)  # the sum is 4; dividing by it cancels its rounding


def angular(x: Floats, y: Floats) -> Floats:
    """The angle in radians, from the diagonals of the rhombus that the unit vectors span."""
    u, v = unit(x), unit(y)
    return 2 * np.arctan2(euclidean(u, v), euclidean(u, -v))


def mahalanobis(x: Floats, y: Floats, whitening: Floats) -> Floats:
    """L2 after the map that turns the cloud's covariance into the identity."""
    return euclidean((x - y) @ whitening, np.zeros(1))


def hamming(x: Floats, y: Floats) -> Floats:
    """The number of positions that differ."""
    return (x != y).sum(axis=-1)


def jaccard(x: Floats, y: Floats) -> Floats:
    """Of the features that either has (is not 0 in), the share that only one has."""
    in_x, in_y = x != 0, y != 0
    either = (in_x | in_y).sum(axis=-1)
    return (in_x ^ in_y).sum(axis=-1) / np.maximum(either, 1)
