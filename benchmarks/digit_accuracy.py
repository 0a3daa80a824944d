"""How often one nearest neighbour names a digit rightly, for each rung of the ladder.

Run ``python -m benchmarks.digit_accuracy``; ``--only strokes`` runs one part.
"""

import argparse
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from core.bitmaps import SIDE, Bitmap
from core.images.mnist import mnist
from core.images.recognition import RUNGS, confusion, neighbours, recognise_digits

Points = list[tuple[float, float]]

HELD_OUT = range(50_000, 60_000)


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Points:
    """Part of an ellipse, with angles in degrees, anticlockwise from the right."""
    return [(x + rx * np.cos(t), y - ry * np.sin(t)) for t in np.radians(np.linspace(start, end, 12))]


# Two ways to write each digit, as pen strokes through (x, y) points in a box 6 wide and 10 high, y down.
SHAPES: list[tuple[int, list[Points]]] = [
    (0, [arc(3, 5, 3, 5, 90, 450)]),
    (0, [arc(3, 5, 4, 5, 100, 440)]),
    (1, [[(3, 0), (3, 10)]]),
    (1, [[(1, 2), (3, 0), (3, 10)], [(1, 10), (5, 10)]]),
    (2, [[*arc(3, 2.7, 2.8, 2.7, 170, -35), (0, 10), (6.5, 10)]]),
    (2, [[(0, 1), (3, 0), (5.5, 1), (5, 4), (0, 9.5), (7, 9.5)]]),
    (3, [[*arc(2.7, 2.4, 2.8, 2.4, 150, -90), *arc(2.7, 7.4, 3.3, 2.6, 90, -150)]]),
    (3, [[(0, 0), (6, 0), (2.5, 4), *arc(2.7, 7, 3.3, 3, 90, -150)]]),
    (4, [[(0.7, 0), (0, 5.5), (6.5, 5.5)], [(5, 0), (5, 10)]]),
    (4, [[(5, 10), (5, 0), (0, 6.5), (7, 6.5)]]),
    (5, [[(6, 0), (1, 0), (0.5, 4.5), *arc(2.7, 7, 3.3, 3, 120, -150)]]),
    (5, [[(6, 0), (0, 0), (0, 4.5), (5, 4.5), (6, 7), (5, 10), (0, 10)]]),
    (6, [[*arc(4.5, 7, 4.5, 7, 85, 180), *arc(3, 7.3, 3, 2.7, 180, 530)]]),
    (6, [[(4, 0), (1, 4), *arc(3, 7.5, 3, 2.5, 170, 510)]]),
    (7, [[(0, 0), (6.5, 0), (2.5, 10)]]),
    (7, [[(0, 0), (6, 0), (3, 10)], [(2, 5), (7, 5)]]),
    (8, [arc(3, 2.3, 2.5, 2.3, 0, 360), arc(3, 7.3, 3, 2.7, 0, 360)]),
    (8, [[*arc(3, 2.2, 2.8, 2.2, -20, 200), *arc(3, 7.8, 2.8, 2.2, 20, -200), (5.6, 3)]]),
    (9, [arc(3, 2.7, 3, 2.7, 0, 360), [(6, 1.5), (5.5, 10)]]),
    (9, [arc(3, 2.8, 3, 2.8, 0, 360), [(6, 2.8), *arc(2.8, 6.5, 3.2, 3.5, 0, -140)]]),
]
HEIGHTS = (9, 13, 18)
SLANTS = (-0.3, 0.0, 0.2, 0.45)
PENS = (1, 2)


def draw(strokes: list[Points], height: int, slant: float, pen: int, random: np.random.Generator) -> Bitmap:
    """The strokes as an unsteady mouse would leave them, with a square pen, anywhere they fit on the grid."""
    points = np.concatenate([_along(np.array(stroke, dtype=float)) for stroke in strokes])
    points += 0.35 * np.sin(points[:, ::-1] * random.uniform(0.4, 0.9, 2) + random.uniform(0, 2 * np.pi, 2))
    points[:, 0] = points[:, 0] * random.uniform(0.8, 1.2) - slant * points[:, 1]
    points -= points.min(axis=0)
    points *= (height - pen) / points.max()
    points += random.uniform(0, SIDE - pen - points.max(axis=0))
    x, y = np.rint(points).astype(int).T
    bitmap = np.zeros((SIDE, SIDE), dtype=bool)
    for down, right in np.ndindex(pen, pen):
        bitmap[y + down, x + right] = True
    return bitmap


def _along(corners: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.linspace(corners[:-1], corners[1:], 40).reshape(-1, 2)


def drawings(height: int, pen: int, repeats: int = 5, seed: int = 1) -> tuple[Bitmap, NDArray[np.int64]]:
    """Every shape at every slant, with the digits that they are meant to be."""
    random = np.random.default_rng([seed, height, pen])
    cases = list(product(SHAPES, SLANTS)) * repeats
    bitmaps = [draw(strokes, height, slant, pen, random) for (_, strokes), slant in cases]
    return np.array(bitmaps), np.array([label for (label, _), _ in cases])


Row = tuple[str, int, list[int]]  # what was read, how many, and how many each rung got right


def held_out() -> Iterator[Row]:
    """Training digits that had no part in the tuning, each left out of its own search."""

    def is_right(index: int, rung: str) -> bool:
        found = neighbours(mnist().bitmaps(index), rung, 2)
        return found.label[found.index != index][0] == mnist().labels[index]

    yield "Held-out training digits", len(HELD_OUT), [sum(is_right(i, r) for i in HELD_OUT) for r in RUNGS]


def strokes() -> Iterator[Row]:
    for height, pen in product(HEIGHTS, PENS):
        bitmaps, labels = drawings(height, pen)
        right = [int((recognise_digits(bitmaps, rung) == labels).sum()) for rung in RUNGS]
        yield f"Strokes {height} high, pen {pen}", len(labels), right


def test_set() -> Iterator[Row]:
    everything = range(len(mnist("test").labels))
    yield "Test digits", len(everything), [confusion(rung, everything).trace() for rung in RUNGS]


def main() -> None:
    parts = {"held-out": held_out, "strokes": strokes, "test": test_set}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    chosen = parser.parse_args().only
    print(f"{'':26}{'count':>7}", *(f"{rung:>8}" for rung in RUNGS))
    for part in chosen:
        for name, count, right in parts[part]():
            print(f"{name:26}{count:7}", *(f"{n / count:8.2%}" for n in right), flush=True)


if __name__ == "__main__":
    main()
