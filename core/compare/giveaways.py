"""Features that tell the label by themselves, as a copy of it under another name does."""

import numpy as np

from ..inputs import Floats
from .features import Data

_LEAST_ROWS = 10
_NEARLY_ALWAYS = 0.99


def giveaways(data: Data) -> list[str]:
    if data.y is None:
        return []
    found = []
    for feature, values in zip(data.features, data.X.T, strict=True):
        known = ~np.isnan(values) & ~np.isnan(data.y)
        x, y = values[known], data.y[known]
        if len(x) < _LEAST_ROWS or not np.ptp(x) or not np.ptp(y):
            continue
        is_ordered = feature.kind == "number"
        if _decides(x, y) or (is_ordered and (_parts(x, y) if data.classifying else _follows(x, y))):
            found.append(feature.name)
    return found


def _decides(x: Floats, y: Floats) -> bool:
    """Each value comes up often, and always with the same label."""
    values = len(np.unique(x))
    return 5 * values <= len(x) and len(np.unique(np.column_stack([x, y]), axis=0)) == values


def _parts(x: Floats, y: Floats) -> bool:
    """Each class has a stretch of the number line to itself."""
    ends = np.array(sorted((x[y == label].min(), x[y == label].max()) for label in np.unique(y)))
    return 5 * len(ends) <= len(x) and bool((ends[1:, 0] > ends[:-1, 1]).all())


def _follows(x: Floats, y: Floats) -> bool:
    return bool(abs(np.corrcoef(x / np.abs(x).max(), y / np.abs(y).max())[0, 1]) > _NEARLY_ALWAYS)
