import math

import numpy as np

from core.distances.axioms import AXIOMS
from ui.lessons.axioms.scene import Axioms
from ui.stage.distance_picker import Measure
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
)
from ui.stage.text import number, vector


def _squared_is_broken(scene: Axioms) -> bool:
    return scene.measure.metric == "sqeuclidean" and "triangle" in scene.check.broken


def _detour_figures(scene: Axioms) -> dict[str, str]:
    table = scene.check.table
    sides = {"ab": table[0, 1], "bc": table[1, 2], "ac": table[0, 2]}
    places = dict(zip("abc", map(vector, scene.points), strict=True))
    return places | {name: number(side) for name, side in sides.items()}


def _uphill_figures(scene: Axioms) -> dict[str, str]:
    table = scene.check.table
    return {
        "formula": scene.measure.params["expression"],
        "up": number(table[1, 2]),
        "down": number(table[2, 1]),
    }


def _corner(deal: int) -> Axioms:
    across, up = (np.random.RandomState(deal).randint(1, 4, 2) ** 2).tolist() if deal else (1, 1)
    half = Measure(metric="minkowski").but(p=0.5)
    return Axioms(points=((0, 0), (across, 0), (across, up)), measure=half, reach=1.2 * max(across, up) + 0.8)


def _typed(expression: str) -> Measure:
    return Measure(metric="formula").but(expression=expression)


def _route_figures(scene: Axioms) -> Figures:
    table = scene.check.table
    return _detour_figures(scene) | {"detour": number(table[0, 1] + table[1, 2]), "ca": number(table[2, 0])}


_SQUARED = Axioms(points=((-2, -1), (0, 2), (2, -1)), measure=Measure(metric="sqeuclidean"))
_COSINE = Measure(metric="cosine")
_CLIMBING = "norm(x - y) + max(y[1] - x[1], 0)"
_BROKEN = Choice(AXIOMS, lambda found: next(axiom for axiom in AXIOMS if found[axiom] == "✗"))

LESSON = Lesson(
    "axioms",
    Axioms,
    {
        "ruler": Step(
            Axioms(points=((-3, -1), (1, -2), (3, 2))),
            "formulas",
            Task(
                lambda scene: math.isclose(scene.check.table[0, 2], scene.check.table[1, [0, 2]].sum()),
            ),
            {"points.1": (1, 1)},
            _route_figures,
            live=True,
        ),
        "which": Step(Axioms(measure=_typed(_CLIMBING)), "lamps", _BROKEN, figures=_route_figures),
        "four_conditions": Step(
            _SQUARED, "lamps formulas", Task(_squared_is_broken), {"points.1": (0, -1)}, _detour_figures
        ),
        "half": Step(_corner, "formulas", Number("ac", ("detour",)), figures=_route_figures, varies=True),
        "search": Step(
            Axioms(points=((-1, -2), (2, 0), (-1, 2)), measure=_COSINE),
            "lamps buttons notes",
            Task(lambda scene: scene.is_searched),
            Axioms.search,
        ),
        "proof": Step(Axioms(measure=Measure(metric="manhattan")), "measure"),
        "recap": Step(Axioms(), "measure"),
        "cosine": Step(
            Axioms(points=((1, 0), (1, 1), (0, 1)), measure=_COSINE, reach=2),
            "lamps",
            _BROKEN,
            figures=_route_figures,
        ),
        "parallel": Step(
            Axioms(points=((3, 4), (6, 8), (-4, 3)), measure=_COSINE, reach=10),
            "lamps",
            Number("ab"),
            figures=_route_figures,
        ),
        "uphill": Step(
            Axioms(measure=_typed("norm(x - y)")),
            "lamps measure hints",
            Task(lambda scene: scene.check.broken == ["symmetry"]),
            {"measure.expression": _CLIMBING},
            _uphill_figures,
        ),
        "own": Step(Axioms(measure=_typed("sum(abs(x - y) ** 0.5)"))),
    },
)
