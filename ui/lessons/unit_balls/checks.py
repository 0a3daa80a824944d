"""The problems that are dealt, and the figures of their answers."""

import numpy as np

from core import distance, pairwise
from ui.lessons.unit_balls.scene import METRICS, UnitBalls, crossing_near
from ui.stage.step import (
    Figures,
)
from ui.stage.text import number, t, vector


def measure_gaps(scene: UnitBalls) -> Figures:
    a, b = map(crossing_near, (scene.a, scene.b)) if scene.mode == "streets" else (scene.a, scene.b)
    across, up = np.abs(np.subtract(a, b))
    return {"across": number(across), "up": number(up), "squared": number(across**2 + up**2)}


def name_rival(scene: UnitBalls) -> Figures:
    return {"c": vector(scene.candidates[0])}


def _kind(deal: int) -> str:
    return ("l2", "l1", "linf")[deal % 3]


def deal_points(deal: int) -> UnitBalls:
    """Deal points whose differences are unequal and not 0, so that no two distances agree."""
    random = np.random.RandomState(deal)
    a, gaps = random.randint(-2, 3, 2), random.choice(range(2, 7), 2, replace=False)
    return UnitBalls(a=tuple(a), b=tuple(a + gaps * (random.choice((-1, 1)), 1)), balls="none")


def measure_points(scene: UnitBalls) -> Figures:
    metric = METRICS[_kind(scene.deal)]
    signed = np.subtract(scene.b, scene.a).sum()
    found = {"answer": number(distance(scene.a, scene.b, metric)), "signed": number(signed)}
    return {**measure_gaps(scene), **found, "kind": t(f"unit_balls.name_{_kind(scene.deal)}")}


def deal_rivals(deal: int) -> UnitBalls:
    """Deal rivals on which L1 and L∞ disagree: one near an axis, and one near a diagonal."""
    random = np.random.RandomState(deal)
    side = random.randint(3, 6)
    straight = random.permutation([side + 1, random.randint(0, side - 1)])
    b, c = random.permutation([straight * (-1, 1), np.array([side, side * random.choice((-1, 1))])])
    return UnitBalls(a=(0, 0), b=tuple(b), candidates=(tuple(c),), balls="none")


def measure_rivals(scene: UnitBalls) -> Figures:
    kind = ("l1", "linf")[scene.deal % 2]
    to_b, to_c = pairwise([scene.a], [scene.b, scene.candidates[0]], METRICS[kind])[0]
    found = {"to_b": number(to_b), "to_c": number(to_c), "kind": t(f"unit_balls.name_{kind}")}
    return {**name_rival(scene), **found}
