from functools import lru_cache
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from core import datasets
from core.distances.evaluate import paired
from core.geometry.scalers import scaled
from core.inputs import Floats
from core.knn.unit_effects import Verdicts, judge, shares
from ui.lesson import Lesson, Posed, Question, Task
from ui.scene import Index, Scene, action
from ui.text import listed, number, percent, t

Table = Literal["penguins", "wine"]

_OPENING = {
    "penguins": {"feature": 3, "against": 0, "row": 337},
    "wine": {"feature": 12, "against": 6, "row": 75},
}
_BALANCED = (0.4, 0.6)


@lru_cache(maxsize=64)
def _verdicts(table: str, columns: tuple[int, ...], factors: tuple[float, ...], scaling: str) -> Verdicts:
    data = datasets.load(table)
    return judge(data.X[:, columns] * factors, data.labels, scaling)


class Scaling(Scene):
    table: Table = "penguins"
    feature: Index = 3  # the one whose unit changes, drawn upwards
    against: Index = 0
    factor: Annotated[float, Field(ge=0.001, le=1000)] = 1
    scaling: Literal["raw", "zscore", "minmax"] = "raw"
    every_feature: bool = False
    row: Index = 337

    @model_validator(mode="after")
    def _fits_the_table(self) -> Self:
        rows, features = self.data.X.shape
        if self.row >= rows or max(self.feature, self.against) >= features or self.feature == self.against:
            raise ValueError("not in the table")
        return self

    @property
    def data(self) -> datasets.Dataset:
        return datasets.load(self.table)

    @property
    def columns(self) -> tuple[int, ...]:
        """The features in the distance, beginning with the two that are drawn."""
        others = range(len(self.data.features)) if self.every_feature else ()
        return tuple(dict.fromkeys((self.against, self.feature, *others)))

    @property
    def factors(self) -> tuple[float, ...]:
        return tuple(self.factor if column == self.feature else 1 for column in self.columns)

    @property
    def values(self) -> Floats:
        return self.data.X[:, self.columns] * self.factors

    def verdicts(self, scaling: str) -> Verdicts:
        # Scaling divides the unit out again, so those results need no second look while the slider is held.
        factors = self.factors if scaling == "raw" else (1,) * len(self.columns)
        return _verdicts(self.table, self.columns, factors, scaling)

    def name_of(self, column: int) -> str:
        return t(f"scaling.feature.{self.data.features[column]}")

    def class_of(self, label: int) -> str:
        return t(f"pca.classes.{self.data.classes[label]}")

    @action
    def switch(self, table: Table) -> Self:
        return self.but(table=table, factor=1, **_OPENING[table])

    @action
    def draw_up(self, column: Index) -> Self:
        return self.but(
            feature=column, factor=1, against=self.feature if column == self.against else self.against
        )

    @action
    def draw_across(self, column: Index) -> Self:
        return self.draw_up(self.against) if column == self.feature else self.but(against=column)

    @action
    def point_at(self, x: float, y: float) -> Self:
        """Follow the row that is drawn nearest to a place on the chart."""
        drawn = self.data.X[:, self.columns[:2]]
        spans = np.ptp(drawn, axis=0)
        return self.but(row=int(paired(drawn / spans, (x, y) / spans).argmin()))


def _is_balanced(scene: Scaling) -> bool:
    return _BALANCED[0] <= shares(scene.values, "raw")[1] <= _BALANCED[1]


def _balanced_figures(scene: Scaling) -> dict[str, object]:
    return {
        "factor": number(scene.factor),
        "share": percent(shares(scene.values, "raw")[1]),
        "before": scene.but(factor=1).verdicts("raw").is_right.sum(),
        "after": scene.verdicts("raw").is_right.sum(),
    }


def _another_bully(scene: Scaling) -> bool:
    found = shares(scene.values, "raw")
    is_whole_wine = scene.table == "wine" and scene.every_feature
    return is_whole_wine and found.max() > 0.9 and scene.columns[found.argmax()] != _WINE.feature


def _bully_figures(scene: Scaling) -> dict[str, object]:
    found = shares(scene.values, "raw")
    name = scene.name_of(scene.columns[found.argmax()])
    return {"factor": number(scene.factor), "name": name, "share": percent(found.max())}


def _z_score(seed: int) -> Posed:
    column = np.sort(np.random.RandomState(seed).choice(12, 4, replace=False) + 1)
    z = scaled(column[:, None])[-1, 0]
    figures = {"values": listed(column), "last": column[-1], "mean": number(column.mean())}
    return Posed(figures | {"deviation": number(column.std()), "z": number(z)}, z)


_WINE = Scaling(every_feature=True).switch("wine")

LESSON = Lesson(
    "scaling",
    Scaling,
    presets={
        "grams": Scaling(),
        "kilograms": Scaling(factor=0.001),
        "penguins": Scaling(every_feature=True),
        "wine": _WINE,
        "scaled": _WINE.but(scaling="zscore"),
    },
    exercises=(
        Task("balance", Scaling(), _is_balanced, Scaling(factor=0.007), _balanced_figures),
        Task("bully", _WINE, _another_bully, _WINE.but(factor=0.001), _bully_figures),
        Question("z_score", _z_score),
    ),
)
