"""The problems of the guide's two checks, dealt from a seed."""

import numpy as np

from core.bitmaps import Bitmap, from_rows
from ui.lessons.digits.figures import K
from ui.lessons.digits.scene import SMALL_SIDE, Digits
from ui.stage.step import Figures
from ui.stage.widgets.grid import pack

_FONT = (
    "111 101 101 101 111",
    "010 110 010 010 111",
    "111 001 111 100 111",
    "111 001 111 001 111",
    "101 101 111 001 001",
    "111 100 111 001 111",
    "111 100 111 101 111",
    "111 001 010 010 010",
    "111 101 111 101 111",
    "111 101 111 001 111",
)
_COUNTABLE = range(4, 13)


def print_digit(digit: int, left: int = 1) -> Bitmap:
    """Put a digit three pixels wide on the small grid, `left` columns from its edge."""
    return np.pad(from_rows(_FONT[digit]), ((0, 0), (left, SMALL_SIDE - 3 - left)))


def deal_pictures(deal: int) -> Digits:
    """Deal two digits that each have ink of their own, so that counting only one's is wrong."""
    random = np.random.RandomState(deal)
    while True:
        c, d = map(print_digit, random.choice(10, 2, replace=False), random.randint(0, 3, 2))
        if (c & ~d).any() and (d & ~c).any() and (c ^ d).sum() in _COUNTABLE:
            return Digits(mode="pair", c=pack(c), d=pack(d))


def count_pixels(scene: Digits) -> Figures:
    """Count the pixels of grids c and d, in the right way and in the usual wrong ones."""
    c, d = scene.bitmap("c"), scene.bitmap("d")
    return {
        "size": c.size,
        "only_c": (c & ~d).sum(),
        "only_d": (d & ~c).sum(),
        "equal": (c == d).sum(),
        "ink_gap": abs(int(c.sum()) - int(d.sum())),
    }


def deal_ballot(deal: int) -> Digits:
    """Deal known digits whose vote is won neither by the nearest one nor by the commonest of all."""
    random = np.random.RandomState(deal)
    winner, closest, commonest = random.choice(10, 3, replace=False).tolist()
    labels = [closest, *random.permutation([winner] * 3 + [commonest]).tolist(), *[commonest] * 3]
    distances = np.sort(random.choice(range(30, 100), len(labels), replace=False)).tolist()
    ballot = [(labels[place], distances[place]) for place in random.permutation(len(labels))]
    return Digits(mode="ballot", ballot=tuple(ballot))


def count_ballot(scene: Digits) -> Figures:
    """Find how far the voters reach, and the digits that the usual mistakes would elect."""
    labels, distances = zip(*sorted(scene.ballot, key=lambda known: known[1]), strict=True)
    return {
        "k": K,
        "reach": distances[K - 1],
        "votes": max(map(labels[:K].count, labels)),
        "closest": labels[0],
        "commonest": max(labels, key=labels.count),
    }
