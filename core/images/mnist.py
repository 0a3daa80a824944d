"""The MNIST digits at 20 × 20, and the search for a drawing's nearest neighbours among them."""

from functools import cache
from math import isqrt
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..assets import DATA
from ..bitmaps import SIDE, Bitmap


class Digits(NamedTuple):
    bits: NDArray[np.uint8]  # 50 bytes a digit
    labels: NDArray[np.uint8]

    def bitmaps(self, index: Any) -> Bitmap:
        bits = np.unpackbits(self.bits[index], axis=-1)
        return bits.reshape(*bits.shape[:-1], SIDE, SIDE).view(bool)


class NearestDigits(NamedTuple):
    """Training digits, nearest first; the earlier one comes first on a tie."""

    index: NDArray[np.intp]  # type: ignore[assignment]  # hides tuple.index
    distance: NDArray[Any]
    label: NDArray[np.uint8]


@cache
def mnist(part: Literal["train", "test"] = "train") -> Digits:
    with np.load(DATA / "mnist20.npz") as file:
        return Digits(file[f"{part}_bits"], file[f"{part}_labels"])


def _words(bitmaps: Bitmap, order: NDArray[np.intp]) -> NDArray[np.uint64]:
    """The 400 pixels of each bitmap, taken in `order`, as seven 64-bit words."""
    packed = np.zeros((len(bitmaps), 56), dtype=np.uint8)
    packed[:, :50] = np.packbits(bitmaps.reshape(len(bitmaps), -1).take(order, axis=1), axis=1)
    return packed.view(np.uint64)


@cache
def _training_words() -> tuple[NDArray[np.intp], NDArray[np.uint64]]:
    """The pixels from most to least often inked, and every training digit's words, a column each."""
    order = np.argsort(-mnist().bitmaps(slice(2000)).sum(axis=0).ravel(), kind="stable")
    starts = range(0, len(mnist().labels), 5000)
    words = np.concatenate([_words(mnist().bitmaps(slice(start, start + 5000)), order) for start in starts])
    return order, np.ascontiguousarray(words.T)


def smallest(values: NDArray[Any], k: int) -> NDArray[np.intp]:
    """Where the k smallest values are, smallest first; the earlier one comes first on a tie."""
    k = min(k, len(values))
    # The kth smallest of a sample is a quick ceiling, and only the few values under it need sorting.
    sample = values[:: isqrt(len(values) // k)]
    close = np.flatnonzero(values <= np.partition(sample, k - 1)[k - 1])
    return close[np.argsort(values[close], kind="stable")[:k]]


def nearest_digits(bitmap: Bitmap, k: int = 5) -> NearestDigits:
    """Hamming distance 64 pixels at a time: XOR, then count the ones.

    Exact, though of most digits only the 256 busiest pixels are read: the others can only add distance.
    """
    order, training = _training_words()
    words = _words(bitmap[None], order)[0]

    def in_full(index: NDArray[np.intp]) -> NDArray[np.uint16]:
        return np.bitwise_count(training.take(index, axis=1) ^ words[:, None]).sum(axis=0, dtype=np.uint16)

    at_least = np.bitwise_count(training[0] ^ words[0])
    for word in (1, 2, 3):
        at_least += np.bitwise_count(training[word] ^ words[word])  # a byte wraps 256 to 0: still "at least"
    ceiling = int(np.sort(in_full(smallest(at_least, 2 * k)))[:k][-1])
    candidates = np.flatnonzero(at_least <= ceiling)
    distances = in_full(candidates)
    best = smallest(distances, k)
    return NearestDigits(candidates[best], distances[best], mnist().labels[candidates[best]])
