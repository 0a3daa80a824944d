"""The elastic distance between digits: every pixel may move a little to find its best match."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..bitmaps import SIDE, Bitmap, fit, shift
from ..cache import cached
from .mnist import Digits, NearestDigits, mnist, smallest

REACH = 2  # how far a pixel may move each way
SHORTLIST = 200  # how many training digits are compared elastically

_SQUARE = np.array(list(np.ndindex(2 * REACH + 1, 2 * REACH + 1))) - REACH
MOVES = _SQUARE[np.argsort((_SQUARE**2).sum(axis=1), kind="stable")]  # (down, right), shortest first

# Edges are whole numbers up to this size, so that a patch's cost fits 16 bits: twice as fast as floats.
_EDGE_UNIT = 30
_MOVE_PRICE = 27  # for each squared pixel of the move
_THIN_STROKE, _THICK_STROKE = 1.4, 3  # in pixels
_USUAL_SPREAD = 4  # the standard deviation of an upright digit's ink from left to right, in pixels
_SKETCH_LENGTH = 40

Edges = NDArray[np.int16]  # (2, rows, columns, digits), with a margin of REACH + 1 all round


class Match(NamedTuple):
    drawing: Bitmap
    digit: Bitmap
    moves: NDArray[np.int64]  # (20, 20, 2): how far down and right each pixel of the drawing went


def elastic_distance(drawing: Edges, digits: Edges) -> NDArray[np.float64]:
    """Each pixel of the drawing takes its cheapest move, and the costs are added up."""
    cheapest = move_cost(drawing, digits, 0, 0)
    for down, right in MOVES[1:].tolist():
        np.minimum(cheapest, move_cost(drawing, digits, down, right), out=cheapest)
    return cheapest.sum(axis=(0, 1), dtype=np.int32) / _EDGE_UNIT**2


def move_cost(drawing: Edges, digits: Edges, down: int, right: int) -> NDArray[np.int16]:
    """For each pixel, how unlike its 3 × 3 patch is to the one it lands on, plus the price of moving."""
    difference = _window(drawing, 0, 0) - _window(digits, down, right)
    pixels = difference[0] ** 2 + difference[1] ** 2
    columns = pixels[:-2] + pixels[1:-1] + pixels[2:]
    patches = columns[:, :-2] + columns[:, 1:-1] + columns[:, 2:]
    return patches + _MOVE_PRICE * (down**2 + right**2)


def _window(edges: Edges, down: int, right: int) -> Edges:
    top, left = REACH + down, REACH + right
    return edges[:, top : top + SIDE + 2, left : left + SIDE + 2]


def _blur(sigma: float, margin: int = 0) -> NDArray[np.float32]:
    """The matrix that blurs a line of 20 pixels, and adds a margin at both ends."""
    gaps = np.arange(-margin, SIDE + margin)[:, None] - np.arange(SIDE)
    weights = np.exp(-0.5 * (gaps / sigma) ** 2) * (abs(gaps) <= 2)
    return (weights / weights.sum(axis=0).max()).astype(np.float32)


def edges(bitmaps: Bitmap) -> Edges:
    """Sobel gradients of the blurred bitmaps, with strong ones damped so that a faint stroke counts too."""
    blur = _blur(0.7, margin=REACH + 2)
    slope, smooth = blur[2:] - blur[:-2], blur[2:] + 2 * blur[1:-1] + blur[:-2]
    ink = np.moveaxis(bitmaps, 0, -1).astype(np.float32, order="C")
    gradient = np.array([np.tensordot(slope, smooth @ ink, 1), np.tensordot(smooth, slope @ ink, 1)])
    gradient *= _EDGE_UNIT / np.sqrt(gradient[0] ** 2 + gradient[1] ** 2 + 4)
    return np.rint(gradient).astype(np.int16)


def prepare(bitmaps: Bitmap) -> Bitmap:
    """A stack of digits as the elastic distance compares them: fitted, evenly inked, upright and centred."""
    fitted = bitmaps.copy()
    full_height = bitmaps[:, 0].any(axis=1) & bitmaps[:, -1].any(axis=1)
    for short in np.flatnonzero(~full_height):
        fitted[short] = _enlarge(bitmaps[short])
    thin = _stroke_width(fitted) < _THIN_STROKE
    fitted[thin] |= shift(fitted[thin], down=1)
    fitted[thin] |= shift(fitted[thin], right=1)
    return _straighten(fitted)


def _enlarge(bitmap: Bitmap) -> Bitmap:
    """Fitting a small drawing swells its strokes too, so thick ones lose a pixel."""
    fitted = fit(bitmap)
    if _stroke_width(fitted) <= _THICK_STROKE:
        return fitted
    pared = fitted & shift(fitted, down=1)
    return fit(pared & shift(pared, right=1))


def _stroke_width(bitmaps: Bitmap) -> NDArray[np.float64]:
    """The ink's area over half the length of its outline."""
    area = _count(bitmaps)
    touching = _count(bitmaps & shift(bitmaps, down=1)) + _count(bitmaps & shift(bitmaps, right=1))
    return area / np.maximum(2 * area - touching, 1)


def _count(bitmaps: Bitmap) -> NDArray[np.int16]:
    return bitmaps.sum(axis=(-2, -1), dtype=np.int16)


def _straighten(bitmaps: Bitmap) -> Bitmap:
    """Slide the rows until the ink is upright and centred, and stretch it halfway to the usual width."""
    line = np.arange(SIDE, dtype=np.float32)
    sums = (bitmaps.reshape(-1, SIDE).astype(np.float32) @ np.vander(line, 3)).reshape(-1, SIDE, 3)
    xx, x, ink = (sums / np.maximum(sums[..., 2].sum(axis=1), 1)[:, None, None]).T  # each is (rows, digits)
    y = line[:, None] - (line[:, None] * ink).sum(axis=0)
    middle, variance_y, covariance = x.sum(axis=0), (ink * y**2).sum(axis=0), (x * y).sum(axis=0)
    slant = np.clip(covariance / np.maximum(variance_y, 1), -1, 1)
    variance_x = xx.sum(axis=0) - middle**2 - 2 * slant * covariance + slant**2 * variance_y
    step = np.sqrt(np.sqrt(np.maximum(variance_x, 1)) / _USUAL_SPREAD)

    source = (middle + slant * y).T[:, :, None] + step[:, None, None] * (line - line.mean())
    column = np.clip(source + 1.5, 0, SIDE + 1).astype(np.intp)  # the nearest one, in a row padded with paper
    padded = np.pad(bitmaps, [(0, 0), (0, 0), (1, 1)])
    return padded.take(column + np.arange(0, padded.size, SIDE + 2).reshape(-1, SIDE, 1))


class _Library(NamedTuple):
    digits: Digits  # prepared
    axes: NDArray[np.float32]
    sketches: NDArray[np.float32]


def _sketch(bitmaps: Bitmap, axes: NDArray[np.float32]) -> NDArray[np.float32]:
    """Each blurred digit as a short unit vector; an empty one is all zeros."""
    vectors = bitmaps.reshape(len(bitmaps), -1).astype(np.float32) @ axes
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)


@cached(megabytes=30)
def _library() -> _Library:
    training = mnist()
    blur = np.kron(_blur(1), _blur(1))
    sample = prepare(training.bitmaps(slice(2000))).reshape(-1, SIDE**2) @ blur
    axes = blur @ np.linalg.eigh(sample.T @ sample).eigenvectors[:, -_SKETCH_LENGTH:]
    bits = np.empty_like(training.bits)
    sketches = np.empty((_SKETCH_LENGTH, len(bits)), dtype=np.float32)
    for start in range(0, len(bits), 250):
        block = slice(start, start + 250)
        prepared = prepare(training.bitmaps(block))
        bits[block] = np.packbits(prepared.reshape(-1, SIDE**2), axis=1)
        sketches[:, block] = _sketch(prepared, axes).T
    return _Library(Digits(bits, training.labels), axes, sketches)


def nearest_elastic(bitmap: Bitmap, k: int = 5) -> NearestDigits:
    """The k nearest by elastic distance, among the training digits whose sketches are most alike."""
    digits, axes, sketches = _library()
    drawing = prepare(bitmap[None])
    shortlist = np.sort(smallest(-_sketch(drawing, axes)[0] @ sketches, max(k, SHORTLIST)))
    # NumPy subtracts a repeated array much faster than a broadcast one.
    repeated = edges(drawing).repeat(len(shortlist), axis=-1)
    distances = elastic_distance(repeated, edges(digits.bitmaps(shortlist)))
    best = smallest(distances, k)
    return NearestDigits(shortlist[best], distances[best], digits.labels[shortlist[best]])


def match(bitmap: Bitmap, other: Bitmap) -> Match:
    """The two bitmaps as they are compared, and the move that each pixel of the drawing takes."""
    drawing, digit = prepare(bitmap[None]), prepare(other[None])
    pair = edges(drawing), edges(digit)
    costs = np.array([move_cost(*pair, down, right)[..., 0] for down, right in MOVES.tolist()])
    return Match(drawing[0], digit[0], MOVES[costs.argmin(axis=0)])
