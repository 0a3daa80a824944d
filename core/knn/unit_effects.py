"""What the features' units do to the Euclidean distance and to the nearest neighbour."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geometry.scalers import Scaler, fit_scaler, scaled
from ..inputs import Floats
from . import Ints, classify, find_neighbours


class Predictions(NamedTuple):
    links: Ints  # (row, nearest other row); a row comes up more than once if several are equally near
    is_right: NDArray[np.bool_]  # whether the nearest give each row its own class

    def nearest_to(self, row: int) -> list[int]:
        return [int(other) for other in self.links[self.links[:, 0] == row, 1]]


def shares(X: Floats, scaling: str) -> Floats:
    """Each feature's part of the squared distance, over all pairs of rows. It is its part of the variance."""
    variances: Floats = fit_scaler(X).apply(X).any(axis=0) * scaled(X, scaling).var(axis=0)
    return variances / (variances.sum() or 1)


def scaler_without(X: Floats, row: int, scaling: str) -> Scaler:
    return fit_scaler(np.delete(X, row, axis=0), scaling)


def held_out_distances(X: Floats, scaling: str) -> Floats:
    """From each row to the others, scaled by what those others show: a row has no say in its own test."""
    places = np.arange(len(X))
    without = places[:-1, None] + (places[:-1, None] >= places)

    def spreads(column: Floats) -> Floats | float:
        # Side by side, the column without each of its rows: one scaler learns them all.
        return 1 if scaling == "raw" else fit_scaler(column[without], scaling).spread[:, None]

    distances: Floats = np.sqrt(sum(((column - column[:, None]) / spreads(column)) ** 2 for column in X.T))
    np.fill_diagonal(distances, np.inf)
    return distances


def judge(X: Floats, labels: Ints, scaling: str) -> Predictions:
    """Leave-one-out 1-NN."""
    distances = held_out_distances(X, scaling)
    near = find_neighbours(distances, 1)
    return Predictions(np.column_stack([near.query, near.point]), classify(distances, labels, 1) == labels)
