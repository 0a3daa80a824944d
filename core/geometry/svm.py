"""A support vector machine on a few points, with a limit on its work."""

import warnings
from typing import NamedTuple

import numpy as np

from ..errors import InputError
from ..inputs import Floats
from .kernels import Kernel, gram

MAX_STEPS = 10_000
_MARGIN_SLACK = 0.05

# `settled` reports this. A filter round the call alone would race with other visitors' threads.
warnings.filterwarnings("ignore", rf"Solver terminated early \(max_iter={MAX_STEPS}\)")


class Machine(NamedTuple):
    kernel: Kernel
    support: Floats
    weights: Floats
    bias: float
    settled: bool  # False if the solver ran out of steps, or of precision

    def score(self, points: Floats) -> Floats:
        """Positive for class 1 and negative for class 0; ±1 on the margin."""
        scores = np.full(points.shape[:-1], self.bias)
        for weight, vector in zip(self.weights, self.support, strict=True):
            scores += weight * self.kernel(points, vector)
        return scores


def fit_svm(kernel: Kernel, points: Floats, labels: Floats, penalty: float) -> Machine:
    """The widest margin between classes 0 and 1. The solver sees the Gram matrix and never the points."""
    from sklearn.svm import SVC

    if len(set(labels)) < 2:
        raise InputError("kernels.one_class")
    matrix = gram(kernel, points)
    try:
        solver = SVC(C=penalty, kernel="precomputed", max_iter=MAX_STEPS).fit(matrix, labels)
    except ValueError:
        raise InputError("kernels.overflow") from None
    weights, bias = np.zeros(len(points)), float(solver.intercept_[0])
    weights[solver.support_] = solver.dual_coef_[0]
    # The solver works in single precision, so its claim to have finished is checked against the margins.
    beyond = (2 * labels - 1) * (matrix @ weights + bias) - 1
    could_gain = (beyond < -_MARGIN_SLACK) & (np.abs(weights) < penalty)
    could_lose = (beyond > _MARGIN_SLACK) & (weights != 0)
    settled = not (could_gain | could_lose).any()
    return Machine(kernel, points[solver.support_], weights[solver.support_], bias, settled)
