"""The covariance matrix times a vector, written out for a reader who has not met a matrix product."""

import math

import numpy as np

from core.geometry.pca import covariance
from core.inputs import Floats
from ui.stage.cloud import Cloud
from ui.stage.step import Figures
from ui.stage.text import number, vector


def _write_row(row: Floats, u: Floats) -> str:
    """Write a dot product term by term, with = only if the rounded figures give the result exactly."""
    pairs = [(number(entry, 2), number(part, 2)) for entry, part in zip(row, u, strict=True)]
    terms = ["×".join(f"({text})" if text.startswith("-") else text for text in pair) for pair in pairs]
    result = number(float(row @ u), 2)
    is_exact = math.isclose(sum(float(a) * float(b) for a, b in pairs), float(result), abs_tol=1e-9)
    return f"{' + '.join(terms)} {'=' if is_exact else '≈'} {result}"


def work_product(points: Cloud, u: Floats) -> Figures:
    matrix = covariance(np.array(points))
    return {
        "u": vector(u, 2),
        "top": _write_row(matrix[0], u),
        "bottom": _write_row(matrix[1], u),
        "stretched": vector(matrix @ u, 2),
    }
