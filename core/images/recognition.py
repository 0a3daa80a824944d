"""Recognising a digit by its nearest training digits, with a ladder of three ever better distances."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..bitmaps import Bitmap, as_digit_bitmaps, fit, shift
from ..errors import InputError, quoted
from ..knn import TIE, classify, count_votes, find_neighbours, leaders
from .elastic import edges, elastic_distance, nearest_elastic, prepare
from .mnist import NearestDigits, mnist, nearest_digits

_SEARCHES: dict[str, Callable[[Bitmap, int], NearestDigits]] = {
    "hamming": nearest_digits,
    "fitted": lambda bitmap, k: nearest_digits(fit(bitmap), k),
    "elastic": nearest_elastic,
}
RUNGS = tuple(_SEARCHES)
OWN_COPIES = 3  # a majority of five, so that one example can outvote MNIST


class Vote(NamedTuple):
    label: int
    share: float  # of the k votes
    voters: int  # more than k if several are equally near for the last places
    is_level: bool


def _search(rung: str) -> Callable[[Bitmap, int], NearestDigits]:
    if not isinstance(rung, str) or rung not in RUNGS:
        raise InputError("digits.error.method", method=quoted(rung))
    return _SEARCHES[rung]


def neighbours(bitmap: Bitmap, rung: str, k: int = 5) -> NearestDigits:
    """The k training digits nearest to one 20 × 20 bitmap."""
    return _search(rung)(as_digit_bitmaps([bitmap])[0], k)


def electorate(bitmap: Bitmap, rung: str, k: int = 5) -> NearestDigits:
    """The k nearest, and enough more to include every digit that ties with the last of them."""
    count = 4 * k
    while (found := neighbours(bitmap, rung, count)).distance[-1] <= found.distance[k - 1] * (1 + TIE):
        count *= 4
    return found


def _as_compared(bitmaps: Bitmap, rung: str) -> Bitmap:
    """A stack of drawings as that rung sees them."""
    if rung == "fitted":
        return np.array(list(map(fit, bitmaps)))
    return prepare(bitmaps) if rung == "elastic" else bitmaps


def with_own(found: NearestDigits, bitmap: Bitmap, own: Bitmap, labels: Any, rung: str) -> NearestDigits:
    """`found` with the visitor's own examples among them, which have the indices -1, -2, …"""
    drawing, examples = _as_compared(bitmap[None], rung), _as_compared(own, rung)
    if rung == "elastic":
        distances = elastic_distance(edges(drawing), edges(examples))
    else:
        distances = (drawing ^ examples).sum(axis=(1, 2))
    added = (-1 - np.arange(len(own)), distances, labels)
    index, distance, label = (
        np.concatenate([np.repeat(mine, OWN_COPIES), theirs])
        for mine, theirs in zip(added, found, strict=True)
    )
    order = np.argsort(distance, kind="stable")
    return NearestDigits(index[order], distance[order], label[order])


def vote(found: NearestDigits, k: int = 5) -> Vote:
    """By the rules of `core.knn`, so the order of the training digits does not matter."""
    distances, labels = found.distance[None].astype(np.float64), found.label.astype(np.intp)
    near = find_neighbours(distances, k)
    votes = count_votes(near, labels[near.point], 10)[:, 0]
    winner = int(classify(distances, labels, k)[0])
    return Vote(winner, float(votes[winner]), len(near.point), bool(leaders(votes).sum() > 1))


def recognise_digits(bitmaps: Any, method: str = "hamming") -> NDArray[np.int64]:
    """The label of the nearest training digit, for each bitmap of an (n, 20, 20) array."""
    search = _search(method)
    return np.array([search(bitmap, 1).label[0] for bitmap in as_digit_bitmaps(bitmaps)], dtype=np.int64)


def confusion(
    rung: str, test_indices: Sequence[int] | NDArray[np.integer], right: int = 0
) -> NDArray[np.int64]:
    """How many of these test digits with each true label (row) were given each label (column).

    The digits are first shifted `right` by that many columns.
    """
    test, index = mnist("test"), np.asarray(test_indices, dtype=np.intp)
    counts = np.zeros((10, 10), dtype=np.int64)
    np.add.at(counts, (test.labels[index], recognise_digits(shift(test.bitmaps(index), right), rung)), 1)
    return counts
