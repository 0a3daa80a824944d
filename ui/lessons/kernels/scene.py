from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from core.geometry.kernels import Kernel, KernelName
from core.geometry.turning import frame
from core.inputs import Floats
from ui.stage.cloud import ROUNDED, CloudScene
from ui.stage.scene import Coordinate, Index, action, existing, removal

NAMES = "ABCDE"
WINDOW = (-8, 8, -6, 6)
HIGHEST_PLANE = 36
MAX_LABELLED = 48

X = Annotated[float, Field(ge=WINDOW[0], le=WINDOW[1]), ROUNDED]
Y = Annotated[float, Field(ge=WINDOW[2], le=WINDOW[3]), ROUNDED]
Label = Annotated[int, Field(ge=0, le=1)]
Labelled = tuple[tuple[X, Y, Label], ...]
Pattern = Literal["rings", "xor", "groups"]


def _ring(count: int, radius: float, label: int, x: float = 0, y: float = 0) -> Labelled:
    """Points round a centre, a little uneven so that no two tie."""
    spots = [
        (x, y) + (radius + 0.15 * (i % 3 - 1) * radius**0.7) * frame(20 + 360 * i / count)[0]
        for i in range(count)
    ]
    return tuple((round(float(x), 1), round(float(y), 1), label) for x, y in spots)


PATTERNS: dict[Pattern, Labelled] = {
    "rings": _ring(9, 1.6, 0) + _ring(15, 4.2, 1),
    "xor": sum((_ring(6, 1.1, int(x != y), x, y) for x in (-2.5, 2.5) for y in (-2.5, 2.5)), ()),
    "groups": _ring(10, 1.7, 0, -2.6, -1.2) + _ring(10, 1.7, 1, 2.6, 1.2),
}


class Kernels(CloudScene):
    mode: Literal["gram", "lift", "svm", "shortcut", "bell"] = "gram"
    kernel: KernelName = "gaussian"
    gamma: Annotated[float, Field(ge=0.01, le=5)] = 0.1
    r: Annotated[float, Field(ge=-3, le=3), ROUNDED] = 1
    degree: Annotated[int, Field(ge=1, le=5)] = 2
    points: Annotated[tuple[tuple[X, Y], ...], Field(min_length=2, max_length=len(NAMES))] = (
        (1, 1),
        (4, 5),
        (-2, 0),
    )
    labelled: Annotated[Labelled, Field(max_length=MAX_LABELLED)] = PATTERNS["rings"]
    brush: Label = 0
    penalty: Annotated[float, Field(ge=0.01, le=100)] = 10
    height: Annotated[float, Field(ge=0, le=HIGHEST_PLANE), ROUNDED] = 25
    tilt: Annotated[float, Field(ge=0, le=90)] = 12
    spin: Annotated[float, Field(ge=-180, le=180)] = 24

    @property
    def function(self) -> Kernel:
        return Kernel(self.kernel, self.gamma, self.r, self.degree)

    @property
    def pair(self) -> tuple[Floats, Floats]:
        """A and B."""
        return np.array(self.points[0]), np.array(self.points[1])

    @property
    def examples(self) -> tuple[Floats, Floats]:
        """The labelled points, and their labels."""
        rows = np.array(self.labelled, dtype=float).reshape(-1, 3)
        return rows[:, :2], rows[:, 2]

    @action
    def add_labelled(self, x: float, y: float) -> Self:
        return self.but(labelled=(*self.labelled, (x, y, self.brush)))

    @removal
    def remove_labelled(self, index: Index) -> Self:
        return self.but(labelled=self.labelled[:index] + self.labelled[index + 1 :])

    @action
    def relabel(self, index: Index) -> Self:
        *_, label = self.labelled[existing(index, self.labelled)]
        return self.edited({f"labelled.{index}.2": 1 - label})

    @action
    def load(self, pattern: Pattern) -> Self:
        return self.but(labelled=PATTERNS[pattern])

    @action
    def cut(self, x: Coordinate, y: Coordinate) -> Self:
        """Move the plane so that it cuts the bowl above this place."""
        return self.but(height=min(round(x * x + y * y, 1), HIGHEST_PLANE))
