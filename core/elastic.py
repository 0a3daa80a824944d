"""The elastic distance between digits: every pixel may move a little to find its best match."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .bitmaps import SIDE, Bitmap, fit
from .digits import Neighbours, mnist, nearest_digits

REACH = 2
MOVES = np.array(sorted(np.ndindex(5, 5), key=lambda m: (m[0] - 2) ** 2 + (m[1] - 2) ** 2)) - REACH


class Match(NamedTuple):
    drawing: Bitmap
    digit: Bitmap
    moves: NDArray[np.int64]  # (20, 20, 2): how far down and right each pixel of the drawing went


def _edges(bitmaps: Bitmap) -> NDArray[np.float32]:
    a = np.pad(np.moveaxis(bitmaps, 0, -1).astype(np.float32), [(4, 4), (4, 4), (0, 0)])
    down, right = a[2:] - a[:-2], a[:, 2:] - a[:, :-2]
    return np.stack(
        [down[:, 2:] + 2 * down[:, 1:-1] + down[:, :-2], right[2:] + 2 * right[1:-1] + right[:-2]]
    )


def _costs(drawing: Bitmap, digits: Bitmap) -> NDArray[np.float32]:
    a, b = _edges(drawing[None])[:, 2:-2, 2:-2], _edges(digits)
    costs = []
    for down, right in MOVES + REACH:
        c = ((a - b[:, down : down + SIDE + 2, right : right + SIDE + 2]) ** 2).sum(axis=0)
        c = c[2:] + c[1:-1] + c[:-2]
        costs.append(c[:, 2:] + c[:, 1:-1] + c[:, :-2])
    return np.array(costs)


def nearest_elastic(bitmap: Bitmap, k: int = 5) -> Neighbours:
    drawing = fit(bitmap)
    index = nearest_digits(drawing, max(k, 100)).index
    distance = _costs(drawing, mnist().bitmaps(index)).min(axis=0).sum(axis=(0, 1))
    order = np.lexsort((index, distance))[:k]
    return Neighbours(index[order], distance[order], mnist().labels[index[order]])


def match(bitmap: Bitmap, training_index: int) -> Match:
    drawing, digit = fit(bitmap), mnist().bitmaps(training_index)
    return Match(drawing, digit, MOVES[_costs(drawing, digit[None])[..., 0].argmin(axis=0)])
