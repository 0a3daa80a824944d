"""The problems that the lesson deals, and the figures of their answers and usual mistakes."""

import math

import numpy as np

from core import distance
from ui.lessons.kernels.pairs import lifted_terms
from ui.lessons.kernels.scene import Kernels
from ui.stage.step import Figures
from ui.stage.text import number, vector

WORKED = Kernels(mode="shortcut", points=((1, 2), (3, 1)))


def deal_polynomial(deal: int) -> Kernels:
    points = np.random.RandomState(deal).randint(-3, 6, (2, 2)).tolist() if deal else ((1, 1), (4, 5))
    return Kernels(kernel="polynomial", gamma=1, points=points)


def deal_lifted(deal: int) -> Kernels:
    """Deal points off the axes, with a dot product that squaring changes, so that every slip shows."""
    random = np.random.RandomState(deal)
    while True:
        a, b = random.choice((-3, -2, -1, 1, 2, 3), (2, 2))
        if 2 <= abs(a @ b) <= 12 and np.abs(a - b).sum() > 1 and not {tuple(a), tuple(b)} & {*WORKED.points}:
            return WORKED.but(points=(a.tolist(), b.tolist()))


def deal_bell(deal: int) -> Kernels:
    """Deal points near enough for the kernel's value to show in two decimals."""
    random = np.random.RandomState(deal)
    a = random.randint(0, 3, 2)
    gaps = random.permutation([random.randint(1, 4), random.randint(1, 3)]) * random.choice((-1, 1), 2)
    return Kernels(mode="bell", gamma=random.choice((0.1, 0.2)), points=(a.tolist(), (a + gaps).tolist()))


def pair_figures(scene: Kernels) -> Figures:
    a, b = scene.pair
    return {
        "a": vector(a),
        "b": vector(b),
        "dot": number(float(a @ b)),
        "squared": number(float(a @ b) ** 2),
        "ruler": number(distance(a, b), 1),
    }


def lifted_figures(scene: Kernels) -> Figures:
    first, middle, last = terms = lifted_terms(scene)
    return {
        **pair_figures(scene),
        "terms": " + ".join(f"({number(term)})" if term < 0 else number(term) for term in terms),
        "no_root": number(first + middle / 2 + last),
        "no_middle": number(first + last),
    }


def bell_figures(scene: Kernels) -> Figures:
    gap = distance(*scene.pair)
    exponent = scene.gamma * gap**2
    return {
        **pair_figures(scene),
        "gap_squared": number(gap**2),
        "exponent": number(exponent),
        "negative": number(-exponent),
        "unsquared": number(math.exp(-scene.gamma * gap)),
    }


def bell_slips(scene: Kernels) -> Figures:
    """Add the slip of a lost minus sign, which would overflow on points further apart than those dealt."""
    return {**bell_figures(scene), "unsigned": number(math.exp(scene.gamma * distance(*scene.pair) ** 2))}
