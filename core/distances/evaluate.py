"""`distance` and `pairwise`: check the input once, then apply a distance from the table in blocks."""

from collections.abc import Callable, Iterator, Sequence, Sized
from functools import partial
from typing import Any

import numpy as np

from ..errors import InputError, quoted
from ..inputs import (
    Floats,
    as_floats,
    as_fraction,
    as_rows,
    as_symbols,
    characters,
    lost_in_rounding,
    numbered,
)
from . import compiled
from .levenshtein import check_length
from .table import Metric, find_metric

MAX_PAIRS = 500_000_000  # a result of 4 GB

_BLOCK_VALUES = 50_000  # a block's temporary arrays stay in the processor's cache
_LARGE_VALUES = 20_000  # a smaller table is not worth loading SciPy for
_PRODUCT_SIDE = 400
_PRODUCT_MIN_FEATURES = 16

Function = Callable[[Floats, Floats], Floats]


def distance(a: Any, b: Any, metric: str = "euclidean", **params: Any) -> float:
    """The distance from one vector, or text, to another.

    >>> distance((1, 1), (4, 5))
    5.0
    >>> distance("110011", "101010", "hamming")
    3.0
    """
    for vector in (a, b):
        if isinstance(vector, set | dict) or not np.iterable(vector) or getattr(vector, "ndim", 1) != 1:
            raise InputError("errors.not_vector", value=quoted(vector))
    rows = [vector[None] if isinstance(vector, np.ndarray) else [vector] for vector in (a, b)]
    return float(pairwise(rows[0], rows[1], metric, **params)[0, 0])


def pairwise(X: Any, Y: Any = None, metric: str = "euclidean", **params: Any) -> Floats:
    """The (n, m) distances from each row of X to each row of Y, or of X itself.

    >>> pairwise([(0, 0), (3, 4)], metric="manhattan").tolist()
    [[0.0, 7.0], [7.0, 0.0]]
    """
    record = find_metric(metric)
    function = partial(record.function, **record.arguments(params))
    with np.errstate(over="ignore", invalid="ignore"):
        if record.takes == "text":
            return _finite(_between_texts(function, _texts(X), _texts(X if Y is None else Y)))
        return _between_vectors(record, function, X, Y)


def paired(X: Any, Y: Any, metric: str = "euclidean", **params: Any) -> Floats:
    """Distances between float arrays that broadcast, features last: row with row, not all with all."""
    record = find_metric(metric)
    function = partial(record.function, **record.arguments(params))
    X, Y = _by_feature(X), _by_feature(Y)
    _check_widths(X, Y, function)
    with np.errstate(over="ignore", invalid="ignore"):
        return _finite(np.asarray(function(X, Y), dtype=np.float64))


def _by_feature(values: Any) -> Floats:
    """Stored feature by feature, so that a sum over a few features runs along many pairs at once."""
    array = np.asarray(values, dtype=np.float64)
    stored = np.ascontiguousarray(array.transpose(-1, *range(array.ndim - 1)))
    return stored.transpose(*range(1, array.ndim), 0)


def _finite(result: Floats) -> Floats:
    if result.size and not np.isfinite(result.max()):
        raise InputError("errors.too_large")
    return result


def _texts(values: Any) -> list[Sequence[str]]:
    if isinstance(values, str) or not np.iterable(values):
        raise InputError("errors.not_rows", value=quoted(values))
    if not (texts := list(values)):
        raise InputError("errors.empty")
    for text in texts:
        if not isinstance(text, str):
            raise InputError("errors.not_text", value=quoted(text))
    return [text if text.isascii() else characters(text) for text in texts]


def _check_count(first: Sized, second: Sized) -> None:
    if len(first) * len(second) > MAX_PAIRS:
        raise InputError("errors.too_many_pairs", pairs=len(first) * len(second), limit=MAX_PAIRS)


def _between_texts(
    function: partial[Floats], first: list[Sequence[str]], second: list[Sequence[str]]
) -> Floats:
    _check_count(first, second)
    check_length(max(map(len, first + second)))
    table = compiled.edit_distances(first, second, **function.keywords)
    return np.array([[function(a, b) for b in second] for a in first]) if table is None else table


def _check_widths(X: Any, Y: Any, function: partial[Floats]) -> None:
    if X.shape[-1] != Y.shape[-1]:
        raise InputError("errors.lengths", first=X.shape[-1], second=Y.shape[-1])
    whitening = function.keywords.get("whitening")
    if whitening is not None and len(whitening) != X.shape[-1]:
        raise InputError("errors.covariance_size", size=len(whitening), length=X.shape[-1])


def _between_vectors(record: Metric, function: partial[Floats], X: Any, Y: Any) -> Floats:
    read = as_symbols if record.takes == "symbols" else as_rows
    rows_x = read(X)
    rows_y = rows_x if Y is None else read(Y)
    _check_widths(rows_x, rows_y, function)
    _check_count(rows_x, rows_y)
    if record.takes == "symbols" and not {rows_x.dtype.kind, rows_y.dtype.kind} <= set("biuf"):
        codes: dict[Any, int] = {}
        rows_x, rows_y = numbered(rows_x, codes), numbered(rows_y, codes)
    x = as_floats(rows_x)
    y = x if Y is None else as_floats(rows_y)
    if record.of_difference and (lost_in_rounding(rows_x, x) or lost_in_rounding(rows_y, y)):
        return _finite(_from_exact_gaps(function, rows_x, rows_y))
    is_large = x.size * len(y) >= _LARGE_VALUES
    is_for_product = x.shape[1] >= _PRODUCT_MIN_FEATURES or (is_large and not record.in_scipy)
    if record.shortcut and is_for_product and min(len(x), len(y)) > 1:
        return _finite(_by_product(partial(record.shortcut, **function.keywords), function, x, y))
    table = compiled.by_scipy(record.in_scipy, x, y) if is_large else None
    return _finite(_in_blocks(function, x, y)) if table is None else table


def spans(length: int, step: int) -> Iterator[slice]:
    """Consecutive blocks of `step` rows, and of at least one."""
    step = max(1, step)
    return (slice(start, start + step) for start in range(0, length, step))


def _in_blocks(function: Function, x: Floats, y: Floats) -> Floats:
    result = np.empty((len(x), len(y)))
    pairs = max(1, _BLOCK_VALUES // x.shape[1])
    columns = min(len(y), pairs)
    laid_out = _by_feature if columns > x.shape[1] else np.ascontiguousarray
    for across in spans(len(y), columns):
        others = laid_out(y[across])
        for down in spans(len(x), pairs // columns):
            result[down, across] = function(laid_out(x[down])[:, None], others[None])
    return result


def _by_product(shortcut: Function, function: Function, x: Floats, y: Floats) -> Floats:
    result = np.empty((len(x), len(y)))
    for down in spans(len(x), _PRODUCT_SIDE):
        for across in spans(len(y), _PRODUCT_SIDE):
            # A product rounds (i, j) and (j, i) differently, so a table of x with itself is mirrored.
            if x is y and across.start < down.start:
                result[down, across] = result[across, down].T
                continue
            block = shortcut(x[down], y[across])
            if not np.isfinite(block.max()):
                rows, columns = np.nonzero(~np.isfinite(block))
                for some in spans(len(rows), _BLOCK_VALUES // x.shape[1]):
                    block[rows[some], columns[some]] = function(x[down][rows[some]], y[across][columns[some]])
            result[down, across] = np.minimum(block, block.T) if x is y and down == across else block
    return result


def _from_exact_gaps(function: Function, rows_x: Any, rows_y: Any) -> Floats:
    """Subtract as fractions and round afterwards: slow, but needed only beyond 53 bits."""
    exact = np.frompyfunc(as_fraction, 1, 1)
    others = exact(rows_y)
    return np.array(
        [function(as_floats(row - others), np.zeros(1)) for row in exact(rows_x)], dtype=np.float64
    )
