"""Whole tables by SciPy and RapidFuzz, where those give the definition's answer. None where they do not."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any

import numpy as np

from ..inputs import Floats
from .precision import unit

# A browser's Python has neither.
_HAS_SCIPY, _HAS_RAPIDFUZZ = bool(find_spec("scipy")), bool(find_spec("rapidfuzz"))

_SAFE_SIZES = (1e-130, 1e130)  # gaps between such values can be squared
_MOST_COST = 1000


def by_scipy(name: str, x: Floats, y: Floats) -> Floats | None:
    if not (name and _HAS_SCIPY):
        return None
    from scipy.spatial.distance import cdist

    table: Floats
    if name == "cosine":  # SciPy's own loses its digits at small angles
        table = cdist(unit(x), unit(y), "sqeuclidean")
        return np.multiply(table, 0.5, out=table).clip(max=2, out=table)
    if name == "hamming":  # which SciPy gives as a share
        table = cdist(x, y, name)
        return np.rint(np.multiply(table, x.shape[1], out=table), out=table)
    sizes = np.abs(np.concatenate([x, y]))
    least = (sizes.min() or sizes[sizes > 0].min(initial=1)) if "euclidean" in name else 1
    return cdist(x, y, name) if _SAFE_SIZES[0] < least and sizes.max() < _SAFE_SIZES[1] else None


def edit_distances(
    first: Sequence[Sequence[str]], second: Sequence[Sequence[str]], **costs: float
) -> Floats | None:
    """For whole costs. RapidFuzz would compare long characters by their hashes, so they are numbered."""
    weights = tuple(costs[name] for name in ("insert", "delete", "substitute"))
    if not (_HAS_RAPIDFUZZ and all(cost % 1 == 0 and cost <= _MOST_COST for cost in weights)):
        return None
    from rapidfuzz.distance import Levenshtein
    from rapidfuzz.process import cdist

    codes: dict[str, int] = {}
    sides: Any = [first, second]
    if not all(isinstance(text, str) for side in sides for text in side):
        sides = [[[codes.setdefault(each, len(codes)) for each in text] for text in side] for side in sides]
    settings = {"weights": tuple(map(int, weights))}
    return np.asarray(cdist(*sides, scorer=Levenshtein.distance, scorer_kwargs=settings, dtype=np.float64))
