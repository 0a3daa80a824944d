"""The one reader of numbers that people type, on any keyboard."""

import math
import re
from contextlib import suppress

from .errors import InputError, quoted
from .inputs import HALF_WIDTH

_PLAINER = HALF_WIDTH | str.maketrans(dict.fromkeys("−‐‑‒–—―﹣", "-") | {"。": ".", "⁄": "/", "∞": "inf"})
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}").fullmatch


def typed_number(text: str, *, infinite: bool = False) -> float:
    """A decimal with a point or a comma, a fraction, or a percentage.

    >>> [typed_number(text) for text in ("1/2", "0,94", "１。５", "93.75%", "−2e3")]
    [0.5, 0.94, 1.5, 0.9375, -2000.0]
    """
    plain = text.translate(_PLAINER).strip()
    above, bar, below = plain.removesuffix("%").partition("/")
    if any(_THOUSANDS_OR_DECIMALS(part.strip()) for part in (above, below)):
        raise InputError("errors.comma", value=quoted(text))
    with suppress(ValueError, ZeroDivisionError):
        value = float(above.replace(",", ".")) / (float(below.replace(",", ".")) if bar else 1)
        if "_" not in plain and (math.isfinite(value) or (infinite and math.isinf(value))):
            return value / 100 if plain.endswith("%") else value
    raise InputError("errors.not_number", value=quoted(text))
