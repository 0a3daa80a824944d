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


def differing_bits(words: NDArray[np.uint64], others: NDArray[np.uint64]) -> NDArray[np.uint16]:
    """Hamming distance, 64 pixels at a time: XOR, then count the ones. `others` has a column per digit."""
    total = np.zeros(others.shape[1], dtype=np.uint16)
    for word, same_word_of_others in zip(words, others, strict=True):
        total += np.bitwise_count(same_word_of_others ^ word)
    return total


def smallest(values: NDArray[Any], k: int) -> NDArray[np.intp]:
    """Where the k smallest values are, smallest first; the earlier one comes first on a tie."""
    k = min(k, len(values))
    # The kth smallest of a sample is a quick ceiling, and only the few values under it need sorting.
    sample = values[:: isqrt(len(values) // k)]
    close = np.flatnonzero(values <= np.partition(sample, k - 1)[k - 1])
    return close[np.argsort(values[close], kind="stable")[:k]]


def nearest_digits(bitmap: Bitmap, k: int = 5) -> Neighbours:
    """Exact, though only the top 16 rows of most digits are read: the other four can only add distance."""
    words, training = _words(np.packbits(bitmap)), _training_words()

    def in_full(index: NDArray[np.intp]) -> NDArray[np.uint16]:
        return np.bitwise_count(training.take(index, axis=1) ^ words[:, None]).sum(axis=0, dtype=np.uint16)

    at_least = differing_bits(words[:5], training[:5])
    ceiling = np.sort(in_full(smallest(at_least, 4 * k)))[:k][-1]
    candidates = np.flatnonzero(at_least <= ceiling)
    distances = in_full(candidates)
    best = smallest(distances, k)
    return Neighbours(candidates[best], distances[best], mnist().labels[candidates[best]])
