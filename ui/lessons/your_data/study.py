"""One table with the visitor's choices applied. Each result is worked out once, when first needed."""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np
import pandas as pd

from core.assets import DATA
from core.compare.features import Data, Indices, Kind, describe, holds_classes, likely_label, prepare
from core.compare.spaces import GOWER, Setting, Space, settings
from core.compare.validation import Comparison, compare
from core.tables import Table
from ui.lessons.your_data.scene import Role
from ui.shell.uploads import Upload

Roles = tuple[tuple[int, Role], ...]

_NAME_LENGTH = 24


class Study:
    def __init__(self, upload: Upload, table: Table, label: int | str, roles: Roles) -> None:
        self.first_reading, self.choices = table, (label, roles)
        names = list(table.frame)
        corrected = {names[place]: role for place, role in roles if place < len(names)}
        self.table = _read_as(upload, table, corrected)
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
    def kinds(self) -> dict[str, Kind]:
        return {name: role for name, role in self.roles.items() if role != "left_out"}

    @property
    def possible_labels(self) -> list[str]:
        """The columns that hold classes, and then the others that are in use."""
        return sorted(self.kinds, key=lambda name: not holds_classes(self.table.frame[name]))

    @cached_property
    def data(self) -> Data:
        return prepare(self.table.frame, self.kinds, self.label)

    @cached_property
    def row_numbers(self) -> Indices:
        """The number in the file of each row of `data`."""
        return np.array(self.table.rows)[self.data.positions]

    @cached_property
    def row_names(self) -> list[str]:
        """Each row's number, with its entry in an id column if there is one. Names beat id numbers."""
        ids = [self.table.frame[column.name] for column in self.columns if column.unfit == "id"]
        if not ids:
            return list(map(str, self.row_numbers))
        names = min(ids, key=pd.api.types.is_numeric_dtype).iloc[self.data.positions]
        return [
            str(row) if pd.isna(name) else f"{row} · {str(name).removesuffix('.0')[:_NAME_LENGTH]}"
            for row, name in zip(self.row_numbers, names, strict=True)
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
    upload = Upload(name, (DATA / f"{name}.csv").read_bytes(), {"strays": "gap"})
    return Study(upload, upload.read(), label, roles)


def _read_as(upload: Upload, table: Table, corrected: dict[str, Role]) -> Table:
    """Read again only if a correction needs the cells as they were written."""
    with_strays = {stray.column for stray in table.strays}
    kinds = {}
    for name, role in corrected.items():
        if role == "number" and not pd.api.types.is_numeric_dtype(table.frame[name]):
            kinds[name] = "number"
        elif role != "number" and name in with_strays:
            kinds[name] = "text"
    return upload.read(kinds=kinds) if kinds else table
