import math

import numpy as np

from core import distance, pairwise
from core.geometry.balls import nearest
from ui.lessons.unit_balls.scene import UnitBalls
from ui.stage.lesson import Lesson, Posed, Question, Task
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


def _rival_figures(scene: UnitBalls) -> dict[str, str]:
    figures = {"a": vector(scene.a), "b": vector(scene.b), "c": vector(scene.candidates[0])}
    for name, point in (("b", scene.b), ("c", scene.candidates[0])):
        figures[f"l1_{name}"] = number(distance(scene.a, point, "manhattan"), 2)
        figures[f"l2_{name}"] = number(distance(scene.a, point), 2)
    return figures


def _by_hand(seed: int) -> Posed:
    a, b = np.random.default_rng(seed).integers(-5, 9, (2, 2)) if seed else np.array([(1, 1), (4, 5)])
    across, up = np.abs(a - b)
    l2 = distance(a, b)
    return Posed({"a": vector(a), "b": vector(b), "across": across, "up": up, "l2": number(l2)}, l2)


_RIVALS = UnitBalls(a=(0, 0), b=(3, 3), candidates=((0, 5),))

LESSON = Lesson(
    "unit_balls",
    UnitBalls,
    presets={
        "handout": UnitBalls(),
        "unit": UnitBalls(a=(0, 0), b=(1, 1), balls="unit"),
        "difference": UnitBalls(difference=True, balls="none"),
        "rivals": _RIVALS,
        "star": UnitBalls(a=(0, 0), b=(1, 1), p=0.5),
    },
    exercises=(
        Task(
            "twice",
            start=UnitBalls(),
            check=_l1_is_twice_linf,
            solution=UnitBalls(b=(4, 4)),
            figures=lambda scene: dict(zip(("l1", "linf"), map(number, _l1_and_linf(scene)), strict=True)),
        ),
        Task("disagree", _RIVALS.but(candidates=((-5, 4),)), _winners_differ, _RIVALS, _rival_figures),
        Question("by_hand", _by_hand),
    ),
)
