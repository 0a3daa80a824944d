"""All rows at once under one setting: the distance matrix, and a flat map of it."""

from dataclasses import dataclass

import numpy as np
from scipy.linalg import eigh

from ..inputs import Floats
from .features import Data, Indices
from .spaces import Space

MATRIX_ROWS = 1_000
_LANDMARKS = 400


@dataclass(frozen=True, eq=False)
class Map:
    points: Floats  # (rows, 2)
    agreement: float | None  # correlation of distances on the map with the true ones, if they vary


def distance_matrix(data: Data, space: Space, rows: Indices) -> Floats:
    points = space.embed(data.X[rows])
    matrix = space.between(points, points)
    return np.minimum(matrix, matrix.T)


def flat_map(data: Data, space: Space, rows: Indices) -> Map:
    """Classical multidimensional scaling of fixed landmark rows, with `rows` placed among them.

    A row's place does not depend on which other rows are asked for.
    """
    landmarks = data.stratified(_LANDMARKS)
    true = distance_matrix(data, space, landmarks)
    scale = true.max() or 1.0
    squared = (true / scale) ** 2
    means = squared.mean(axis=0)
    products = (means + means[:, None] - means.mean() - squared) / 2
    values, axes = eigh(products, driver="evd")
    values, axes = values[:-3:-1], axes[:, :-3:-1]
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), [0, 1]])  # an axis has no direction of its own
    real = values > 1e-10
    projection = np.where(real, axes, 0) / np.sqrt(np.where(real, values, 1))

    def place(distances: Floats) -> Floats:
        return (means - (distances / scale) ** 2) @ projection * scale / 2

    points = place(space.between(space.embed(data.X[rows]), space.embed(data.X[landmarks])))
    first, second = np.triu_indices(len(true), 1)
    flat = place(true) / scale
    pairs = np.array([true[first, second] / scale, np.hypot(*(flat[first] - flat[second]).T)])
    varies = np.ptp(pairs, axis=1).min() > 1e-9
    return Map(points, float(np.corrcoef(pairs)[0, 1]) if varies else None)
