from typing import Annotated, Literal, Self

from pydantic import Field, field_validator

from core import InputError
from core.assets import template
from core.distances.feature_table import Feature
from core.errors import quoted
from ui.stage.scene import Index, Scene, action, existing, removal

MAX_OBJECTS = 30
MAX_FEATURES = 20
MAX_CELL = 40

Weight = Annotated[float, Field(ge=0, le=1000)]
Price = Annotated[int, Field(ge=0, le=9999)]
Sample = Literal["simpsons", "friends", "ages", "bikes", "blank"]
Language = Literal["en", "zh"]


class FeatureTable(Scene):
    """Until a cell is edited the table is a sample, in the reader's language. After that it is `cells`."""

    mode: Literal["table", "turn"] = "table"
    sample: Sample = "simpsons"
    cells: tuple[tuple[str, ...], ...] = ()  # names in row 0 and column 0
    weights: Annotated[tuple[Weight, ...], Field(max_length=MAX_FEATURES)] = ()  # 1 where there is none
    numeric: Annotated[tuple[Index, ...], Field(max_length=MAX_FEATURES)] = ()
    numbers: Annotated[tuple[Price, ...], Field(max_length=MAX_OBJECTS)] = ()  # for a sample's last feature
    first: Index = 0
    second: Index = 1
    turned: Annotated[tuple[Index, ...], Field(max_length=MAX_FEATURES)] = ()  # made like the second's

    @field_validator("cells")
    @classmethod
    def _is_a_table(cls, cells: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        if cells and (len(cells) - 1 > MAX_OBJECTS or len(cells[0]) - 1 > MAX_FEATURES):
            size = {"objects": len(cells) - 1, "features": len(cells[0]) - 1}
            raise InputError(
                "feature_table.error.too_large", most_objects=MAX_OBJECTS, most_features=MAX_FEATURES, **size
            )
        if long := [cell for row in cells for cell in row if len(cell) > MAX_CELL]:
            raise InputError("feature_table.error.long_cell", value=quoted(long[0]), limit=MAX_CELL)
        if cells and (len(cells) < 3 or len(cells[0]) < 2 or len({len(row) for row in cells}) > 1):
            raise InputError("feature_table.error.too_small")
        return cells

    def rows(self, language: str) -> list[list[str]]:
        if self.cells:
            return [list(row) for row in self.cells]
        lines = template(language, f"feature_table.sample.{self.sample}").splitlines()
        rows = [line.split("|") for line in lines]
        for row, value in zip(rows[1:], self.numbers, strict=False):
            row[-1] = str(value)
        return rows

    def features(self, language: str = "en") -> list[Feature]:
        (_, *objects), *columns = zip(*self.rows(language), strict=True)
        weights = (*self.weights, *[1.0] * MAX_FEATURES)
        return [
            Feature(name, cells, weights[i], i in self.numeric, objects)
            for i, (name, *cells) in enumerate(columns)
        ]

    @action
    def choose(self, sample: Sample) -> Self:
        numeric = (2,) if sample in ("ages", "bikes") else ()
        return self.but(
            sample=sample, cells=(), numbers=(), weights=(), numeric=numeric, first=0, second=1, turned=()
        )

    @action
    def turn(self, feature: Index) -> Self:
        return self.but(turned=sorted(set(self.turned) ^ {feature}))

    @action
    def write(self, language: Language, row: Index, column: Index, text: str) -> Self:
        rows = self.rows(language)
        rows[existing(row, rows)][existing(column, rows[0])] = text
        return self.but(cells=rows)

    @action
    def weigh(self, feature: Index, weight: Weight) -> Self:
        weights = [each.weight for each in self.features()]
        weights[existing(feature, weights)] = weight
        return self.but(weights=weights)

    @action
    def mark_numeric(self, feature: Index, numeric: bool) -> Self:
        return self.but(numeric=sorted(set(self.numeric) - {feature} | ({feature} if numeric else set())))

    @action
    def add_object(self, language: Language) -> Self:
        rows = self.rows(language)
        return self.but(cells=[*rows, [""] * len(rows[0])])

    @action
    def add_feature(self, language: Language) -> Self:
        return self.but(cells=[[*row, ""] for row in self.rows(language)])

    @removal
    def remove_object(self, language: Language, index: Index) -> Self:
        rows = self.rows(language)
        del rows[existing(index + 1, rows)]
        first, second = (min(each - (each > index), len(rows) - 2) for each in (self.first, self.second))
        # The one who takes the removed object's place may be the other half of the pair.
        if first == second and index == self.first != self.second:
            first = int(not second)
        elif first == second and index == self.second != self.first:
            second = int(not first)
        return self.but(cells=rows, first=first, second=second)

    @removal
    def remove_feature(self, language: Language, index: Index) -> Self:
        return self.but(
            cells=[row[: index + 1] + row[index + 2 :] for row in self.rows(language)],
            weights=self.weights[:index] + self.weights[index + 1 :],
            numeric=[other - (other > index) for other in self.numeric if other != index],
            turned=(),
        )
