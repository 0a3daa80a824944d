"""Outlines of balls, and who is nearest."""

from typing import Any

import numpy as np

from ..distances.evaluate import paired
from ..inputs import TIE, Floats


def unit_ball(metric: str, **params: Any) -> Floats:
    """Points at distance 1 from the origin, for a distance that doubles when the gap doubles."""
    # Directions crowd towards the axes, where balls with p < 1 have their spikes, and include the diagonals.
    eighth = np.linspace(0, 1, 21) ** 1.7 * np.pi / 4
    quarter = np.concatenate([eighth, np.pi / 2 - eighth[-2:0:-1]])
    x, y = np.cos(quarter), np.sin(quarter)
    directions = np.concatenate([np.column_stack(turned) for turned in ((x, y), (-y, x), (-x, -y), (y, -x))])
    outline = directions / paired(directions, np.zeros(2), metric, **params)[:, None]
    # Points along a straight side add nothing but drawing time.
    before, after = outline - np.roll(outline, 1, axis=0), np.roll(outline, -1, axis=0) - outline
    return outline[np.abs(before[:, 0] * after[:, 1] - before[:, 1] * after[:, 0]) > 1e-13]


def nearest(distances: Floats) -> list[int]:
    """The positions of the least distance: several if they differ by rounding alone."""
    return np.flatnonzero(distances <= distances.min() * (1 + TIE)).tolist()
