"""Black-and-white pictures as boolean arrays, True for ink: moving, centring and fitting them."""

import unicodedata
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import InputError, quoted
from .inputs import Floats

Bitmap = NDArray[np.bool_]

SIDE = 20


def as_digit_bitmaps(bitmaps: Any) -> Bitmap:
    """An (n, 20, 20) boolean array. Ink is 1, or 255 as image files have it; grey is refused."""
    try:
        array = np.asarray(bitmaps)
    except ValueError:
        raise InputError("digits.error.shape", shape=quoted(bitmaps)) from None
    if array.ndim != 3 or array.shape[1:] != (SIDE, SIDE):
        raise InputError("digits.error.shape", shape=array.shape)
    if array.dtype.kind != "b":
        valid = np.isin(array, (0, 1, 255)) if array.dtype.kind in "iuf" else np.zeros(array.shape, bool)
        if not valid.all():
            raise InputError("digits.error.pixel", value=quoted(array[~valid].tolist()[0]))
    return array.astype(bool, copy=False)


def from_bits(text: str) -> Bitmap:
    """Typed zeros and ones. Spaces only group them."""
    bits = "".join(unicodedata.normalize("NFKC", text).split())
    if strays := bits.replace("0", "").replace("1", ""):
        raise InputError("digits.error.bit", character=quoted(strays[0]))
    return np.array([bit == "1" for bit in bits], dtype=bool)


def from_rows(rows: str) -> Bitmap:
    """A bitmap written as in the handout: ``"010 111 010"``."""
    return np.array([from_bits(row) for row in rows.split()])


def shift(bitmap: Bitmap, right: int = 0, down: int = 0) -> Bitmap:
    """Move the ink of one bitmap or a stack. What crosses the edge is lost."""
    height, width = bitmap.shape[-2:]
    moved = np.zeros_like(bitmap)
    if abs(right) < width and abs(down) < height:
        moved[..., max(down, 0) : height + min(down, 0), max(right, 0) : width + min(right, 0)] = bitmap[
            ..., max(-down, 0) : height - max(down, 0), max(-right, 0) : width - max(right, 0)
        ]
    return moved


def crop(bitmap: Bitmap) -> Bitmap:
    """The bounding box of the ink; empty if there is none."""
    rows, columns = np.flatnonzero(bitmap.any(axis=1)), np.flatnonzero(bitmap.any(axis=0))
    return bitmap[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1] if len(rows) else bitmap[:0, :0]


def place(ink: Bitmap, side: int) -> Bitmap:
    """The ink in the middle of an empty grid, rounded as the MNIST digits were."""
    grid = np.zeros((side, side), dtype=bool)
    top, left = (side - ink.shape[0]) // 2, (side - ink.shape[1]) // 2
    grid[top : top + ink.shape[0], left : left + ink.shape[1]] = ink
    return grid


def centre(bitmap: Bitmap) -> Bitmap:
    return place(crop(bitmap), len(bitmap))


def enlarged(values: NDArray[Any], height: int, width: int) -> NDArray[np.float32]:
    """Bilinear, as Pillow does it, which a browser's Python does not have."""
    for length in (width, height):
        last = values.shape[1] - 1
        at = np.clip((np.arange(length) + 0.5) * (last + 1) / length - 0.5, 0, last)
        before, share = at.astype(int), at % 1
        between = values[:, before] * (1 - share) + values[:, np.minimum(before + 1, last)] * share
        values = between.astype(np.float32).T
    return values


def fit(bitmap: Bitmap) -> Bitmap:
    """Prepare a drawing as the data was: its bounding box, scaled until it fills the grid, centred."""
    ink, side = crop(bitmap), len(bitmap)
    if not ink.size:
        return bitmap
    height, width = (max(1, round(length * side / max(ink.shape))) for length in ink.shape)
    return place(enlarged(ink, height, width) >= 0.4, side)


def ink_lost(bitmap: Bitmap, right: int = 0, down: int = 0) -> int:
    """How many pixels a shift pushes off the grid."""
    return int(bitmap.sum() - shift(bitmap, right, down).sum())


def differing(a: Bitmap, b: Bitmap) -> int:
    return int(np.count_nonzero(a ^ b))


def shift_curve(bitmap: Bitmap, shifts: Iterable[int]) -> Floats:
    """The Hamming distance from a bitmap to itself, moved right by each of `shifts`."""
    return np.array([differing(bitmap, shift(bitmap, right)) for right in shifts], dtype=np.float64)
