import numpy as np

from core import distance
from core.geometry.kernels import eigenvalues, gram, lift, wrong_side
from core.geometry.svm import fit_svm
from ui.lessons.kernels.scene import Kernels
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Match,
    Number,
    Step,
    Task,
    estimate,
    whether,
)
from ui.stage.text import number, vector


def _plane_parts_rings(scene: Kernels) -> bool:
    return len(set(scene.examples[1])) == 2 and not wrong_side(*scene.examples, scene.height).any()


def _gap_between_rings(scene: Kernels) -> dict[str, str]:
    points, labels = scene.examples
    heights = lift(points)[:, 2]
    return {"low": number(heights[labels == 0].max()), "high": number(heights[labels == 1].min())}


def _least_eigenvalue(scene: Kernels) -> float:
    return eigenvalues(gram(scene.function, np.array(scene.points)))[-1]


def _polynomial(deal: int) -> Kernels:
    points = np.random.RandomState(deal).randint(-3, 6, (2, 2)).tolist() if deal else ((1, 1), (4, 5))
    return Kernels(kernel="polynomial", gamma=1, points=points)


def _pair_figures(scene: Kernels) -> Figures:
    a, b = np.array(scene.points[:2])
    return {
        "a": vector(a),
        "b": vector(b),
        "dot": number(a @ b),
        "squared": number((a @ b) ** 2),
        "ruler": number(distance(a, b), 1),
    }


def _all_are_right(scene: Kernels) -> bool:
    points, labels = scene.examples
    machine = fit_svm(scene.function, points, labels, scene.penalty)
    return scene.labelled == Kernels().labelled and bool(((machine.score(points) > 0) == labels).all())


_SIGMOID = Kernels(kernel="sigmoid", gamma=1, r=0, points=((1, 0), (2, 0)))
_LIFT = Kernels(mode="lift")

LESSON = Lesson(
    "kernels",
    Kernels,
    {
        "part": Step(
            _LIFT, "wrong height", Task(_plane_parts_rings), {"height": 9}, _gap_between_rings, live=True
        ),
        "by_hand": Step(
            _polynomial,
            "kernel dimensions formulas",
            Number("kernel", ("dot", "squared")),
            figures=_pair_figures,
            varies=True,
        ),
        "svm": Step(
            Kernels(mode="svm", kernel="linear"), "right kernel", Task(_all_are_right), {"kernel": "gaussian"}
        ),
        "gaussian": Step(
            Kernels(points=((1, 1), (4, 5))),
            "distance gamma",
            estimate("distance", "1.4", "3", "10"),
            {"points": ((-7, -5), (7, 5))},
            _pair_figures,
        ),
        "sigmoid": Step(_SIGMOID, "least table hints", whether(lambda found: found["least"][0] != "-")),
        "which": Step(_LIFT, "", Match(("linear", "polynomial", "gaussian", "sigmoid"))),
        "recap": Step(Kernels(mode="svm"), "kernel gamma"),
        "handout": Step(Kernels()),
        "mercer": Step(
            _SIGMOID.but(points=((2, 0), (0, 2))),
            "least table notes",
            Task(lambda scene: _least_eigenvalue(scene) < 0),
            {"points": _SIGMOID.points},
        ),
    },
)
