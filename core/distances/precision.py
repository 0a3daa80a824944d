"""Keeps the textbook formulas right where floating point would overflow, underflow or cancel."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np

from ..errors import InputError
from ..inputs import Floats, as_floats

_SMALLEST_SAFE_SUM = 1e-290


def at_any_magnitude(norm: Callable[..., Floats]) -> Callable[..., Floats]:
    """Redo the pairs whose powers left the range of floats, in units of their largest gap."""

    @wraps(norm)
    def guarded(x: Floats, y: Floats, **params: float) -> Floats:
        p = params.get("p", 2)
        with np.errstate(over="ignore", invalid="ignore"):
            result = np.asarray(norm(x, y, **params))
            if not 1 < p < np.inf:
                return result
            suspect = (result <= _SMALLEST_SAFE_SUM ** (1 / p)) | np.isinf(result)
            if suspect.any():
                x, y = np.broadcast_arrays(x, y)
                gaps = x[suspect] - y[suspect]
                scale = _largest(gaps)
                result[suspect] = scale[:, 0] * norm(gaps / scale, np.zeros(1), **params)
        return result

    return guarded


def unit(vectors: Floats) -> Floats:
    """The vectors scaled to length 1. A zero vector has no direction and is refused."""
    scaled = vectors / _largest(vectors)
    lengths = np.sqrt((scaled**2).sum(axis=-1, keepdims=True))
    if not lengths.all():
        raise InputError("errors.zero_vector")
    return scaled / lengths


def _largest(vectors: Floats) -> Floats:
    largest = np.abs(vectors).max(axis=-1, keepdims=True)
    return np.where(largest > 0, largest, 1.0)


def whitening_matrix(covariance: Any) -> Floats:
    """W with W Wᵀ = covariance⁻¹. A matrix that no cloud has, or a flat cloud's, is refused."""
    matrix = as_floats(covariance)
    if matrix.shape[0] != matrix.shape[1]:
        raise InputError("errors.covariance_not_square", rows=matrix.shape[0], columns=matrix.shape[1])
    variances = np.diag(matrix)
    if variances.min() <= 0:
        raise InputError(
            "errors.covariance_singular" if variances.min() == 0 else "errors.covariance_negative"
        )
    # Judged as correlations, so that features in very different units do not look singular.
    spread = np.sqrt(variances)
    with np.errstate(over="ignore"):
        correlation = matrix / spread / spread[:, None]
    if np.abs(correlation).max() > 2:
        raise InputError("errors.covariance_negative")
    if not np.allclose(correlation, correlation.T, rtol=0, atol=1e-7):
        raise InputError("errors.covariance_asymmetric")
    values, axes = np.linalg.eigh(correlation)
    # A singular matrix that was stored in single precision is off by that type's rounding.
    rounding = 1e-6 if getattr(covariance, "dtype", None) == np.float32 else 1e-12
    if values[0] <= rounding * values[-1]:
        negative = values[0] < -rounding * values[-1]
        raise InputError("errors.covariance_negative" if negative else "errors.covariance_singular")
    return axes / np.sqrt(values) / spread[:, None]
