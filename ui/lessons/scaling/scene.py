from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from core import datasets
from core.cache import cached
from core.distances.evaluate import paired
from core.inputs import Floats
from core.knn.unit_effects import Predictions, judge
from ui.stage.scene import Index, Scene, action
from ui.stage.text import t

Table = Literal["penguins", "wine"]
Grams = Annotated[int, Field(ge=1, le=9999)]

_OPENING = {
    "penguins": {"feature": 3, "against": 0, "row": 337},
    "wine": {"feature": 12, "against": 6, "row": 75},
}


@cached(megabytes=2)
def _predictions(
    table: str, columns: tuple[int, ...], factors: tuple[float, ...], scaling: str
) -> Predictions:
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
    given: tuple[Grams, Grams, Grams] | None = (
        None  # a check's mass, the mass that scales to 0, and the divisor
    )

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

    def predictions(self, scaling: str) -> Predictions:
        # Scaling divides the unit out again, so those results need no second look while the slider is held.
        factors = self.factors if scaling == "raw" else (1,) * len(self.columns)
        return _predictions(self.table, self.columns, factors, scaling)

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
