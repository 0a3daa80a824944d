"""What a projection keeps: variance along turned axes, and distances on the first principal axes."""

from typing import NamedTuple

import numpy as np

from ..cache import cached
from ..datasets import load
from ..distances.evaluate import pairwise
from ..inputs import TIE, Floats
from .pca import PCA, covariance, fit_pca
from .scalers import scaled
from .turning import frame


def score_covariance(rows: Floats, degrees: float) -> Floats:
    """The covariance matrix of a flat cloud, read on axes turned by `degrees`."""
    matrix = covariance((rows - rows[0]) @ frame(degrees).T)
    return np.where(np.abs(matrix) > 1e-14 * matrix.trace(), matrix, 0.0)


def has_first_axis(fit: PCA) -> bool:
    """Whether one direction has more variance than all others. In a round cloud none has."""
    return bool(fit.variances[1] < fit.variances[0] * (1 - TIE))


class Projected(NamedTuple):
    rows: Floats
    fit: PCA
    before: Floats  # the distance of every pair of rows that differ
    after: Floats


@cached(megabytes=4)
def projected(name: str, standardise: bool, count: int) -> Projected:
    """A bundled table, and its distances before and after keeping `count` principal axes."""
    rows = scaled(load(name).X, "zscore" if standardise else "raw")
    fit = fit_pca(rows)
    before, after = pairwise(rows), pairwise(fit.project(rows, count))
    pairs = np.triu(before > 0)
    return Projected(rows, fit, before[pairs], after[pairs])
