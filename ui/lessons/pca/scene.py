from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from core.geometry.pca import fit_pca
from core.geometry.turning import heading
from ui.stage.cloud import Cloud, CloudScene
from ui.stage.scene import action

_CLOUD = (
    (-0.5, -0.8), (1.9, 0.3), (0.1, 0.7), (-0.9, 0.9), (-2.2, -1.7), (-1.7, -1.1),
    (0.8, 0), (-3.2, -1.9), (2.8, 1.1), (-2.7, -1.2), (2, 2.1), (-0.8, -1.7),
    (2.3, 1.4), (2.4, 0.5), (0.7, -0.7), (-2.3, 0.4), (0.4, 1.1), (0.9, 0.6),
)  # fmt: skip


class Pca(CloudScene):
    data: Literal["cloud", "iris", "wine", "penguins"] = "cloud"
    points: Cloud = _CLOUD
    angle: Annotated[float, Field(ge=-180, le=180)] = 105
    principal: bool = False
    products: bool = False
    numbered: bool = False
    multiplied: bool = False
    standardise: bool = True
    kept: Annotated[int, Field(ge=1, le=13)] = 2

    @property
    def variant(self) -> str:
        return "cloud" if self.data == "cloud" else "table"

    @action
    def turn(self, x: float, y: float) -> Self:
        return self.but(angle=round(heading((x, y) - np.mean(self.points, axis=0)), 1))

    @action
    def turn_to_best(self) -> Self:
        """Onto the first principal axis, by the shorter way round."""
        axis = fit_pca(self.points).axes[0]
        ends = (heading(axis), heading(-axis))
        return self.but(angle=max(ends, key=lambda end: np.cos(np.radians(end - self.angle))), principal=True)
