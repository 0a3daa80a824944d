"""The MNIST digits at 20 × 20, and the search for a drawing's nearest neighbours among them."""

from functools import cache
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

    index: NDArray[np.intp]
    distance: NDArray[Any]
    label: NDArray[np.uint8]


@cache
def mnist(part: Literal["train", "test"] = "train") -> Digits:
    with np.load(DATA / "mnist20.npz") as file:
        return Digits(file[f"{part}_bits"], file[f"{part}_labels"])


def _words(bits: NDArray[np.uint8]) -> NDArray[np.uint64]:
    """400 bits as seven 64-bit words."""
    return np.pad(bits, [(0, 0), (0, 6)]).view(np.uint64)


@cache
def _training_words() -> NDArray[np.uint64]:
    return np.ascontiguousarray(_words(mnist().bits).T)


def hamming_to_all(bitmap: Bitmap) -> NDArray[np.uint16]:
    """The Hamming distance to all 60,000 training digits: XOR, then count the ones, 64 pixels at a time."""
    words = _words(np.packbits(bitmap)[None])[0]
    distances = np.zeros(len(mnist().labels), dtype=np.uint16)
    for word, same_word_of_all in zip(words, _training_words(), strict=True):
        distances += np.bitwise_count(same_word_of_all ^ word)
    return distances


def nearest_digits(bitmap: Bitmap, k: int = 5) -> Neighbours:
    distances = hamming_to_all(bitmap)
    close = np.flatnonzero(distances <= np.partition(distances, k - 1)[k - 1])
    index = close[np.argsort(distances[close], kind="stable")[:k]]
    return Neighbours(index, distances[index], mnist().labels[index])
