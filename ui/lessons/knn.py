from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from core import InputError
from core.knn.model import Model
from core.knn.point_sets import WINDOW, Row, point_set
from ui.lesson import Lesson, Posed, Question, Task
from ui.measure import Measure
from ui.scene import Index, Scene, Seed, action
from ui.text import number, percent, t, vector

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
        slot, (_, _, label) = list(self.slots.items())[index]
        return self._with(slot, x, y, label)

    @action
    def tap(self, index: Index) -> Self:
        slot, (x, y, _) = list(self.slots.items())[index]
        return self.remove(index) if self.pen == ERASED else self._with(slot, x, y, self._ink)

    @action
    def remove(self, index: Index) -> Self:
        return self._with(list(self.slots)[index], 0, 0, ERASED)


def class_name(scene: Knn, label: int) -> str:
    return t(f"knn.species.{label}") if scene.data == "penguins" else "ABC"[label]


def _guesses(scene: Knn) -> list[int]:
    return [int(scene.model(measure).guess(scene.q).value) for measure in (scene.measure, scene.other)]


def _guesses_differ(scene: Knn) -> bool:
    return scene.compare and not scene.regression and len(set(_guesses(scene))) == 2


def _split_figures(scene: Knn) -> dict[str, str]:
    first, second = (class_name(scene, label) for label in _guesses(scene))
    return {"q": vector(scene.q), "first": first, "second": second}


def _left_out(scene: Knn) -> dict[int, float]:
    return scene.model(scene.measure).scores(range(1, MAX_POINTS))[1]


def _k_is_best(scene: Knn) -> bool:
    scores = _left_out(scene)
    return not scene.regression and scores.get(scene.k, -1) == max(scores.values(), default=0)


def _best_figures(scene: Knn) -> dict[str, object]:
    scores = _left_out(scene)
    return {"k": scene.k, "best": percent(scores[scene.k]), "one": percent(scores[1])}


def _friends(seed: int) -> Posed:
    random = np.random.RandomState(seed)
    gaps, marks = random.permutation(9)[:5] + 1, random.randint(50, 100, 5)
    rows = tuple((float(gap), 0.0, int(mark)) for gap, mark in zip(gaps, marks, strict=True))
    guess = Model(rows, 3, False, True, "euclidean", ()).guess((0, 0))
    figures = {"gaps": gaps, "marks": marks, "nearest": marks[guess.near.point]}
    spelled = {name: ", ".join(map(str, values)) for name, values in figures.items()}
    return Posed(spelled | {"mean": number(guess.value, 2)}, guess.value)


_OVERFIT = Knn(data="blobs", seed=0, k=1)
_RIVALS = Knn(seed=0, compare=True, measure=Measure(metric="manhattan"), k=1, q=(-2, 1))
_FEW = (
    (0, 0.5, 0, 1),
    (1, -1.5, 0, 0),
    (2, 2, 1.2, 1),
    (3, -2.2, -1.2, 0),
    (4, -2, 1.4, 0),
    (5, 1.8, -1.4, 1),
)

LESSON = Lesson(
    "knn",
    Knn,
    presets={
        "moons": Knn(),
        "overfit": _OVERFIT,
        "rivals": Knn(data="penguins", seed=0, compare=True, other=Measure(metric="cosine"), q=(-2.1, 1.1)),
        "tie": Knn(data="blank", changes=_FEW, k=2, q=(0, 0)),
        "marks": Knn(data="marks", seed=0, k=3),
    },
    exercises=(
        Task("best_k", _OVERFIT, _k_is_best, _OVERFIT.but(k=7), _best_figures),
        Task("disagree", _RIVALS, _guesses_differ, _RIVALS.but(q=(2, 1.8)), _split_figures),
        Question("friends", _friends),
    ),
)
