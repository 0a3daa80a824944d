"""Two vectors side by side: their dot product, lengths and angle, and vectors typed as text."""

import math
import re
from decimal import MAX_PREC, Decimal, localcontext
from typing import Any, NamedTuple

import numpy as np

from ..distances.evaluate import distance
from ..errors import InputError, quoted
from ..inputs import HALF_WIDTH, Floats
from ..typed import typed_number

SMALLEST, LARGEST = 1e-5, 1e6  # of a typed number other than 0


class Comparison(NamedTuple):
    dot: float
    lengths: tuple[float, float]
    l2: float
    cosine: float | None  # None, like the angle, if either vector is zero
    degrees: float | None


def compare(a: Any, b: Any) -> Comparison:
    l2 = distance(a, b)
    lengths = math.hypot(*a), math.hypot(*b)
    # As decimals, so that typed perpendicular vectors give exactly 0.
    with localcontext(prec=MAX_PREC):
        dot = float(sum(Decimal(str(x)) * Decimal(str(y)) for x, y in zip(a, b, strict=True))) + 0.0
    if not all(lengths):
        return Comparison(dot, lengths, l2, None, None)
    return Comparison(dot, lengths, l2, 1 - distance(a, b, "cosine"), math.degrees(distance(a, b, "angular")))


def normalised(vector: Any) -> Floats:
    """Length 1 in the same direction. A zero vector stays as it is."""
    return np.asarray(vector, dtype=np.float64) / (math.hypot(*vector) or 1)


def laid_flat(pair: Comparison) -> Floats:
    """Two vectors of any dimension in the plane they span, with their true lengths and angle."""
    angle = math.radians(pair.degrees or 0)
    first, second = pair.lengths
    return np.array([(first, 0), (second * math.cos(angle), second * math.sin(angle))])


def read_vector(text: str) -> Floats:
    """Numbers parted by commas or spaces, with or without brackets, from a Chinese keyboard too."""
    parts = re.findall(r"[^\s,;、()\[\]{}【】]+", text.translate(HALF_WIDTH))
    if not parts:
        raise InputError("cosine.error.empty")
    values = list(map(typed_number, parts))
    for part, value in zip(parts, values, strict=True):
        if value and not SMALLEST <= abs(value) <= LARGEST:
            raise InputError("cosine.error.size", value=quoted(part), least=SMALLEST, most=LARGEST)
    return np.array(values)
