from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from core import InputError
from core.knn.model import Model
from core.knn.point_sets import WINDOW, Row, point_set
from ui.stage.distance_picker import Measure
from ui.stage.scene import Index, Scene, Seed, action, existing, removal
from ui.stage.text import t

MAX_POINTS = 200
CLASS_COUNT = 3
ERASED = -1

Data = Literal["moons", "blobs", "circles", "penguins", "marks", "blank"]
X = Annotated[float, Field(ge=WINDOW[0], le=WINDOW[1])]
Y = Annotated[float, Field(ge=WINDOW[2], le=WINDOW[3])]
Change = tuple[Annotated[int, Field(ge=0, lt=MAX_POINTS)], X, Y, Annotated[int, Field(ge=ERASED, le=100)]]


class Knn(Scene):
    data: Data = "moons"
    seed: Seed = 8
    # Only the points that differ from the set, as (slot, x, y, label), so that the link stays short.
    changes: Annotated[tuple[Change, ...], Field(max_length=MAX_POINTS)] = ()
    q: tuple[X, Y] = (0.1, 0.2)
    k: Annotated[int, Field(ge=1, le=MAX_POINTS)] = 5
    weighted: bool = False
    measure: Measure = Measure()
    compare: bool = False
    other: Measure = Measure(metric="chebyshev")
    pen: Annotated[int, Field(ge=ERASED, lt=CLASS_COUNT)] = 0
    mark: Annotated[int, Field(ge=0, le=100)] = 80

    @model_validator(mode="after")
    def _labels_are_classes(self) -> Self:
        if not self.regression and any(label >= CLASS_COUNT for *_, label in self.changes):
            raise ValueError("no such class")
        return self

    @property
    def regression(self) -> bool:
        return self.data == "marks"

    @property
    def slots(self) -> dict[int, Row]:
        rows = dict(enumerate(point_set(self.data, self.seed)))
        rows |= {slot: (x, y, label) for slot, x, y, label in self.changes}
        return {slot: rows[slot] for slot in sorted(rows) if rows[slot][2] != ERASED}

    @property
    def measures(self) -> dict[str, Measure]:
        return {"measure": self.measure} | ({"other": self.other} if self.compare else {})

    def model(self, measure: Measure) -> Model:
        if not (rows := tuple(self.slots.values())):
            raise InputError("knn.error.no_points")
        k, params = min(self.k, len(rows)), tuple(measure.params.items())
        return Model(rows, k, self.weighted, self.regression, measure.metric, params)

    def _point(self, index: int) -> tuple[int, Row]:
        points = list(self.slots.items())
        return points[existing(index, points)]

    def _with(self, slot: int, x: float, y: float, label: int) -> Self:
        others = [change for change in self.changes if change[0] != slot]
        is_gone = label == ERASED and slot >= len(point_set(self.data, self.seed))
        return self.but(changes=others if is_gone else [*others, (slot, x, y, label)])

    @property
    def _ink(self) -> int:
        return self.mark if self.regression else self.pen

    @action
    def choose(self, data: Data) -> Self:
        return self.but(data=data, changes=(), pen=0)

    @action
    def redraw(self) -> Self:
        return self.but(seed=(self.seed + 1) % 1_000_000, changes=())

    @action
    def add(self, x: float, y: float) -> Self:
        free = set(range(MAX_POINTS)) - self.slots.keys()
        if not free:
            raise InputError("app.error.too_long", limit=MAX_POINTS)
        return self._with(min(free), x, y, self._ink)

    @action
    def move(self, index: Index, x: float, y: float) -> Self:
        slot, (_, _, label) = self._point(index)
        return self._with(slot, x, y, label)

    @action
    def tap(self, index: Index) -> Self:
        slot, (x, y, _) = self._point(index)
        return self._with(slot, x, y, self._ink)

    @removal
    def remove(self, index: Index) -> Self:
        return self._with(self._point(index)[0], 0, 0, ERASED)


def class_name(scene: Knn, label: int) -> str:
    return t(f"knn.species.{label}") if scene.data == "penguins" else "ABC"[label]
