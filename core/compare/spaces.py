"""A distance and a scaling, fitted to some rows: fills gaps, scales, and measures."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..distances.evaluate import pairwise, spans
from ..distances.precision import unit
from ..geometry.scalers import SCALINGS, fit_scaler
from ..inputs import Floats
from .features import Data

MAX_ONE_HOT = 200  # columns that categories may add before only Gower is offered

PARALLEL = 1e-24  # a cosine distance below this is rounding, and would hide a tie at 0

_FOR_NUMBERS = ("euclidean", "manhattan", "chebyshev", "cosine")
_FOR_YES_NO = ("hamming", "jaccard", "euclidean", "manhattan", "cosine")
_BLOCK_VALUES = 400_000


class Setting(NamedTuple):
    distance: str  # a name in METRICS, or "gower"
    scaling: str


GOWER = Setting("gower", "minmax")  # dividing by the range is part of its definition


def settings(data: Data) -> list[Setting]:
    """The distances and scalings that make sense for these features."""
    if data.of_kind("yes_no").all():
        return [Setting(distance, "raw") for distance in _FOR_YES_NO]
    numeric = data.of_kind("number")
    scalings = SCALINGS if numeric.any() else ("raw",)
    grid = [Setting(distance, scaling) for distance in _FOR_NUMBERS for scaling in scalings]
    if numeric.all():
        return grid
    return [GOWER, *grid] if _one_hot_columns(data) <= MAX_ONE_HOT else [GOWER]


def widest(data: Data) -> int:
    """The most coordinates that any of the settings gives a row."""
    added = _one_hot_columns(data)
    return len(data.features) if added > MAX_ONE_HOT else added + int((~data.of_kind("category")).sum())


def _one_hot_columns(data: Data) -> int:
    return sum(len(feature.levels) for feature in data.features if feature.kind == "category")


class Space:
    """Everything here is learnt from `data` alone, so a fold's held-out rows leak nothing into it."""

    def __init__(self, data: Data, setting: Setting) -> None:
        self.setting = setting
        self._numeric = data.of_kind("number")
        self._fill = np.array(list(map(_typical, data.X.T, self._numeric)))
        scalers = [
            fit_scaler(
                np.where(np.isnan(data.X[:, span]), self._fill[span], data.X[:, span]), setting.scaling
            )
            for span in spans(len(self._fill), _BLOCK_VALUES // len(data.X))
        ]
        centre, spread = np.hstack(scalers)
        self._centre, self._spread = np.where(self._numeric, centre, 0), np.where(self._numeric, spread, 1)
        # A category becomes one 0/1 coordinate for each of its values. Gower compares the codes themselves.
        one_hot = data.of_kind("category") & (setting != GOWER)
        counts = np.where(one_hot, [max(len(feature.levels), 1) for feature in data.features], 1)
        self._starts = np.cumsum(counts) - counts
        self._owner = np.repeat(np.arange(len(counts)), counts)
        self._one_hot = one_hot[self._owner]
        self._code = (np.arange(len(self._owner)) - self._starts[self._owner])[self._one_hot]

    def embed(self, X: Floats) -> Floats:
        """Gaps are filled, except for Gower, which skips them."""
        filled = X if self.setting == GOWER else np.where(np.isnan(X), self._fill, X)
        points = ((filled - self._centre) / self._spread)[:, self._owner]
        points[:, self._one_hot] = points[:, self._one_hot] == self._code
        return points

    def embed_in_blocks(self, X: Floats) -> Iterator[Floats]:
        return (self.embed(X[span]) for span in spans(len(X), _BLOCK_VALUES // len(self._owner)))

    def between(self, a: Floats, b: Floats) -> Floats:
        """The distances from each embedded row of `a` to each of `b`."""
        if self.setting != GOWER:
            distances = pairwise(a, b, self.setting.distance)
            if self.setting.distance == "cosine":
                distances[distances < PARALLEL] = 0
            return distances
        whole = ~(np.isnan(a).any(axis=0) | np.isnan(b).any(axis=0))
        total = np.zeros((len(a), len(b)))
        for metric, columns in (("manhattan", whole & self._numeric), ("hamming", whole & ~self._numeric)):
            if columns.any():
                total += pairwise(a[:, columns], b[:, columns], metric)
        for column in np.flatnonzero(~whole):
            gaps = np.abs(a[:, column, None] - b[:, column])
            # `fmax` passes over NaN, so a gap adds nothing.
            total += np.fmax(gaps, 0, out=gaps) if self._numeric[column] else gaps > 0
        shared = (~np.isnan(a)).astype(np.float64) @ ~np.isnan(b).T
        # Rows with no feature in common are as far apart as can be.
        return np.divide(total, shared, out=np.ones_like(total), where=shared > 0)

    def terms(self, point: Floats, others: Floats) -> Floats:
        """Each feature's part of the distance to each of `others`; of the squared distance for Euclidean."""
        gaps = np.abs(others - point)
        match self.setting.distance:
            case "euclidean":
                parts = gaps**2
            case "cosine":
                parts = (unit(others) - unit(point)) ** 2 / 2
            case "chebyshev":
                largest = gaps == gaps.max(axis=1, keepdims=True)
                parts = gaps * largest / largest.sum(axis=1, keepdims=True)
            case "jaccard":
                parts = gaps / np.maximum(np.maximum(others, point).sum(axis=1, keepdims=True), 1)
            case "gower":
                parts = np.nan_to_num(np.where(self._numeric, gaps, np.sign(gaps)))
                parts /= np.maximum((~np.isnan(gaps)).sum(axis=1, keepdims=True), 1)
            case _:  # Manhattan, which on yes/no features is Hamming too
                parts = gaps
        return np.add.reduceat(parts, self._starts, axis=1)


def _typical(column: Floats, numeric: bool) -> float:
    """What fills the column's gaps: its median, or its commonest category."""
    known = column[~np.isnan(column)]
    if not known.size:
        return 0.0
    return float(np.median(known) if numeric else np.bincount(known.astype(np.intp)).argmax())
