import numpy as np

from core.geometry.kernels import Kernel, eigenvalues, gram, lift, wrong_side
from ui.lessons.kernels.scene import Kernels
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number, vector


def _plane_parts_rings(scene: Kernels) -> bool:
    return len(set(scene.examples[1])) == 2 and not wrong_side(*scene.examples, scene.height).any()


def _gap_between_rings(scene: Kernels) -> dict[str, str]:
    points, labels = scene.examples
    heights = lift(points)[:, 2]
    return {"low": number(heights[labels == 0].max()), "high": number(heights[labels == 1].min())}


def _least_eigenvalue(scene: Kernels) -> float:
    return eigenvalues(gram(scene.function, np.array(scene.points)))[-1]


def _by_hand(seed: int) -> Posed:
    x, y = np.random.RandomState(seed).randint(-3, 6, (2, 2)) if seed else np.array([(1, 1), (4, 5)])
    value = float(Kernel("polynomial", 1, 1, 2)(x, y))
    return Posed({"x": vector(x), "y": vector(y), "dot": x @ y, "value": number(value)}, value)


_SIGMOID = Kernels(kernel="sigmoid", gamma=1, r=0, points=((1, 0), (2, 0)))
_LIFT = Kernels(mode="lift")

LESSON = Lesson(
    "kernels",
    Kernels,
    presets={
        "gaussian": Kernels(),
        "polynomial": Kernels(kernel="polynomial", gamma=1),
        "sigmoid": _SIGMOID,
        "lift": _LIFT,
        "svm": Kernels(mode="svm"),
    },
    exercises=(
        Task("part", _LIFT, _plane_parts_rings, _LIFT.but(height=9), _gap_between_rings),
        Task(
            "mercer",
            _SIGMOID.but(points=((2, 0), (0, 2))),
            lambda scene: _least_eigenvalue(scene) < 0,
            _SIGMOID,
            lambda scene: {"value": number(_least_eigenvalue(scene))},
        ),
        Question("by_hand", _by_hand),
    ),
)
