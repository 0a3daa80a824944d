"""One cheapest path through the edit table, as the edits that it stands for."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..inputs import Floats

Kind = Literal["keep", "substitute", "delete", "insert"]


class Step(NamedTuple):
    kind: Kind
    old: str
    new: str
    cost: float
    start: tuple[int, int]
    end: tuple[int, int]


def ways_into(
    cell: tuple[int, int], a: Sequence[str], b: Sequence[str], insert: float, delete: float, substitute: float
) -> list[Step]:
    """The steps that end in a cell: from the diagonal, from above and from the left."""
    i, j = cell
    steps = []
    if i and j:
        same = a[i - 1] == b[j - 1]
        kind: Kind = "keep" if same else "substitute"
        steps.append(Step(kind, a[i - 1], b[j - 1], 0 if same else substitute, (i - 1, j - 1), cell))
    if i:
        steps.append(Step("delete", a[i - 1], "", delete, (i - 1, j), cell))
    if j:
        steps.append(Step("insert", "", b[j - 1], insert, (i, j - 1), cell))
    return steps


def cheapest_path(table: Floats, a: Sequence[str], b: Sequence[str], **costs: float) -> list[Step]:
    """Walk back from the last cell, each time by a step that explains the cell's value."""
    path, cell = [], (len(a), len(b))
    while cell != (0, 0):
        ways = ways_into(cell, a, b, **costs)
        path.append(next(way for way in ways if math.isclose(table[way.start] + way.cost, table[cell])))
        cell = path[-1].start
    return path[::-1]


def text_at(cell: tuple[int, int], a: Sequence[str], b: Sequence[str]) -> str:
    """The text on reaching a cell: the part of b that is made, then the part of a that is left."""
    return "".join([*b[: cell[1]], *a[cell[0] :]])
