"""Kernels: inner products taken in a feature space that is never built."""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..inputs import Floats

KernelName = Literal["linear", "polynomial", "sigmoid", "gaussian"]

PARAMETERS: dict[KernelName, tuple[str, ...]] = {
    "linear": (),
    "polynomial": ("gamma", "r", "degree"),
    "sigmoid": ("gamma", "r"),
    "gaussian": ("gamma",),
}
_ROUNDING = 16 * np.finfo(np.float64).eps


class Kernel(NamedTuple):
    name: KernelName
    gamma: float = 1
    r: float = 0
    degree: int = 2

    def __call__(self, x: Floats, y: Floats) -> Floats:
        """K(x, y) for arrays that broadcast, features on the last axis."""
        if self.name == "gaussian":
            return np.exp(-self.gamma * _dot(x - y, x - y))
        if self.name == "polynomial":
            return math.prod([self.gamma * _dot(x, y) + self.r] * self.degree, start=np.ones(()))
        if self.name == "sigmoid":
            return np.tanh(self.gamma * _dot(x, y) + self.r)
        return _dot(x, y)

    def dimensions(self, features: int) -> float | None:
        """Of the feature space. None if some points have a Gram matrix that no feature space can give."""
        if self.name == "sigmoid" or (self.name == "polynomial" and self.r < 0):
            return None
        if self.name == "polynomial":
            return math.comb(features + self.degree - (self.r == 0), self.degree)
        return math.inf if self.name == "gaussian" else features


def _dot(x: Floats, y: Floats) -> Floats:
    # Feature by feature: NumPy is several times slower at summing along an axis of length 2.
    return np.asarray(sum(x[..., i] * y[..., i] for i in range(x.shape[-1])))


def gram(kernel: Kernel, points: Floats) -> Floats:
    return kernel(points[:, None], points[None])


def eigenvalues(matrix: Floats) -> Floats:
    """Largest first. Mercer's condition is that none is negative, so rounding must not make one so."""
    values = np.linalg.eigvalsh(matrix)[::-1]
    return np.where(np.abs(values) > _ROUNDING * np.abs(values).max(), values, 0.0)


def squared_distance(kernel: Kernel, x: Floats, y: Floats) -> Floats:
    """‖φ(x) - φ(y)‖², from the kernel alone. A negative result proves that there is no φ."""
    xx, yy = kernel(x, x), kernel(y, y)
    squared = xx + yy - 2 * kernel(x, y)
    return np.where(np.abs(squared) > _ROUNDING * (np.abs(xx) + np.abs(yy)), squared, 0.0)


def lift(points: Floats) -> Floats:
    """φ(x) = (x₁, x₂, x₁² + x₂²): each point rises onto a bowl."""
    return np.column_stack([points, (points**2).sum(axis=1)])


def wrong_side(points: Floats, labels: Floats, height: float) -> NDArray[np.bool_]:
    """Which lifted points a level plane gets wrong: class 0 belongs below it and class 1 above."""
    above = (lift(points)[:, 2] - height).round(9)
    return np.where(labels == 1, above <= 0, above >= 0)
