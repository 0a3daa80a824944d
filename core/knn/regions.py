"""What KNN answers at every pixel of a window in the plane.

Moving by r changes no distance of a true metric by more than r. So the distances from the middle of a
tile often settle all its pixels at once, and otherwise rule out most points before the tile is split.
The result is the same as asking at each pixel, which is what happens for every other distance.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..distances.evaluate import paired
from ..distances.table import find_metric
from ..inputs import Floats
from . import Ints, Neighbours, count_votes, find_neighbours, leaders, mean_value

Window = tuple[float, float, float, float]  # left, right, bottom, top
Size = tuple[int, int]  # columns, rows
Flags = NDArray[np.bool_]

TIED = -1

_TILE_SIDES = (16, 4, 1)
_LEAST_TILES = 4  # along the shorter side; on a smaller map, tiles that large would settle nothing
_QUARTERS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])
_BLOCK_PAIRS = 30_000


class _Tiles(NamedTuple):
    """A row for each tile, with its nearest points in order."""

    candidates: Ints
    found: Floats  # their distances from the tile's middle
    reach: Floats  # how far off those are, at most, for any of its pixels
    surely: Flags  # among the k nearest of every pixel
    possibly: Flags  # of any


def pixel_centres(window: Window, size: Size) -> Floats:
    """The (rows, columns, 2) places that a map answers for. Row 0 is at the top."""
    return _place(np.stack(np.meshgrid(*map(np.arange, size)), axis=-1), window, size)


def is_fast(metric: str, **params: Any) -> bool:
    """Whether the triangle inequality can be relied on to skip pixels."""
    record = find_metric(metric)
    return record.of_difference and bool(record.is_metric(**params))


def decision_regions(
    points: Floats,
    classes: Ints,
    window: Window,
    size: Size = (160, 160),
    k: int = 5,
    metric: str = "euclidean",
    *,
    weighted: bool = False,
    **params: Any,
) -> Ints:
    """The class, numbered from 0, that wins the vote at each of `pixel_centres`; `TIED` where it is level."""
    class_count = classes.max() + 1

    def decide(near: Neighbours, voters: Ints) -> Ints:
        return _outcome(count_votes(near, classes[voters], class_count))

    def settle(tiles: _Tiles) -> tuple[Flags, Ints]:
        slots = classes[tiles.candidates] * len(tiles.found) + np.arange(len(tiles.found))[:, None]

        def votes(weights: NDArray[Any]) -> Floats:
            totals = np.bincount(slots.ravel(), weights.ravel(), class_count * len(slots))
            return totals.reshape(class_count, -1).astype(np.float64, copy=False)

        if weighted:
            least = votes(tiles.surely / (tiles.found + tiles.reach))
            most = votes(tiles.possibly / np.maximum(tiles.found - tiles.reach, 1e-300))
            could_win = (most >= least.max(axis=0)) & (most > 0)
            return could_win.sum(axis=0) == 1, most.argmax(axis=0)
        sure, possible = votes(tiles.surely), votes(tiles.possibly)
        least = np.maximum(sure, k - (possible.sum(axis=0) - possible))
        most = np.minimum(possible, k - (sure.sum(axis=0) - sure))
        is_won = np.count_nonzero(most >= least.max(axis=0), axis=0) == 1
        return is_won | (least == most).all(axis=0), _outcome(least)

    return _map(points, window, size, k, weighted, metric, params, decide, settle).astype(np.intp)


def value_regions(
    points: Floats,
    values: NDArray[Any],
    window: Window,
    size: Size = (160, 160),
    k: int = 5,
    metric: str = "euclidean",
    *,
    weighted: bool = False,
    **params: Any,
) -> Floats:
    """Regression: the mean value of the neighbours at each of `pixel_centres`."""

    def decide(near: Neighbours, voters: Ints) -> Floats:
        return mean_value(near, values[voters])

    def settle(tiles: _Tiles) -> tuple[Flags, Floats]:
        is_constant = (tiles.possibly.sum(axis=1) == k) & (k == 1 or not weighted)
        return is_constant, values[tiles.candidates[:, :k]].mean(axis=1)

    return _map(points, window, size, k, weighted, metric, params, decide, settle)


def _outcome(votes: Floats) -> Ints:
    ahead = leaders(votes)
    return np.where(ahead.sum(axis=0) > 1, TIED, ahead.argmax(axis=0))


def _grid(columns: int, rows: int) -> Ints:
    return np.indices((columns, rows)).reshape(2, -1).T


def _place(pixels: NDArray[Any], window: Window, size: Size) -> Floats:
    left, right, bottom, top = window
    return (left, top) + (pixels + 0.5) * ((right - left) / size[0], (bottom - top) / size[1])


def _map(
    points: Floats,
    window: Window,
    size: Size,
    k: int,
    weighted: bool,
    metric: str,
    params: dict[str, Any],
    decide: Callable[[Neighbours, Ints], NDArray[Any]],
    settle: Callable[[_Tiles], tuple[Flags, NDArray[Any]]],
) -> Floats:
    measure: Callable[..., Floats] = partial(paired, metric=metric, **params)
    place = partial(_place, window=window, size=size)
    coordinates = np.ascontiguousarray(points.T)

    def distances(pixels: NDArray[Any], candidates: Ints) -> Floats:
        return measure(place(pixels)[:, None], coordinates.take(candidates, axis=1).transpose(1, 2, 0))

    sides = [
        side for side in _TILE_SIDES[:-1] if min(size) >= _LEAST_TILES * side and is_fast(metric, **params)
    ] + [1]
    columns, rows = (-(-length // sides[0]) for length in size)
    result = np.empty((rows * sides[0], columns * sides[0]))
    tiles = _grid(columns, rows)
    candidates = np.arange(len(points))[None]  # one row for each tile, or a single row for all

    # From a tile's middle to the farthest of its pixels, which under a norm is in a corner.
    pixel_radius = measure(place(_QUARTERS), place(_QUARTERS.mean(axis=0))).max()
    for side, next_side in pairwise(sides):
        radius = (side - 1) * pixel_radius
        found = distances(tiles * side + (side - 1) / 2, candidates)
        order = found.argsort(axis=1)
        in_all = order + np.arange(0, order.size, order.shape[1])[:, None]
        found, candidates = found.take(in_all), candidates.take(order if len(candidates) == 1 else in_all)
        reach = radius + 1e-9 * (radius + found[:, k - 1 : k])
        possibly = found <= found[:, k - 1 : k] + 2 * reach
        width = possibly.sum(axis=1).max()
        surely = found[:, :width] < (found[:, k : k + 1] - 2 * reach if k < width else np.inf)
        done, answers = settle(
            _Tiles(candidates[:, :width], found[:, :width], reach, surely, possibly[:, :width])
        )
        by_tile = result.reshape(-1, side, result.shape[1] // side, side)
        by_tile[tiles[done, 1], :, tiles[done, 0], :] = answers[done, None, None]
        if done.all():
            return result[: size[1], : size[0]]
        parts = _grid(split := side // next_side, split)
        tiles = (split * tiles[~done, None] + parts).reshape(-1, 2)
        candidates = candidates[~done, : possibly[~done].sum(axis=1).max()].repeat(len(parts), axis=0)

    step = max(1, _BLOCK_PAIRS // candidates.shape[1])
    for start in range(0, len(tiles), step):
        pixels = tiles[start : start + step]
        some = candidates if len(candidates) == 1 else candidates[start : start + step]
        near = find_neighbours(distances(pixels, some), k, weighted)
        voters = near.point if len(candidates) == 1 else some[near.query, near.point]
        result[pixels[:, 1], pixels[:, 0]] = decide(near, voters)
    return result[: size[1], : size[0]]
