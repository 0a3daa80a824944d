"""Whole tables of distances by matrix product: many times faster than pair by pair.

A product loses digits for pairs that are close together. Those come back as NaN, and `pairwise`
measures them with the plain formula.
"""

import numpy as np

from ..inputs import Floats
from .precision import unit

# A pair is kept if its squared distance is at least this share of its squared lengths: 3 digits lost at most.
_TRUSTED_SHARE = 1e-3


def _centred(X: Floats, Y: Floats) -> tuple[Floats, Floats]:
    """On values of the data, which keeps whole numbers whole, and so their ties exact."""
    sample = np.sort(Y[:: max(1, len(Y) // 15)], axis=0)
    return X - sample[len(sample) // 2], Y - sample[len(sample) // 2]


def sqeuclidean(X: Floats, Y: Floats) -> Floats:
    X, Y = _centred(X, Y)
    lengths = np.einsum("ij,ij->i", X, X)[:, None] + np.einsum("ij,ij->i", Y, Y)
    squared = (-2 * X) @ Y.T
    squared += lengths
    lengths *= _TRUSTED_SHARE
    lengths += 1e-280  # below this the squares have underflowed
    squared[squared <= lengths] = np.nan
    return squared


def euclidean(X: Floats, Y: Floats) -> Floats:
    squared = sqeuclidean(X, Y)
    return np.sqrt(squared, out=squared)


def mahalanobis(X: Floats, Y: Floats, whitening: Floats) -> Floats:
    return euclidean(*(rows @ whitening for rows in _centred(X, Y)))


def cosine(X: Floats, Y: Floats) -> Floats:
    apart = -unit(X) @ unit(Y).T
    apart += 1
    apart[(apart < _TRUSTED_SHARE) | (apart > 2 - _TRUSTED_SHARE)] = np.nan
    return apart


def angular(X: Floats, Y: Floats) -> Floats:
    return np.arccos(1 - cosine(X, Y))


def jaccard(X: Floats, Y: Floats) -> Floats:
    in_x, in_y = (X != 0).astype(np.float64), (Y != 0).astype(np.float64)
    both = in_x @ in_y.T
    either = in_x.sum(axis=1)[:, None] + in_y.sum(axis=1) - both
    return (either - both) / np.maximum(either, 1)
