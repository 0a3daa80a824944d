"""Edit distance: the cheapest way to turn one text into another."""

from collections.abc import Sequence

import numpy as np

from ..errors import InputError
from ..inputs import Floats

MAX_CHARACTERS = 2000


def check_length(length: int) -> None:
    if length > MAX_CHARACTERS:
        raise InputError("errors.text_too_long", length=length, limit=MAX_CHARACTERS)


def edit_table(a: Sequence[str], b: Sequence[str], insert: float, delete: float, substitute: float) -> Floats:
    """Cell (i, j) is the least cost of turning the first i characters of a into the first j of b."""
    check_length(max(len(a), len(b)))
    table = [[j * insert for j in range(len(b) + 1)]]
    for i, old in enumerate(a, start=1):
        above, row = table[-1], [i * delete]
        for j, new in enumerate(b, start=1):
            change = 0 if old == new else substitute
            row.append(min(above[j - 1] + change, above[j] + delete, row[j - 1] + insert))
        table.append(row)
    return np.array(table, dtype=np.float64)


def levenshtein(a: Sequence[str], b: Sequence[str], insert: float, delete: float, substitute: float) -> float:
    """The last cell of the table: all of a into all of b."""
    return float(edit_table(a, b, insert, delete, substitute)[-1, -1])
