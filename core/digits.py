"""The MNIST digits at 20 × 20, and the search for a drawing's nearest neighbours among them."""

from functools import cache
from math import isqrt
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .assets import DATA
from .bitmaps import SIDE, Bitmap


class Digits(NamedTuple):
    bits: NDArray[np.uint8]  # 50 bytes a digit
    labels: NDArray[np.uint8]

    def bitmaps(self, index: Any) -> Bitmap:
        bits = np.unpackbits(self.bits[index], axis=-1)
        return bits.reshape(*bits.shape[:-1], SIDE, SIDE).view(bool)


class Neighbours(NamedTuple):
    """Training digits, nearest first; the earlier one comes first on a tie."""

    index: NDArray[np.intp]  # type: ignore[assignment]  # hides tuple.index
    distance: NDArray[Any]
    label: NDArray[np.uint8]


@cache
def mnist(part: Literal["train", "test"] = "train") -> Digits:
    with np.load(DATA / "mnist20.npz") as file:
        return Digits(file[f"{part}_bits"], file[f"{part}_labels"])


def _words(bits: NDArray[np.uint8]) -> NDArray[np.uint64]:
    """400 bits as seven 64-bit words."""
    padded = np.zeros((*bits.shape[:-1], 56), dtype=np.uint8)
    padded[..., :50] = bits
    return padded.view(np.uint64)


@cache
def _training_words() -> NDArray[np.uint64]:
    return np.ascontiguousarray(_words(mnist().bits).T)


def hamming_to_all(bitmap: Bitmap) -> NDArray[np.uint16]:
    """The Hamming distance to all 60,000 training digits: XOR, then count the ones, 64 pixels at a time."""
    pairs = zip(_words(np.packbits(bitmap)), _training_words(), strict=True)
    ones = [np.bitwise_count(same_word_of_all ^ word) for word, same_word_of_all in pairs]
    # Adding bytes is quickest, and neither half can overflow one: they cover 192 and 208 pixels.
    return np.add(ones[0] + ones[1] + ones[2], ones[3] + ones[4] + ones[5] + ones[6], dtype=np.uint16)


def smallest(values: NDArray[Any], k: int) -> NDArray[np.intp]:
    """Where the k smallest values are, smallest first; the earlier one comes first on a tie."""
    k = min(k, len(values))
    # The kth smallest of a sample is a quick ceiling, and only the few values under it need sorting.
    sample = values[:: isqrt(len(values) // k)]
    close = np.flatnonzero(values <= np.partition(sample, k - 1)[k - 1])
    return close[np.argsort(values[close], kind="stable")[:k]]


def nearest_digits(bitmap: Bitmap, k: int = 5) -> Neighbours:
    distances = hamming_to_all(bitmap)
    index = smallest(distances, k)
    return Neighbours(index, distances[index], mnist().labels[index])
