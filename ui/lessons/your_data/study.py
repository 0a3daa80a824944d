"""One table with the visitor's choices applied. Each result is worked out once, when first needed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from core.assets import DATA
from core.compare.features import Data, Indices, Kind, describe, holds_classes, likely_label, prepare
from core.compare.spaces import GOWER, Setting, Space, settings
from core.compare.validation import Comparison, compare
from core.tables import Table
from ui.lessons.your_data.scene import Role
from ui.shell.table_file import TableFile

T = TypeVar("T")
Roles = tuple[tuple[int, Role], ...]

_NAME_LENGTH = 24


class Study:
    def __init__(self, file: TableFile, label: int | str, roles: Roles) -> None:
        """It holds nothing as large as the table, which is the file's to keep or to drop."""
        self._file, self.choices = file, (label, roles)
        names = list(file.read().frame)
        corrected = {names[place]: role for place, role in roles if place < len(names)}
        self._reading = _reading_for(file.read(), corrected)
        frame = self.table.frame
        self.columns = describe(frame)
        self.roles: dict[str, Role] = {
            c.name: "left_out" if c.unfit else c.kind for c in self.columns
        } | corrected
        self.label: str | None = None
        if label == "guess":
            self.label = likely_label([c for c in self.columns if self.roles[c.name] != "left_out"])
        elif isinstance(label, int) and label < len(names):
            self.label = names[label]
        if self.label is not None and corrected.get(self.label, "left_out") == "left_out":
            numeric = pd.api.types.is_numeric_dtype(frame[self.label])
            self.roles[self.label] = (
                "number" if numeric and not holds_classes(frame[self.label]) else "category"
            )
        self._comparison: Comparison | None = None

    @property
    def table(self) -> Table:
        return self._file.read(**self._reading)

    @property
    def kinds(self) -> dict[str, Kind]:
        return {name: role for name, role in self.roles.items() if role != "left_out"}

    @property
    def possible_labels(self) -> list[str]:
        """The columns that hold classes, and then the others that are in use."""
        return sorted(self.kinds, key=lambda name: not holds_classes(self.table.frame[name]))

    @property
    def data(self) -> Data:
        return self._made("data", lambda: prepare(self.table.frame, self.kinds, self.label))

    @property
    def row_numbers(self) -> Indices:
        """The number in the file of each row of `data`."""
        return self._made("row_numbers", lambda: np.array(self.table.rows)[self.data.positions])

    def _made(self, name: str, make: Callable[[], T]) -> T:
        return self._file.made(name, self.choices, make)

    def row_names(self, places: Any = slice(None)) -> list[str]:
        """Each row's number, with its entry in an id column if there is one. Names beat id numbers."""
        ids = [self.table.frame[column.name] for column in self.columns if column.unfit == "id"]
        if not ids:
            return list(map(str, self.row_numbers[places]))
        names = min(ids, key=pd.api.types.is_numeric_dtype).iloc[self.data.positions[places]]
        return [
            str(row) if pd.isna(name) else f"{row} · {str(name).removesuffix('.0')[:_NAME_LENGTH]}"
            for row, name in zip(self.row_numbers[places], names, strict=True)
        ]

    def place_of(self, row: int) -> int:
        """The place in `data` of the row with this number, or of the next in use."""
        return min(int(np.searchsorted(self.row_numbers, row)), len(self.row_numbers) - 1)

    def setting(self, name: str, side: str) -> Setting:
        """The named setting if this table has it, or else the plainest first and a fairer one second."""
        offered = settings(self.data)
        fairer = [GOWER, Setting("manhattan", "zscore"), Setting("jaccard", "raw")]
        plainest = [Setting("hamming", "raw"), Setting("euclidean", "raw")]
        named = [setting for setting in offered if "-".join(setting) == name]
        wanted = [*named, *(plainest if side == "first" else fairer), *offered]
        return next(setting for setting in wanted if setting in offered)

    def space(self, setting: Setting) -> Space:
        return Space(self.data, setting)

    def comparison(self, progress: Callable[[float], object]) -> Comparison:
        if self._comparison is None:
            self._comparison = compare(self.data, progress)
        return self._comparison


@lru_cache(maxsize=16)
def example_study(name: str, label: int | str, roles: Roles) -> Study:
    """Shared by all visitors, so only ever of a bundled table."""
    return Study(TableFile(name, (DATA / f"{name}.csv").read_bytes(), {"strays": "gap"}), label, roles)


def _reading_for(table: Table, corrected: dict[str, Role]) -> dict[str, Any]:
    """The file is read again only if a correction needs the cells as they were written."""
    with_strays = {cells.column for cells in table.stray_cells}
    kinds = {}
    for name, role in corrected.items():
        if role == "number" and not pd.api.types.is_numeric_dtype(table.frame[name]):
            kinds[name] = "number"
        elif role != "number" and name in with_strays:
            kinds[name] = "text"
    return {"kinds": kinds} if kinds else {}
