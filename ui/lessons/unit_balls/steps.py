import math
from itertools import product

import numpy as np

from core import distance, pairwise
from core.geometry.balls import nearest
from ui.lessons.unit_balls.scene import RADIUS, UnitBalls
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
    lowest,
    versus,
)
from ui.stage.text import number, vector


def _l1_and_linf(scene: UnitBalls) -> tuple[float, float]:
    return distance(scene.a, scene.b, "manhattan"), distance(scene.a, scene.b, "chebyshev")


def _l1_is_twice_linf(scene: UnitBalls) -> bool:
    l1, linf = _l1_and_linf(scene)
    return linf > 0 and math.isclose(l1, 2 * linf)


def _winners_differ(scene: UnitBalls) -> bool:
    others = [scene.b, *scene.candidates]
    by_l1, by_l2 = (
        set(nearest(pairwise([scene.a], others, metric)[0])) for metric in ("manhattan", "euclidean")
    )
    return not by_l1 & by_l2


def _rival_figures(scene: UnitBalls) -> Figures:
    return {"c": vector(scene.candidates[0])}


def _trip(deal: int) -> UnitBalls:
    random = np.random.RandomState(deal)
    a, b = (random.randint((0, 1), (3, 3)), random.randint((3, 3), (7, 6))) if deal else ((1, 1), (4, 5))
    return UnitBalls(mode="streets", a=tuple(a), b=tuple(b), taxi=(b[0], a[1]))


def _gaps(scene: UnitBalls) -> Figures:
    across, up = np.abs(np.subtract(scene.a, scene.b))
    return {"across": number(across), "up": number(up), "squared": number(across**2 + up**2)}


def _zigzags(scene: UnitBalls) -> bool:
    length = np.abs(np.diff(scene.corners, axis=0)).sum()
    return len(scene.corners) >= 5 and length == distance(scene.corners[0], scene.corners[-1], "manhattan")


def _traced(scene: UnitBalls) -> UnitBalls:
    crossings = product(range(-RADIUS, RADIUS + 1), repeat=2)
    return scene.but(marks=[at for at in crossings if scene.from_a(at) == RADIUS], outlined=True)


_RIVALS = UnitBalls(a=(0, 0), b=(3, 3), candidates=((0, 5),))
_CORNER = UnitBalls(a=(0, 0), b=(1, 1))

LESSON = Lesson(
    "unit_balls",
    UnitBalls,
    {
        "bird": Step(_trip, "l2 formulas", Number("l2", ("l1", "squared")), figures=_gaps, afresh=True),
        "taxi": Step(_trip, "l1 l2 formulas", Number("l1", ("l2",)), figures=_gaps, afresh=True),
        "route": Step(
            _trip,
            "l1 route turns notes formulas",
            Task(_zigzags, live=True),
            {"taxi": (3, 3), "route": [(2, 2)]},
            _gaps,
        ),
        "circle": Step(
            UnitBalls(mode="trace", a=(0, 0), pen=(2, 1)),
            "pen found ruler",
            Task(lambda scene: scene.but(ruler="l1").sides_found == 4),
            _traced,
            lambda _: {"radius": RADIUS},
        ),
        "p": Step(
            UnitBalls(p=1),
            "lp p formulas",
            Task(lambda scene: math.isinf(scene.p), live=True),
            {"p": math.inf},
        ),
        "rivals": Step(_RIVALS, "l1 l2 table", lowest(B="l1_b", C="l1_c"), figures=_rival_figures),
        "recap": Step(UnitBalls(), "l1 l2 linf formulas"),
        "trips": Step(
            _trip, "l1 l2 formulas", Choice(("swapped", "equal", "both", "squared"), "both"), figures=_gaps
        ),
        "handout": Step(UnitBalls()),
        "unit": Step(_CORNER.but(balls="unit")),
        "difference": Step(
            UnitBalls(difference=True, balls="none"),
            "l1 l2 difference",
            versus("l2", "before_l2"),
            {"a": (3, -2), "b": (6, 2)},
        ),
        "star": Step(_CORNER.but(p=0.5, balls="unit"), "lp p notes formulas", Number("lp", ("l1",))),
        "twice": Step(UnitBalls(), "l1 linf formulas", Task(_l1_is_twice_linf, live=True), {"b": (4, 4)}),
        "disagree": Step(
            _RIVALS.but(candidates=((-5, 4),)),
            "l1 l2 table",
            Task(_winners_differ),
            {"candidates.0": (0, 5)},
            _rival_figures,
        ),
    },
)
