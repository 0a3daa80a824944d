"""Directions and rotations in the plane. Angles are in degrees, anticlockwise from the x axis."""

import math
from typing import Any

import numpy as np

from ..inputs import Floats

_ROUND = np.linspace(0, 2 * np.pi, 96, endpoint=False)
CIRCLE = np.column_stack([np.cos(_ROUND), np.sin(_ROUND)])


def frame(degrees: float) -> Floats:
    """The two axes, as rows, after a turn. ``rows @ frame`` turns rows; ``rows @ frame.T`` reads them off."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.array([(cos, sin), (-sin, cos)])


def heading(vector: Any) -> float:
    """A vector's angle, from -180 to 180."""
    return math.degrees(math.atan2(vector[1], vector[0]))


def seen_from(points: Floats, spin: float, tilt: float) -> Floats:
    """Where points in space fall on a screen. At a tilt of 90 one looks straight down, at 0 from the side."""
    across, away = (points[..., :2] @ frame(spin)).T
    cos, sin = frame(tilt)[0]
    return np.array([across, away * sin + points[..., 2].T * cos]).T
