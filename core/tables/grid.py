"""A file's cells as Arrow text, column by column. Only rows that are looked at become Python strings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..cells import STORED, cell_of
from ..errors import InputError
from .limits import MARGIN, MAX_COLUMNS, check_shape
from .records import Row

Texts = Any  # a pyarrow array of strings, chunked in a `Grid`, with "" for an empty cell
Block = tuple[list[Texts], NDArray[np.intp]]  # the columns of some consecutive rows, and each row's width

BLOCK_ROWS = 2_000


def give_back_memory() -> None:
    """Arrow's allocator keeps what is freed until it is asked."""
    pa.default_memory_pool().release_unused()


def flags(truths: Any) -> NDArray[np.bool_]:
    return np.asarray(truths, dtype=bool)


def is_filled(cells: Texts) -> NDArray[np.bool_]:
    return np.asarray(pc.binary_length(cells)) > 0


def unmarked(cells: Texts) -> Texts:
    return pc.ascii_rtrim(cells, STORED)


def blocks_of(records: Iterable[list[Any]], convert: Any = pa.array) -> Iterable[Block]:
    """A few rows at a time, so that the whole file is never Python objects at once."""
    records = iter(records)
    while rows := list(islice(records, BLOCK_ROWS)):
        for row in rows:
            if len(row) > MAX_COLUMNS + MARGIN:
                check_shape(
                    0, max((place for place, cell in enumerate(row) if cell != ""), default=0), MARGIN
                )
                del row[MAX_COLUMNS + MARGIN :]
        yield list(map(convert, zip_longest(*rows, fillvalue=""))), np.array(list(map(len, rows)))


@dataclass(frozen=True, eq=False)
class Grid:
    """The rows that hold something. `kept` picks among them, so that leaving some out copies no cell."""

    columns: list[Texts]
    firsts: Texts  # each row's first filled cell
    all_numbers: NDArray[np.intp]
    all_widths: NDArray[np.intp]
    kept: NDArray[np.intp]

    @classmethod
    def of(cls, blocks: Iterable[Block]) -> Self:
        """Stops at the first block past a limit."""
        parts, firsts, numbers, widths, seen, rows, widest = [], [], [], [], 0, 0, 0
        for columns, width in blocks:
            first = columns[0] if columns else pa.repeat("", len(width))
            for cells in columns[1:]:
                if (filled := is_filled(first)).all():
                    break
                first = pc.if_else(filled, first, cells)
            if (filled := is_filled(first)).any():
                rows, widest = rows + int(filled.sum()), max(widest, len(columns))
                check_shape(rows, widest, MARGIN)
                parts.append(columns if filled.all() else [cells.filter(filled) for cells in columns])
                firsts.append(first.filter(filled))
                numbers.append(seen + 1 + np.flatnonzero(filled))
                widths.append(width[filled])
            seen += len(width)
        if not parts:
            raise InputError("tables.empty")
        for part, count in zip(parts, widths, strict=True):
            part += [pa.repeat("", len(count))] * (widest - len(part))
        columns = list(map(pa.chunked_array, zip(*parts, strict=True)))
        return cls(
            columns,
            pa.concat_arrays(firsts),
            np.concatenate(numbers),
            np.concatenate(widths),
            np.arange(rows),
        )

    def __len__(self) -> int:
        return len(self.kept)

    def __getitem__(self, which: Any) -> Self:
        return replace(self, kept=self.kept[which])

    def without(self, numbers: Iterable[int]) -> Self:
        return self[~np.isin(self.numbers, list(numbers))]

    @property
    def numbers(self) -> NDArray[np.intp]:
        """Counted from 1, as a spreadsheet shows them."""
        return self.all_numbers[self.kept]

    @property
    def widths(self) -> NDArray[np.intp]:
        return self.all_widths[self.kept]

    def pick(self, cells: Texts) -> Texts:
        is_a_run = len(self) and self.kept[-1] - self.kept[0] == len(self) - 1
        return cells.slice(self.kept[0], len(self)) if is_a_run else cells.take(self.kept)

    def filled_from(self, place: int) -> NDArray[np.bool_]:
        """Which rows have a cell in this column or further right."""
        found = np.zeros(len(self), dtype=bool)
        for cells in self.columns[place:]:
            found |= is_filled(self.pick(cells))
        return found

    def rows(self) -> list[Row]:
        if not len(self):
            return []
        columns: Sequence[list[str]] = [self.pick(cells).to_pylist() for cells in self.columns]
        places = zip(self.numbers.tolist(), self.widths.tolist(), zip(*columns, strict=True), strict=True)
        return [Row(number, list(map(cell_of, cells[:width]))) for number, width, cells in places]
