import math

from core.distances.axioms import AXIOMS
from ui.lessons.axioms import checks
from ui.lessons.axioms.scene import Axioms
from ui.stage.distance_picker import Measure
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
    named,
    versus,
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


def _is_no_detour(scene: Axioms) -> bool:
    table = scene.check.table
    return bool(table[0, 2] > 0) and math.isclose(table[0, 2], table[0, 1] + table[1, 2])


def _length_figures(scene: Axioms) -> Figures:
    """Give the side AB as a ruler measures it, whatever the scene's distance."""
    a, b = scene.points[:2]
    return {"ruler_ab": number(math.dist(a, b), 3)}


def _typed(expression: str) -> Measure:
    return Measure(metric="formula").but(expression=expression)


def _route_figures(scene: Axioms) -> Figures:
    table = scene.check.table
    return _detour_figures(scene) | {"detour": number(table[0, 1] + table[1, 2]), "ca": number(table[2, 0])}


_SQUARED = Axioms(points=((-2, -1), (0, 2), (2, -1)), measure=Measure(metric="sqeuclidean"))
_METER = Axioms(points=((-4, -4), (-1, 1), (4, 4)), measure=_typed("floor(norm(x - y))"), reach=5)
_COSINE = Measure(metric="cosine")
_CLIMBING = "norm(x - y) + max(y[1] - x[1], 0)"
_BROKEN = Choice(AXIOMS, lambda found: next(axiom for axiom in AXIOMS if found[axiom] == "✗"))

LESSON = Lesson(
    "axioms",
    Axioms,
    {
        "meter": Step(
            _METER.but(mode="triangle"),
            "direct via",
            versus("via", "direct"),
            figures=lambda scene: {**_route_figures(scene), **_length_figures(scene)},
            is_guess=True,
        ),
        "non_negativity": Step(
            Axioms(mode="non_negativity", points=((-1, 2), (3, -1), (3, 2))),
            "ruler rise",
            live=True,
            formula=r"\textcolor{blue}{d(A,B)}\ge 0",
        ),
        "identity": Step(
            Axioms(mode="identity", points=((-1, 2), (3, 2), (3, -1))),
            "ruler gap",
            live=True,
            formula="\n".join(
                [r"A=B\Rightarrow\textcolor{blue}{d(A,B)}=0", r"\textcolor{blue}{d(A,B)}=0\Rightarrow A=B"]
            ),
        ),
        "symmetry": Step(
            Axioms(mode="symmetry", points=((-1, -1), (3, 2), (3, -1))),
            "there back",
            figures=_length_figures,
            live=True,
            formula=r"\textcolor{blue}{d(A,B)}=\textcolor{orange}{d(B,A)}",
        ),
        "triangle": Step(
            Axioms(mode="triangle", points=((-2, -2), (1, 2), (4, -2))),
            "direct via",
            live=True,
            formula=r"\textcolor{blue}{d(A,C)}\le\textcolor{orange}{d(A,B)+d(B,C)}",
        ),
        "ruler": Step(
            Axioms(points=((-3, -1), (1, -2), (3, 2))),
            "formulas",
            Task(_is_no_detour, free="points"),
            {"points.1": (1, 1)},
            _route_figures,
            live=True,
        ),
        "metric": Step(_METER, "lamps", figures=_route_figures),
        "four_conditions": Step(
            _SQUARED,
            "lamps formulas",
            Task(_squared_is_broken, free="points"),
            {"points.1": (0, -1)},
            _detour_figures,
        ),
        "inspect": Step(
            checks.deal_table, "", named("fault", *checks.FAULTS), figures=checks.find_fault, varies=True
        ),
        "third_side": Step(
            checks.deal_sides,
            "",
            Number("answer", ("greatest", "least", "square")),
            figures=checks.bound_third_side,
            varies=True,
        ),
        "recap": Step(Axioms(), "lamps"),
        "proof": Step(
            Axioms(measure=Measure(metric="manhattan")),
            "",
            figures=_route_figures,
            live=True,
            formula=r"|u_i+v_i|\le|u_i|+|v_i|",
        ),
        "which": Step(Axioms(measure=_typed(_CLIMBING)), "lamps", _BROKEN, figures=_route_figures),
        "half": Step(
            checks.deal_corner, "formulas", Number("ac", ("detour",)), figures=_route_figures, varies=True
        ),
        "search": Step(
            Axioms(points=((-1, -2), (2, 0), (-1, 2)), measure=_COSINE),
            "lamps buttons notes",
            Task(lambda scene: scene.is_searched),
            Axioms.search,
        ),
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
