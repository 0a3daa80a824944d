from collections.abc import Sequence
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, field_validator

from core import InputError
from core.assets import template
from core.distances.feature_table import Feature, canonical, table_distances
from core.errors import quoted
from ui.lesson import Lesson, Posed, Question, Task
from ui.scene import Index, Scene, action
from ui.text import number

MAX_OBJECTS = 30
MAX_FEATURES = 20
MAX_CELL = 40

Row = Annotated[tuple[Annotated[str, Field(max_length=MAX_CELL)], ...], Field(max_length=MAX_FEATURES + 1)]
Weight = Annotated[float, Field(ge=0, le=1000)]
Language = Literal["en", "zh"]


class FeatureTable(Scene):
    """Until a cell is edited the table is a sample, in the reader's language. After that it is `cells`."""

    sample: Literal["simpsons", "ages", "blank"] = "simpsons"
    cells: Annotated[tuple[Row, ...], Field(max_length=MAX_OBJECTS + 1)] = ()  # names in row 0 and column 0
    weights: Annotated[tuple[Weight, ...], Field(max_length=MAX_FEATURES)] = ()  # 1 where there is none
    numeric: Annotated[tuple[Index, ...], Field(max_length=MAX_FEATURES)] = ()
    first: Index = 0
    second: Index = 1

    @field_validator("cells")
    @classmethod
    def _is_a_table(cls, cells: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        if cells and (len(cells) < 3 or len(cells[0]) < 2 or len({len(row) for row in cells}) > 1):
            raise InputError("feature_table.error.too_small")
        return cells

    def rows(self, language: str) -> list[list[str]]:
        if self.cells:
            return [list(row) for row in self.cells]
        return [
            line.split("|") for line in template(language, f"feature_table.sample.{self.sample}").splitlines()
        ]

    def features(self, language: str = "en") -> list[Feature]:
        _, *columns = zip(*self.rows(language), strict=True)
        weights = (*self.weights, *[1.0] * MAX_FEATURES)
        return [
            Feature(name, cells, weights[i], i in self.numeric) for i, (name, *cells) in enumerate(columns)
        ]

    @action
    def write(self, language: Language, row: Index, column: Index, text: str) -> Self:
        rows = self.rows(language)
        rows[row][column] = text
        return self.but(cells=rows)

    @action
    def weigh(self, feature: Index, weight: Weight) -> Self:
        weights = [each.weight for each in self.features()]
        weights[feature] = weight
        return self.but(weights=weights)

    @action
    def mark_numeric(self, feature: Index, numeric: bool) -> Self:
        return self.but(numeric=sorted(set(self.numeric) - {feature} | ({feature} if numeric else set())))

    @action
    def add_object(self, language: Language) -> Self:
        rows = self.rows(language)
        return self.with_rows([*rows, [""] * len(rows[0])])

    @action
    def add_feature(self, language: Language) -> Self:
        return self.with_rows([[*row, ""] for row in self.rows(language)])

    @action
    def remove_object(self, language: Language, index: Index) -> Self:
        rows = self.rows(language)
        del rows[index + 1]
        return self.but(
            cells=rows, first=self.first - (self.first > index), second=self.second - (self.second > index)
        )

    @action
    def remove_feature(self, language: Language, index: Index) -> Self:
        return self.but(
            cells=[row[: index + 1] + row[index + 2 :] for row in self.rows(language)],
            weights=self.weights[:index] + self.weights[index + 1 :],
            numeric=[other - (other > index) for other in self.numeric if other != index],
        )

    def with_rows(self, rows: Sequence[Sequence[str]]) -> Self:
        if len(rows) - 1 > MAX_OBJECTS or len(rows[0]) - 1 > MAX_FEATURES:
            size = {"objects": len(rows) - 1, "features": len(rows[0]) - 1}
            raise InputError(
                "feature_table.error.too_large", most_objects=MAX_OBJECTS, most_features=MAX_FEATURES, **size
            )
        if long := [cell for row in rows for cell in row if len(cell) > MAX_CELL]:
            raise InputError("feature_table.error.long_cell", value=quoted(long[0]), limit=MAX_CELL)
        return self.but(cells=rows)


def _distances(scene: FeatureTable) -> dict[str, float]:
    found = table_distances(scene.features())
    return {"ab": found[0, 1], "ac": found[0, 2], "bc": found[1, 2]} if len(found) >= 3 else {}


def _figures(scene: FeatureTable) -> dict[str, str]:
    return {pair: number(value) for pair, value in _distances(scene).items()}


def _patty_takes_after_marge(scene: FeatureTable) -> bool:
    found = _distances(scene)
    return not scene.cells and bool(found) and found["ac"] < found["bc"]


def _three_films_differ(scene: FeatureTable) -> bool:
    features = scene.features()
    is_full = len(features) >= 5 and all(canonical(cell) for feature in features for cell in feature.cells)
    return is_full and len(set(_distances(scene).values()) - {0}) == 3


def _weighted(seed: int) -> Posed:
    weights = np.random.RandomState(seed).randint(1, 6, 5).tolist() if seed else [1] * 5
    found = _distances(FeatureTable(weights=weights))["bc"]
    return Posed({f"w{i}": weight for i, weight in enumerate(weights)} | {"distance": number(found)}, found)


_FILMS = FeatureTable(cells=(("", *"12345"), ("A", *"✓✓✓✓✓"), ("B", *"✓✓✓✓✗"), ("C", *"✓✓✗✗✗")))

LESSON = Lesson(
    "feature_table",
    FeatureTable,
    presets={
        "handout": FeatureTable(),
        "sisters": FeatureTable(first=2),
        "twins": FeatureTable(weights=(0, 0, 1, 1, 0), first=2),
        "ages": FeatureTable(sample="ages", numeric=(2,)),
        "blank": FeatureTable(sample="blank"),
    },
    exercises=(
        Task("films", FeatureTable(sample="blank"), _three_films_differ, _FILMS, _figures),
        Task("weights", FeatureTable(), _patty_takes_after_marge, FeatureTable(weights=(1, 3)), _figures),
        Question("weighted", _weighted),
    ),
)
