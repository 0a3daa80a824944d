"""Z-scores and min-max scaling, learnt from some rows and applied to others."""

from typing import Any, NamedTuple

import numpy as np

from ..errors import InputError, quoted
from ..inputs import Floats, as_floats

SCALINGS = ("raw", "zscore", "minmax")


class Scaler(NamedTuple):
    centre: Floats
    spread: Floats  # 1 for a constant column, which therefore scales to 0

    def apply(self, X: Any) -> Floats:
        return centred(X, self.centre) / self.spread


def fit_scaler(X: Any, scaling: str = "zscore") -> Scaler:
    """What to subtract from each column and what to divide it by. Z-scores use the population's deviation.

    >>> fit_scaler([(0, 0.1), (4, 0.1)], "minmax").apply([(1, 0.1)]).tolist()
    [[0.25, 0.0]]
    """
    if scaling not in SCALINGS:
        raise InputError("scalers.unknown", name=quoted(scaling), known=", ".join(SCALINGS))
    rows = as_floats(X)
    if scaling == "raw":
        return Scaler(np.zeros(rows.shape[1]), np.ones(rows.shape[1]))
    low = rows.min(axis=0)
    above = centred(rows, low)
    span = np.where(above.any(axis=0), above.max(axis=0), 1.0)
    if scaling == "minmax":
        return Scaler(low, span)
    # Measured on 0 to 1: squares cannot overflow, and a constant column's mean cannot round away from it.
    shares = above / span
    deviation = span * shares.std(axis=0)
    return Scaler(low + span * shares.mean(axis=0), np.where(deviation > 0, deviation, 1.0))


def scaled(X: Any, scaling: str = "zscore") -> Floats:
    """The rows, scaled by what they themselves show."""
    return fit_scaler(X, scaling).apply(X)


def centred(X: Any, centre: Floats) -> Floats:
    """Checked rows, less a centre of the same length."""
    rows = as_floats(X)
    if rows.shape[1] != len(centre):
        raise InputError("errors.lengths", first=len(centre), second=rows.shape[1])
    with np.errstate(over="ignore"):
        gaps = rows - centre
    if not np.isfinite(gaps).all():
        raise InputError("errors.too_large")
    return gaps
