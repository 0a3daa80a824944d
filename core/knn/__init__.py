"""K nearest neighbours, with rules for ties that never look at the order of the rows.

Points tied for the last of the k places share those places equally. A level vote goes to the class with
the nearest point, and if those are level too, to the label that sorts first.
"""

import numbers
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..distances.evaluate import pairwise, spans
from ..distances.table import find_metric
from ..errors import InputError, quoted
from ..inputs import TIE, Floats, as_rows, as_symbols

Ints = NDArray[np.intp]

_BLOCK_PAIRS = 1_000_000


class Neighbours(NamedTuple):
    """One entry for each point that has a say in a query."""

    query: Ints
    point: Ints
    distance: Floats
    weight: Floats


def find_neighbours(distances: Floats, k: int, weighted: bool = False) -> Neighbours:
    """The k nearest in each row of (queries, points). Each has one vote, or 1 / distance if `weighted`."""
    kth = np.partition(distances, k - 1, axis=1)[:, k - 1]
    slack = TIE * np.abs(kth)
    query, point = np.divmod(np.flatnonzero(distances <= (kth + slack)[:, None]), distances.shape[1])
    distance = distances[query, point]
    weight = np.ones(len(query))
    if len(query) > k * len(distances):
        is_last = distance >= (kth - slack)[query]
        places_left = k - np.bincount(query, ~is_last)
        weight[is_last] = (places_left / np.bincount(query, is_last))[query[is_last]]
    if weighted:
        weight *= closeness(distance, distances.min(axis=1)[query])
    return Neighbours(query, point, distance, weight)


def closeness(distance: Floats, least: Floats) -> Floats:
    """1 / distance, in units of the nearest point's. A point at distance 0 leaves the others no say."""
    if least.min() < 0:
        raise InputError("knn.error.negative", value=f"{least.min():.4g}")
    return np.divide(least, distance, out=np.ones(distance.shape), where=distance > 0)


def count_votes(near: Neighbours, classes: Ints, class_count: int) -> Floats:
    """The (classes, queries) votes, given the class of each entry of `near`."""
    queries = near.query[-1] + 1
    votes = np.bincount(classes * queries + near.query, near.weight, class_count * queries)
    return votes.reshape(class_count, queries).astype(np.float64, copy=False)


def mean_value(near: Neighbours, values: NDArray[Any]) -> Floats:
    """Regression: each query's mean, given the value of each entry of `near`."""
    return np.bincount(near.query, near.weight * values) / np.bincount(near.query, near.weight)


def leaders(votes: Floats) -> NDArray[np.bool_]:
    """Which classes, along the first axis, have the most votes."""
    return votes >= votes.max(axis=0) * (1 - TIE)


def elect(votes: Floats, nearest: Floats) -> Ints:
    """The winning class, given each class's votes and the distance of its nearest point."""
    nearest = np.where(leaders(votes), nearest, np.inf)
    least = nearest.min(axis=0)
    return (nearest <= least + TIE * np.abs(least)).argmax(axis=0)


def classify(distances: Floats, classes: Ints, k: int, weighted: bool = False) -> Ints:
    """The class for each row of a (queries, points) table of distances. Classes are numbered from 0."""
    near = find_neighbours(distances, k, weighted)
    votes = count_votes(near, classes[near.point], classes.max() + 1)
    nearest = np.full(votes.shape, np.inf)
    np.minimum.at(nearest, (classes[near.point], near.query), near.distance)
    return elect(votes, nearest)


def knn_predict(
    X: Any,
    y: Any,
    queries: Any,
    k: int = 5,
    metric: str = "euclidean",
    *,
    weighted: bool = False,
    **params: Any,
) -> NDArray[Any]:
    """For each query, the label that its k nearest rows of X vote for.

    >>> knn_predict([[1], [-3]], ["near", "far"], [[0]], k=2).tolist()
    ['near']
    """
    X, queries = _rows(X, metric), _rows(queries, metric)
    labels, classes = _numbered_labels(y, len(X))
    _check_k(k, len(X))
    blocks = (
        pairwise(queries[span], X, metric, **params) for span in spans(len(queries), _BLOCK_PAIRS // len(X))
    )
    return labels[np.concatenate([classify(block, classes, k, weighted) for block in blocks])]


def leave_one_out(
    X: Any, y: Any, k: int = 5, metric: str = "euclidean", *, weighted: bool = False, **params: Any
) -> NDArray[Any]:
    """For each row of X, the label that the k nearest of the other rows vote for."""
    X = _rows(X, metric)
    labels, classes = _numbered_labels(y, len(X))
    _check_k(k, len(X) - 1)
    found = []
    for span in spans(len(X), _BLOCK_PAIRS // len(X)):
        block = pairwise(X[span], X, metric, **params)
        np.fill_diagonal(block[:, span], np.inf)
        found.append(classify(block, classes, k, weighted))
    return labels[np.concatenate(found)]


def _check_k(k: Any, most: int) -> None:
    if isinstance(k, bool) or not isinstance(k, numbers.Integral) or not 1 <= int(k) <= most:
        raise InputError("knn.error.k", value=quoted(k), most=most)


def _rows(values: Any, metric: str) -> Any:
    """Read once, into something that can be cut into blocks."""
    takes = find_metric(metric).takes
    if takes != "text":
        return as_symbols(values) if takes == "symbols" else as_rows(values)
    if isinstance(values, str) or not np.iterable(values):
        raise InputError("errors.not_rows", value=quoted(values))
    if not (texts := list(values)):
        raise InputError("errors.empty")
    return texts


def _numbered_labels(y: Any, rows: int) -> tuple[NDArray[Any], Ints]:
    """The distinct labels in sorted order, as they were given, and each row's place among them."""
    if isinstance(y, set | dict) or not np.iterable(y) or getattr(y, "ndim", 1) != 1:
        raise InputError("knn.error.labels", value=quoted(y))
    given = list(y)
    if len(given) != rows:
        raise InputError("knn.error.label_count", rows=rows, labels=len(given))
    try:
        distinct = set(given)
        missing = [label for label in distinct if label != label]
    except TypeError:  # lists cannot be told apart by hashing, and pandas' NA not even by comparing
        raise InputError("knn.error.labels", value=quoted(given)) from None
    if missing:
        raise InputError("knn.error.label_missing", value=missing[0])
    ordered = sorted(distinct, key=_label_order)
    places = {label: place for place, label in enumerate(ordered)}
    labels = np.fromiter(ordered, dtype=object)
    # NumPy would spell a mix of numbers and text as text, and unpack tuples.
    if len(set(map(type, ordered))) == 1 and np.isscalar(ordered[0]):
        plain = np.array(ordered)
        labels = plain if plain.tolist() == ordered else labels
    return labels, np.array([places[label] for label in given])


def _label_order(label: Any) -> tuple[str, Any]:
    """Numbers by size, then everything else by its kind and spelling."""
    if isinstance(label, numbers.Real | np.bool_):
        return "", label
    return ("str", label) if isinstance(label, str) else (type(label).__name__, repr(label))
