import math

import numpy as np

from core.geometry.kernels import eigenvalues, gram, lift, squared_distance, wrong_side
from core.geometry.svm import fit_svm
from ui.lessons.kernels import checks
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


def _all_are_right(scene: Kernels) -> bool:
    points, labels = scene.examples
    machine = fit_svm(scene.function, points, labels, scene.penalty)
    return bool(((machine.score(points) > 0) == labels).all())


def _lifts_are_perpendicular(scene: Kernels) -> bool:
    a, b = scene.pair
    return bool(a.any() and b.any() and math.isclose(a @ b, 0, abs_tol=1e-9))


def _one_of_each_ring(scene: Kernels) -> Figures:
    points, labels = scene.examples
    blue, orange = (points[labels == label][0] for label in (0, 1))
    return {
        "blue": vector(blue),
        "blue_height": number(blue @ blue),
        "orange": vector(orange),
        "orange_height": number(orange @ orange),
    }


def _gram_figures(scene: Kernels) -> Figures:
    (aa, ab), (_, bb) = gram(scene.function, np.array(scene.pair))
    apart = float(squared_distance(scene.function, *scene.pair))
    return {"aa": number(aa), "ab": number(ab), "bb": number(bb), "apart": number(apart)}


_PIXELS = 400
_SIGMOID = Kernels(kernel="sigmoid", gamma=1, r=0, points=((1, 0), (2, 0)))
_LIFT = Kernels(mode="lift")

LESSON = Lesson(
    "kernels",
    Kernels,
    {
        "part": Step(
            _LIFT,
            "wrong height",
            Task(_plane_parts_rings, free="height tilt spin"),
            {"height": 9},
            _gap_between_rings,
            live=True,
        ),
        "lift": Step(
            _LIFT.but(height=9),
            "height tilt",
            figures=_one_of_each_ring,
            formula=r"\varphi(x)=(x_1,\ x_2,\ \textcolor{green}{x_1^2+x_2^2})",
        ),
        "many": Step(
            _LIFT,
            "",
            estimate("products", "800", "8000", "80000"),
            figures=lambda _: {
                "pixels": _PIXELS,
                "fewer": _PIXELS - 1,
                "one_more": _PIXELS + 1,
                "products": math.comb(_PIXELS + 1, 2),
            },
            is_guess=True,
            pictured=False,
        ),
        "shortcut": Step(
            checks.WORKED,
            "table",
            figures=checks.lifted_figures,
            live=True,
            formula=r"\varphi(x)=(x_1^2,\ \sqrt{2}\,x_1x_2,\ x_2^2)"
            "\n"
            r"K(x,y)=\textcolor{purple}{\varphi(x)\cdot\varphi(y)}=\textcolor{blue}{(x\cdot y)^2}",
        ),
        "zero": Step(
            checks.WORKED,
            "table lifted",
            Task(_lifts_are_perpendicular),
            {"points.1": (-2, 1)},
            checks.lifted_figures,
            live=True,
        ),
        "bell": Step(
            Kernels(mode="bell", points=((1, 1), (4, 5))),
            "gamma",
            figures=checks.bell_figures,
            live=True,
            formula=r"\textcolor{teal}{K(x,y)}=e^{-\gamma\textcolor{orange}{\|x-y\|}^2}",
        ),
        "machine": Step(Kernels(mode="svm"), "kernel", live=True),
        "lifted": Step(
            checks.deal_lifted,
            "table lifted",
            Number("lifted", ("dot", "no_root", "no_middle")),
            figures=checks.lifted_figures,
            varies=True,
        ),
        "alike": Step(
            checks.deal_bell,
            "kernel",
            Number("kernel", ("unsquared", "exponent", "negative", "unsigned")),
            figures=checks.bell_slips,
            varies=True,
        ),
        "recap": Step(Kernels(mode="svm"), "kernel gamma"),
        "gram": Step(
            _SIGMOID.but(points=((1, 0), (3, 2))),
            "table",
            figures=_gram_figures,
            live=True,
            formula=r"\|\varphi(A)-\varphi(B)\|^2="
            r"\textcolor{teal}{K_{AA}}+\textcolor{teal}{K_{BB}}-2\textcolor{teal}{K_{AB}}",
        ),
        "by_hand": Step(
            checks.deal_polynomial,
            "kernel dimensions formulas",
            Number("kernel", ("dot", "squared")),
            figures=checks.pair_figures,
            varies=True,
        ),
        "svm": Step(
            Kernels(mode="svm", kernel="linear"),
            "right kernel",
            Task(_all_are_right, free="kernel gamma r degree"),
            {"kernel": "gaussian"},
        ),
        "gaussian": Step(
            Kernels(points=((1, 1), (4, 5))),
            "distance gamma",
            estimate("distance", "1.4", "3", "10"),
            {"points": ((-7, -5), (7, 5))},
            checks.pair_figures,
            is_guess=True,
        ),
        "sigmoid": Step(
            _SIGMOID, "table hints", whether(lambda found: found["least"][0] != "-"), figures=_gram_figures
        ),
        "which": Step(_LIFT, "", Match(("linear", "polynomial", "gaussian", "sigmoid"))),
        "handout": Step(Kernels()),
        "mercer": Step(
            _SIGMOID.but(points=((2, 0), (0, 2))),
            "least table notes",
            Task(lambda scene: _least_eigenvalue(scene) < 0),
            {"points": _SIGMOID.points},
        ),
    },
)
