from typing import Annotated, Literal, NamedTuple, Self

import numpy as np
from pydantic import Field, InstanceOf, model_validator

from core import InputError
from core.inputs import Floats
from core.ratings.similarity import Advice, advise
from core.ratings.table import MAX_USERS, RatingTable, scale_of, typed_rating
from ui.stage.scene import Coordinate, Index, Scene, action

USERS = "ABCDEFGH"
GENRES = ("action", "comedy", "drama", "horror", "scifi", "musical", "crime", "fantasy")
WORST, BEST = 1, 5
HEAVIEST = 100
WEIGHTS = -1  # stands for the row of weights where a user's number is asked for
CELL_LENGTH = 6

Text = Annotated[str, Field(max_length=CELL_LENGTH)]
Cells = Annotated[tuple[Text, ...], Field(min_length=2, max_length=len(GENRES))]
Row = Annotated[int, Field(ge=WEIGHTS, lt=MAX_USERS)]
Place = tuple[int, int]


def digit_rows(*rows: str) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(cell.strip(".") for cell in row) for row in rows)


class Sheet(NamedTuple):
    """The ratings as numbers, with what was typed over them."""

    table: RatingTable
    weights: Floats
    user: int
    typed: dict[Place, str]
    faults: dict[Place, InputError]  # these cells count as empty

    def advice(self, method: str, k: int = 1) -> Advice:
        return advise(self.table.ratings, self.user, self.weights, method, k)


class Ratings(Scene):
    # Cells are text, so that half a number or a slip of the finger stays where it was typed.
    ratings: Annotated[tuple[Cells, ...], Field(min_length=2, max_length=len(USERS))] = digit_rows(
        "5421..", ".54142", ".44345", "132445", "353514"
    )
    weights: Cells = ("1",) * 6
    user: Annotated[int, Field(ge=0, lt=MAX_USERS)] = 0
    method: Literal["zeros", "shared", "centred"] = "shared"
    k: Annotated[int, Field(ge=1, le=50)] = 1
    from_file: bool = False
    changes: Annotated[tuple[tuple[Row, Index, Text], ...], Field(max_length=200)] = ()  # typed over a file
    upload: InstanceOf[RatingTable] | None = Field(None, exclude=True)

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        if any(len(row) != len(self.weights) for row in self.ratings):
            raise ValueError("ragged")
        return self

    def with_upload(self, upload: RatingTable | None) -> Self:
        return self.but(upload=upload)

    @property
    def file(self) -> RatingTable | None:
        return self.upload if self.from_file else None

    @property
    def lacks_file(self) -> bool:
        return self.from_file and not self.upload

    def sheet(self) -> Sheet:
        if table := self.file:
            scale = scale_of(table.ratings)
            typed = {(row, item): text for row, item, text in self.changes}
        else:
            size = len(self.ratings), len(self.weights)
            table = RatingTable(tuple(USERS[: size[0]]), GENRES[: size[1]], np.zeros(size))
            scale = WORST, BEST
            rows = enumerate((self.weights, *self.ratings), start=WEIGHTS)
            typed = {(row, item): text for row, cells in rows for item, text in enumerate(cells)}
        values, faults = np.vstack([table.ratings, np.ones(len(table.items))]), {}
        for (row, item), text in typed.items():
            if row < len(table.users) and item < len(table.items):
                try:
                    values[row, item] = typed_rating(text, *((0, HEAVIEST) if row == WEIGHTS else scale))
                except InputError as error:
                    values[row, item], faults[row, item] = np.nan, error
        user = self.user if self.user < len(table.users) else 0
        return Sheet(
            table._replace(ratings=values[:-1]), np.nan_to_num(values[-1], nan=1), user, typed, faults
        )

    @action
    def write(self, row: Row, item: Index, text: Text) -> Self:
        if self.file:
            others = (change for change in self.changes if change[:2] != (row, item))
            return self.but(changes=(*others, (row, item, text)))
        return self.edited({f"weights.{item}" if row == WEIGHTS else f"ratings.{row}.{item}": text})

    @action
    def slide(self, item: Index, x: Coordinate, y: Coordinate) -> Self:
        """A rating dragged on the chart. Below the worst it becomes a gap."""
        stars = min(round(y), BEST)
        return self.write(self.sheet().user, item, str(stars) if stars >= WORST else "")

    @action
    def resize(self, users: Index, items: Index) -> Self:
        if max(users, items) > len(GENRES):
            raise InputError("app.error.too_long", limit=len(GENRES))
        rows = [(*row, *[""] * items)[:items] for row in (*self.ratings, *[()] * users)[:users]]
        return self.but(ratings=rows, weights=(*self.weights, *["1"] * items)[:items])
