import math
from itertools import product

import numpy as np

from core import distance, pairwise
from core.geometry.balls import nearest
from ui.lessons.unit_balls.checks import (
    deal_points,
    deal_rivals,
    measure_gaps,
    measure_points,
    measure_rivals,
    name_rival,
)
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
from ui.stage.text import vector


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


def _trip(deal: int) -> UnitBalls:
    random = np.random.RandomState(deal)
    a, b = (random.randint((0, 1), (3, 3)), random.randint((3, 3), (7, 6))) if deal else ((1, 1), (4, 5))
    return UnitBalls(mode="streets", a=tuple(a), b=tuple(b), taxi=(b[0], a[1]))


def _arrow(scene: UnitBalls) -> Figures:
    return {"arrow": vector(np.subtract(scene.b, scene.a))}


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
        "bird": Step(
            _trip,
            "l2 formulas",
            Number("l2", ("l1", "squared")),
            figures=measure_gaps,
            varies=True,
            is_guess=True,
        ),
        "euclidean": Step(
            _trip,
            "l2 formulas",
            figures=measure_gaps,
            live=True,
            formula=r"\textcolor{blue}{L_2}=\sqrt{\sum_i(\textcolor{orange}{b_i-a_i})^2}",
        ),
        "manhattan": Step(
            _trip,
            "l1 l2 formulas",
            figures=measure_gaps,
            live=True,
            formula=r"\textcolor{orange}{L_1}=\sum_i\textcolor{orange}{|b_i-a_i|}",
        ),
        "route": Step(
            _trip,
            "l1 route turns notes formulas",
            Task(_zigzags, free="taxi route"),
            {"taxi": (3, 3), "route": [(2, 2)]},
            measure_gaps,
            live=True,
        ),
        "circle": Step(
            UnitBalls(mode="trace", a=(0, 0), pen=(2, 1)),
            "pen found ruler",
            Task(lambda scene: scene.but(ruler="l1").sides_found == 4),
            _traced,
            lambda _: {"radius": RADIUS},
        ),
        "norm": Step(
            UnitBalls(a=(3, -2), b=(6, 2), difference=True, balls="none"),
            "l1 l2",
            figures=_arrow,
            live=True,
            formula=r"d(A,B)=\|\textcolor{muted}{B-A}\|",
        ),
        "minkowski": Step(
            UnitBalls(),
            "lp p formulas",
            figures=measure_gaps,
            live=True,
            formula=r"\textcolor{purple}{L_p}=\left(\sum_i|b_i-a_i|^p\right)^{1/p}",
        ),
        "chebyshev": Step(
            UnitBalls(),
            "linf formulas",
            figures=measure_gaps,
            live=True,
            formula=r"\textcolor{green}{L_\infty}=\max_i\textcolor{green}{|b_i-a_i|}",
        ),
        "ball": Step(_RIVALS, "l1 l2 table", figures=name_rival, formula=r"\{X:d(A,X)\le r\}"),
        "measure": Step(
            deal_points,
            "l1 l2 linf",
            Number("answer", ("l1", "l2", "linf", "squared", "signed")),
            figures=measure_points,
            varies=True,
        ),
        "nearer": Step(
            deal_rivals, "l1 linf table", lowest(B="to_b", C="to_c"), figures=measure_rivals, varies=True
        ),
        "recap": Step(UnitBalls(), "l1 l2 linf formulas"),
        "taxi": Step(_trip, "l1 l2 formulas", Number("l1", ("l2",)), figures=measure_gaps, varies=True),
        "p": Step(
            UnitBalls(p=1),
            "lp p formulas",
            Task(lambda scene: math.isinf(scene.p)),
            {"p": math.inf},
            live=True,
        ),
        "rivals": Step(_RIVALS, "l1 l2 table", lowest(B="l1_b", C="l1_c"), figures=name_rival),
        "trips": Step(
            _trip,
            "l1 l2 formulas",
            Choice(("swapped", "equal", "both", "squared"), "both"),
            figures=measure_gaps,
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
        "twice": Step(UnitBalls(), "l1 linf formulas", Task(_l1_is_twice_linf), {"b": (4, 4)}, live=True),
        "disagree": Step(
            _RIVALS.but(candidates=((-5, 4),)),
            "l1 l2 table",
            Task(_winners_differ),
            {"candidates.0": (0, 5)},
            name_rival,
        ),
    },
)
