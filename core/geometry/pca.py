"""Principal component analysis, learnt from some rows and applied to others."""

from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError
from ..inputs import Floats, as_floats
from .scalers import centred, fit_scaler

_EPSILON = np.finfo(np.float64).eps


class PCA(NamedTuple):
    mean: Floats
    axes: Floats  # unit rows, most variance first; as many as there are rows or features, whichever is fewer
    variances: Floats  # one for each feature, divided by n - 1; exactly 0 where nothing varies

    @property
    def rank(self) -> int:
        """How many directions vary. The axes after these are perpendicular, but otherwise arbitrary."""
        return int(np.count_nonzero(self.variances))

    @property
    def shares(self) -> Floats:
        """Each axis's part of the total variance; all 0 if the rows coincide."""
        return self.variances / (self.variances.sum() or 1)

    def project(self, X: Any, count: int | None = None) -> Floats:
        """The rows' scores on the first `count` axes."""
        return centred(X, self.mean) @ self.axes[:count].T

    def whiten(self, X: Any) -> Floats:
        """Scores in standard deviations, on the axes that vary. L2 between these is Mahalanobis distance."""
        return self.project(X, self.rank) / np.sqrt(self.variances[: self.rank])


def fit_pca(X: Any) -> PCA:
    """By the singular value decomposition, which never squares the data and so keeps small variances right.

    >>> fit_pca([(0, 0), (1, 2), (3, 6)]).axes[0].round(4).tolist()
    [0.4472, 0.8944]
    """
    rows = as_floats(X)
    mean = fit_scaler(rows).centre
    gaps = centred(rows, mean)
    _, lengths, axes = np.linalg.svd(gaps, full_matrices=False)
    # What rounding alone can leave along an axis: the decomposition's own, and that of the stored values.
    sizes = np.abs(rows).max(axis=0) * gaps.any(axis=0)
    noise = max(rows.shape) * _EPSILON * (lengths[0] + np.abs(axes) @ sizes)
    varies = np.logical_and.accumulate(lengths > noise)
    variances = np.zeros(rows.shape[1])
    with np.errstate(over="ignore"):
        variances[: varies.sum()] = lengths[varies] ** 2 / max(len(rows) - 1, 1)
        if np.isinf(variances.sum()):
            raise InputError("errors.too_large")
    return PCA(mean, signed(axes), variances)


def pca_by_steps(rows: Floats) -> PCA:
    """The textbook's way to the same answer: centre, covariance, eigenvectors, sort."""
    values, vectors = np.linalg.eigh(covariance(rows))  # eigh, since eig can return complex numbers
    order = np.argsort(-values)
    return PCA(rows.mean(axis=0), signed(vectors.T[order]), values[order].clip(min=0))


def covariance(rows: Floats) -> Floats:
    gaps = rows - rows.mean(axis=0)
    return gaps.T @ gaps / max(len(rows) - 1, 1)


def signed(axes: Floats) -> Floats:
    """An axis and its opposite are equally right. Take the one whose largest entry is positive."""
    largest = np.abs(axes).round(9).argmax(axis=1)  # rounded, so that a tie always goes to the first
    return axes * np.sign(axes[np.arange(len(axes)), largest])[:, None] + 0.0
