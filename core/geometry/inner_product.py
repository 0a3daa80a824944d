"""The geometry that a symmetric 2 x 2 matrix A gives the plane, and the A that a cloud suggests."""

import math
from typing import Literal

import numpy as np

from ..inputs import Floats
from .pca import PCA
from .turning import CIRCLE, frame, heading


def inner(x: Floats, y: Floats, A: Floats) -> float:
    return float(x @ A @ y)


def length(x: Floats, A: Floats) -> float:
    """The distance from x to y is the length of y - x. A must be positive definite."""
    return math.sqrt(inner(x, x, A))


def angle(x: Floats, y: Floats, A: Floats) -> float:
    """In degrees. Unlike arccos of the cosine, area against inner product stays exact near 0 and 180."""
    area = abs(x[0] * y[1] - x[1] * y[0]) * math.sqrt(np.linalg.det(A))
    return math.degrees(math.atan2(area, inner(x, y, A)))


def definiteness(A: Floats) -> Literal["positive", "singular", "negative"]:
    """The sign of the least xᵀAx over all directions x."""
    values = np.linalg.eigvalsh(A)
    if abs(values[0]) <= 1e-14 * np.abs(values).max():
        return "singular"
    return "positive" if values[0] > 0 else "negative"


def perpendicular(x: Floats, A: Floats) -> Floats:
    """The direction y with xᵀAy = 0, with length 1 on paper."""
    return frame(heading(A @ x))[1]


def unit_curves(A: Floats, reach: float) -> list[Floats]:
    """Where xᵀAx = 1: an ellipse, or two branches that run out to `reach`, or nowhere."""
    (low, high), vectors = np.linalg.eigh(A)
    if definiteness(A) == "positive":
        return [CIRCLE @ (vectors / np.sqrt([low, high]) @ vectors.T)]
    if high <= 1e-14 * abs(low):
        return []
    along = np.linspace(-1, 1, 81) ** 3 * reach
    across = np.sqrt((1 - min(low, 0) * along**2) / high)
    return [np.column_stack([along, side * across]) @ vectors.T for side in (1, -1)]


def negative_wedges(A: Floats, reach: float) -> list[Floats]:
    """Two opposite sectors that hold the x with xᵀAx < 0, for an A that has such."""
    (low, high), vectors = np.linalg.eigh(A)
    half = math.atan2(math.sqrt(-low), math.sqrt(max(high, 0)))
    turns = np.linspace(-half, half, 9)
    sector = np.vstack([(0, 0), reach * np.column_stack([np.cos(turns), np.sin(turns)])]) @ vectors.T
    return [sector, -sector]


def semi_axes(A: Floats, near: float) -> Floats:
    """An end of each of the ellipse's axes, as rows. The first is the end nearest to `near` degrees."""
    (a, b), (_, c) = frame(near) @ A @ frame(near).T
    # An off-diagonal entry this small is the rounding of A, which would spin a nearly round ellipse's axes.
    is_aligned = abs(b) <= min(2e-4, 0.01 * math.sqrt(a * c))
    turn = 0 if is_aligned else (heading((a - c, 2 * b)) / 2 + 45) % 90 - 45
    return np.array([axis / length(axis, A) for axis in frame(near + turn)])


def matrix_of_ellipse(degrees: float, radii: Floats) -> Floats:
    """The A whose unit ball has these radii, the first along `degrees`."""
    axes = frame(degrees) / radii[:, None]
    return axes.T @ axes


def whitened(rows: Floats, cloud: PCA) -> Floats:
    """Rows moved so that the cloud's covariance becomes the identity, in the directions in which it varies.

    Turning back from the principal axes cancels their arbitrary signs, so the result never flips.
    """
    return cloud.whiten(rows) @ cloud.axes[: cloud.rank]


def inverse_covariance(cloud: PCA) -> Floats:
    """S⁻¹; for a flat cloud the pseudo-inverse, which ignores the directions that do not vary."""
    axes = cloud.axes[: cloud.rank]
    return axes.T / cloud.variances[: cloud.rank] @ axes
