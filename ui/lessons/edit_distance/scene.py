from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from core import InputError
from core.distances.alignment import Step, cheapest_path
from core.distances.levenshtein import edit_table
from core.inputs import Floats, characters
from ui.stage.scene import Coordinate, Index, Scene, action

MAX_CHARACTERS = 20
MAX_CODE_POINTS = 200  # one emoji can take ten
BLANKS = 3  # the cells at the end of the last row that the visitor fills in
COSTS = ("insert", "delete", "substitute")

Text = Annotated[str, Field(max_length=MAX_CODE_POINTS)]
Cost = Annotated[float, Field(ge=0, le=10)]
Entry = Annotated[float, Field(ge=0, le=400)]  # the most that two longest texts can cost
Position = Annotated[int, Field(ge=0, le=MAX_CHARACTERS)]


class Worked(NamedTuple):
    a: list[str]
    b: list[str]
    table: Floats
    path: list[Step]

    @property
    def edits(self) -> list[Step]:
        return [step for step in self.path if step.kind != "keep"]

    @property
    def blanks(self) -> list[tuple[int, int]]:
        """The cells that are left to the visitor. A short B has fewer."""
        return [(len(self.a), j) for j in range(1, len(self.b) + 1)][-BLANKS:]


class EditDistance(Scene):
    a: Text = "kitten"
    b: Text = "sitting"
    insert: Cost = 1
    delete: Cost = 1
    substitute: Cost = 1
    cell: tuple[Position, Position] = (MAX_CHARACTERS, MAX_CHARACTERS)  # past the end means the last
    mode: Literal["table", "letters", "cells", "fill"] = "table"
    entries: tuple[Entry, Entry, Entry] = (0, 0, 0)  # what the visitor has put in the blank cells

    @property
    def costs(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in COSTS}

    def worked(self) -> Worked:
        a, b = characters(self.a), characters(self.b)
        if max(len(a), len(b)) > MAX_CHARACTERS:
            raise InputError("errors.text_too_long", length=max(len(a), len(b)), limit=MAX_CHARACTERS)
        table = edit_table(a, b, **self.costs)
        return Worked(a, b, table, cheapest_path(table, a, b, **self.costs))

    def cell_in(self, worked: Worked) -> tuple[int, int]:
        """Find the chosen cell, within the table."""
        return min(self.cell[0], len(worked.a)), min(self.cell[1], len(worked.b))

    def _at(self, row: int, column: int) -> Self:
        """The last row or column is stored as the end, so that it follows further typing."""
        lengths = len(characters(self.a)), len(characters(self.b))
        cell = [
            MAX_CHARACTERS if at >= end else max(at, 0)
            for at, end in zip((row, column), lengths, strict=True)
        ]
        return self.but(cell=cell)

    @action
    def point(self, x: Coordinate, y: Coordinate) -> Self:
        return self._at(round(-y), round(x))

    @action
    def replay(self, count: Index) -> Self:
        """Go along the path until just before the next edit."""
        edits = self.worked().edits
        return self._at(*(edits[count].start if count < len(edits) else (MAX_CHARACTERS, MAX_CHARACTERS)))

    @action
    def swap(self) -> Self:
        return self.but(a=self.b, b=self.a, cell=self.cell[::-1])
