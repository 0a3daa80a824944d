import numpy as np

from core import distance
from ui.lessons.axioms.scene import Axioms
from ui.stage.distance_picker import Measure
from ui.stage.lesson import Lesson, Posed, Question, Task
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


def _saving(seed: int) -> Posed:
    across, up = np.random.RandomState(seed).randint(1, 7, 2) ** 2 if seed else (4, 9)
    start, corner, end = (0, 0), (across, 0), (across, up)
    direct, first, second = (
        distance(a, b, "minkowski", p=0.5) for a, b in ((start, end), (start, corner), (corner, end))
    )
    sizes = {"direct": direct, "detour": first + second, "saving": direct - first - second}
    figures = {"end": vector(end), "corner": vector(corner), "across": across, "up": up}
    return Posed(figures | {name: number(size) for name, size in sizes.items()}, sizes["saving"])


def _typed(expression: str) -> Measure:
    return Measure(metric="formula").but(expression=expression)


_SQUARED = Axioms(points=((-2, -1), (0, 2), (2, -1)), measure=Measure(metric="sqeuclidean"))
_COSINE = Measure(metric="cosine")

LESSON = Lesson(
    "axioms",
    Axioms,
    presets={
        "ruler": Axioms(),
        "half": Axioms(
            points=((0, 0), (1, 0), (1, 1)), measure=Measure(metric="minkowski").but(p=0.5), reach=2
        ),
        "cosine": Axioms(points=((1, 0), (1, 1), (0, 1)), measure=_COSINE, reach=2),
        "parallel": Axioms(points=((3, 4), (6, 8), (-4, 3)), measure=_COSINE, reach=10),
        "own": Axioms(measure=_typed("sum(abs(x - y) ** 0.5)")),
    },
    exercises=(
        Task(
            "four_conditions",
            _SQUARED,
            _squared_is_broken,
            _SQUARED.edited({"points.1": (0, -1)}),
            _detour_figures,
        ),
        Task(
            "uphill",
            start=Axioms(measure=_typed("norm(x - y)")),
            check=lambda scene: scene.check.broken == ["symmetry"],
            solution=Axioms(measure=_typed("norm(x - y) + max(y[1] - x[1], 0)")),
            figures=_uphill_figures,
        ),
        Question("saving", _saving),
    ),
)
