import math
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, field_validator

from core import InputError
from core.geometry.inner_product import (
    definiteness,
    matrix_of_ellipse,
    semi_axes,
)
from core.geometry.turning import frame, heading
from core.inputs import Floats
from ui.stage.cloud import Cloud, CloudScene, RoundedPoint
from ui.stage.scene import Coordinate, action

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
    mode: Literal["matrix", "cloud", "rotate", "weights", "products"] = "matrix"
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
    def tilt(self, cross: Coordinate) -> Self:
        """Set both entries off the diagonal, so that the matrix stays symmetric."""
        return self.edited({"matrix.0.1": cross, "matrix.1.0": cross})

    @action
    def place(self, name: Literal["p", "q"], x: Coordinate, y: Coordinate) -> Self:
        """Put a point here in the rotated picture."""
        mean = np.mean(self.points, axis=0)
        return self.edited({name: (((x, y) - mean) @ frame(-self.angle) + mean).tolist()})

    @action
    def turn(self, x: Coordinate, y: Coordinate) -> Self:
        return self.but(angle=round(heading((x, y) - np.mean(self.points, axis=0))))
