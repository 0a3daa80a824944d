import math
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, field_validator

from core import InputError, distance
from core.geometry.inner_product import (
    angle,
    definiteness,
    inner,
    length,
    matrix_of_ellipse,
    semi_axes,
    whitened,
)
from core.geometry.pca import fit_pca
from core.geometry.turning import frame, heading
from core.inputs import Floats
from ui.cloud import Cloud, CloudScene, RoundedPoint
from ui.lesson import Lesson, Posed, Question, Task
from ui.scene import Coordinate, action
from ui.text import number, vector

Degrees = Annotated[float, Field(ge=-180, le=180)]
Matrix = tuple[RoundedPoint, RoundedPoint]

IDENTITY = ((1, 0), (0, 1))
_RADII = (0.1, 10)
_CLOUD = (
    (-1.2, -0.1), (-2.2, -1.9), (-0.2, -0.4), (2.3, 0.8), (-0.2, 0.6), (-1.2, -1),
    (1.1, 0.8), (-2.8, -1.7), (2.8, 1.4), (-2.3, -1.2), (1.8, 1.3), (-0.8, -0.6),
    (2.4, 1.8), (0.4, 0.3), (0.5, -0.3), (0.4, 0.9), (0.9, 0.2), (-1.7, -0.9),
)  # fmt: skip


class MetricMatrix(CloudScene):
    mode: Literal["matrix", "cloud", "rotate"] = "matrix"
    matrix: Matrix = ((1, -0.5), (-0.5, 1))
    grip: Degrees = -135  # where the first handle was left, which a round ellipse cannot tell
    tip_u: RoundedPoint = (2, 0)
    tip_v: RoundedPoint = (1, 2)
    points: Cloud = _CLOUD
    p: RoundedPoint = (3, 2.1)
    q: RoundedPoint = (-0.8, 1.3)
    angle: Degrees = 0

    @field_validator("matrix")
    @classmethod
    def _symmetric(cls, matrix: Matrix) -> Matrix:
        if matrix[0][1] != matrix[1][0]:
            raise InputError("metric_matrix.asymmetric")
        return matrix

    @property
    def arrows(self) -> tuple[Floats, Floats, Floats]:
        """u, v and A, in the order that `inner` takes them."""
        return np.array(self.tip_u), np.array(self.tip_v), np.array(self.matrix)

    @action
    def stretch(self, end: Literal[0, 1], x: Coordinate, y: Coordinate) -> Self:
        """Put the end of one of the ellipse's axes here. The other turns with it and keeps its length."""
        A = np.array(self.matrix)
        if definiteness(A) != "positive":
            return self
        radii = np.hypot(*semi_axes(A, self.grip).T)
        radii[end] = math.hypot(x, y)
        grip = (heading((x, y)) - 90 * end + 180) % 360 - 180
        (a, b), (_, c) = matrix_of_ellipse(grip, radii.clip(*_RADII)).tolist()
        return self.but(matrix=((a, b), (b, c)), grip=round(grip, 3))

    @action
    def place(self, name: Literal["p", "q"], x: Coordinate, y: Coordinate) -> Self:
        """Put a point here in the rotated picture."""
        mean = np.mean(self.points, axis=0)
        return self.edited({name: (((x, y) - mean) @ frame(-self.angle) + mean).tolist()})

    @action
    def turn(self, x: Coordinate, y: Coordinate) -> Self:
        return self.but(angle=round(heading((x, y) - np.mean(self.points, axis=0))))


def _arrows_are_perpendicular(scene: MetricMatrix) -> bool:
    u, v, A = scene.arrows
    unmoved = (scene.tip_u, scene.tip_v) == (_SLANTED.tip_u, _SLANTED.tip_v)
    return unmoved and definiteness(A) == "positive" and abs(angle(u, v, A) - 90) <= 2


def _from_mean(scene: MetricMatrix) -> dict[str, float]:
    cloud, ends = fit_pca(scene.points), np.array([scene.p, scene.q])
    (white_p, white_q), (l2_p, l2_q) = np.hypot(*whitened(ends, cloud).T), np.hypot(*(ends - cloud.mean).T)
    return {"white_p": white_p, "white_q": white_q, "l2_p": l2_p, "l2_q": l2_q}


def _is_hidden_outlier(scene: MetricMatrix) -> bool:
    found = _from_mean(scene)
    return found["l2_q"] < 2 and found["white_q"] > 3


def _by_hand(seed: int) -> Posed:
    x, y = np.random.RandomState(seed).randint(1, 6, 2) * (1, (-1) ** seed) if seed else (1, 1)
    found = distance((0, 0), (x, y), "mahalanobis", covariance=((2, 1), (1, 2)))
    return Posed({"x": vector((x, y)), "top": 2 * (x * x - x * y + y * y), "distance": number(found)}, found)


_SLANTED = MetricMatrix(matrix=IDENTITY, tip_u=(2, 0), tip_v=(2, 2))
_OUTLIER = MetricMatrix(mode="cloud")
_HALF = ((1, -1.5), (1, 0.5), (1, 1.5), (2, 1.5))

LESSON = Lesson(
    "metric_matrix",
    MetricMatrix,
    presets={
        "perpendicular": MetricMatrix(),
        "broken": MetricMatrix(matrix=((1, 2), (2, 1)), tip_v=(-1, 1)),
        "outlier": _OUTLIER,
        "worked": _OUTLIER.but(points=(*_HALF, *((-x, -y) for x, y in _HALF)), p=(1, 1), q=(1, -1)),
        "rotate": MetricMatrix(mode="rotate", p=(3, 0), q=(2, 2)),
    },
    exercises=(
        Task(
            "perpendicular",
            _SLANTED,
            _arrows_are_perpendicular,
            _SLANTED.but(matrix=((1, -1), (-1, 2))),
            lambda scene: {
                "inner": number(inner(*scene.arrows)),
                "length": number(length(scene.arrows[0], scene.arrows[2])),
                "rows": ", ".join(map(vector, scene.matrix)),
            },
        ),
        Task(
            "outlier",
            _OUTLIER.but(q=(1.5, 0.7)),
            _is_hidden_outlier,
            _OUTLIER,
            lambda scene: {name: number(value, 2) for name, value in _from_mean(scene).items()},
        ),
        Question("by_hand", _by_hand),
    ),
)
