"""Turns what callers pass into arrays that the distances can trust."""

import math
import numbers
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import InputError, quoted

Floats = NDArray[np.float64]

TIE = 1e-11  # numbers closer than this share of their size differ by rounding alone

# For `str.translate`: narrows what a Chinese keyboard types. NFKC would also turn ² into 2.
HALF_WIDTH = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}

# Latin and Chinese, which need no `regex`: a browser's Python has none.
_ONE_POINT_EACH = re.compile(r"[\x00-\u02af\u3000-\u3029\u4e00-\u9fff\uff01-\uff5e]*").fullmatch
_LARGEST_EXACT_INTEGER = 2**53
_NUMBER_TYPES = (numbers.Real, Decimal, np.bool_)


def characters(text: str) -> list[str]:
    """The characters a reader sees: an accented letter or a joined emoji is one."""
    if _ONE_POINT_EACH(text):
        return list(text)
    import regex

    return regex.findall(r"\X", unicodedata.normalize("NFC", text))


def as_rows(values: Any) -> NDArray[Any]:
    """A two-dimensional array of whatever `values` holds, with nothing rounded or turned into text."""
    if np.ma.is_masked(values):
        raise InputError("errors.not_finite", value="masked")
    rows = np.asarray(values) if hasattr(values, "__array__") else _rows_of_sequence(values)
    if rows.size == 0:
        raise InputError("errors.empty")
    if rows.ndim != 2:
        raise InputError("errors.not_rows", value=quoted(values))
    return rows


def _rows_of_sequence(values: Any) -> NDArray[Any]:
    try:
        rows = np.asarray(values)
    except ValueError:
        lengths = list(dict.fromkeys(len(row) if hasattr(row, "__len__") else 1 for row in values))
        if len(lengths) > 1:
            raise InputError("errors.lengths", first=lengths[0], second=lengths[1]) from None
        raise InputError("errors.not_rows", value=quoted(values)) from None
    # NumPy gives a mixed list one type, which can round a huge integer or spell a number as text.
    rounded = rows.dtype.kind == "f" and (np.abs(rows) >= np.float64(_LARGEST_EXACT_INTEGER)).any()
    return np.array(values, dtype=object) if rounded or rows.dtype.kind in "US" else rows


def as_floats(values: Any) -> Floats:
    """Rows of finite float64. Converting comes first, so unsigned pixels cannot wrap round."""
    rows = as_rows(values)
    if rows.dtype.kind not in "biuf":
        for value in rows.flat:
            if not isinstance(value, _NUMBER_TYPES) or isinstance(value, np.timedelta64):
                raise InputError("errors.not_number", value=quoted(value))
    if rows.dtype != np.float64:
        try:
            with np.errstate(over="ignore"):
                rows = rows.astype(np.float64)
        except OverflowError:
            raise InputError("errors.too_large") from None
    finite = np.isfinite(rows)
    if np.count_nonzero(finite) < rows.size:
        raise InputError("errors.not_finite", value=rows[~finite][0])
    return rows


def lost_in_rounding(rows: NDArray[Any], floats: Floats) -> bool:
    """Whether float64 could have merged two different values, as it does 2**60 and 2**60 + 1."""
    if rows.dtype.kind in "iu":
        return bool(np.abs(floats).max() >= _LARGEST_EXACT_INTEGER)
    if rows.dtype.kind == "O":
        return any(as_fraction(value) != near for value, near in zip(rows.flat, floats.flat, strict=True))
    return rows.dtype.itemsize > 8 and bool((rows != floats).any())


def as_fraction(value: Any) -> Fraction:
    whole = isinstance(value, numbers.Integral | np.bool_)
    return Fraction(int(value)) if whole else Fraction(*value.as_integer_ratio())


def as_symbols(values: Any) -> NDArray[Any]:
    """Rows of things that are only compared: numbers, category names, or the characters of strings."""
    if not isinstance(values, str) and np.iterable(values) and getattr(values, "ndim", 1) == 1:
        values = [characters(row) if isinstance(row, str) else row for row in values]
    return as_rows(values)


def numbered(rows: NDArray[Any], codes: dict[Any, int]) -> Floats:
    """Each symbol replaced by its number in `codes`, which grows as new symbols appear."""

    def code(symbol: Any) -> int:
        if isinstance(symbol, str):
            symbol = unicodedata.normalize("NFC", symbol)
        elif not isinstance(symbol, _NUMBER_TYPES):
            raise InputError("errors.not_symbol", value=quoted(symbol))
        elif symbol != symbol or symbol in (math.inf, -math.inf):
            raise InputError("errors.not_finite", value=symbol)
        return codes.setdefault(symbol, len(codes))

    return np.array([[code(symbol) for symbol in row] for row in rows.tolist()], dtype=np.float64)


def as_number(name: str, value: Any) -> float:
    """A parameter that must be a real number; infinity passes."""
    if not isinstance(value, numbers.Real) or value != value:
        raise InputError("errors.parameter_not_number", name=name, value=quoted(value))
    try:
        return float(value)
    except OverflowError:
        raise InputError("errors.too_large") from None
