"""Lines of equal distance from a point in the plane, for any distance at all."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..distances.evaluate import paired
from ..inputs import Floats
from ..knn.regions import Window

_OFF_AXIS = 1.234e-11  # keeps samples off the origin and the axes, where many formulas divide by zero
_CORNERS = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])  # of a cell, as (row, column), going round


class Field(NamedTuple):
    places: Floats  # (rows, columns, 2)
    values: Floats


def grid_through(centre: Sequence[float], window: Window, cells: int) -> Floats:
    """Square cells over the window, lined up on `centre`, where balls have their corners and spikes."""
    step = max(window[1] - window[0], window[3] - window[2]) / cells
    lines = [
        middle + step * np.arange(np.floor((low - middle) / step), np.ceil((high - middle) / step) + 1)
        for middle, low, high in zip(centre, window[::2], window[1::2], strict=True)
    ]
    return np.moveaxis(np.stack(np.meshgrid(*lines)), 0, -1) + _OFF_AXIS


def field_around(centre: Sequence[float], window: Window, cells: int, metric: str, **params: Any) -> Field:
    places = grid_through(centre, window, cells)
    return Field(places, paired(centre, places, metric, **params))


def ball_outline(
    centre: Sequence[float], radius: float, window: Window, metric: str, **params: Any
) -> Floats:
    """The contour at `radius`, sampled finely however small the ball is."""
    places, values = field_around(centre, window, 60, metric, **params)
    inside = np.vstack([places[values <= radius], [centre]])
    step = places[0, 1, 0] - places[0, 0, 0]
    (left, bottom), (right, top) = inside.min(axis=0) - step, inside.max(axis=0) + step
    return contour(field_around(centre, (left, right, bottom, top), 60, metric, **params), radius)


def contour(field: Field, level: float) -> Floats:
    """(n, 2, 2) line segments along which the field equals `level`, by marching squares."""
    above = field.values > level
    corner = above[:-1, :-1]
    cells = np.argwhere((corner != above[:-1, 1:]) | (corner != above[1:, 1:]) | (corner != above[1:, :-1]))
    rows, columns = (cells[:, None] + _CORNERS).transpose(2, 0, 1)
    # Going round a cell crosses the level two or four times, so the crossings pair up in order.
    cell, edge = np.nonzero(above[rows, columns] != np.roll(above[rows, columns], -1, axis=1))
    start, end = ((rows[cell, at], columns[cell, at]) for at in (edge, (edge + 1) % 4))
    # Halved, because the difference of two finite values can overflow.
    low, high = field.values[start] / 2, field.values[end] / 2
    share = np.divide(level / 2 - low, high - low, out=np.zeros(len(low)), where=high != low)
    return (field.places[start] + share[:, None] * (field.places[end] - field.places[start])).reshape(
        -1, 2, 2
    )
