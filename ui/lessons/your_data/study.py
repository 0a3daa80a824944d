"""One table with the visitor's choices applied."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from core import InputError
from core.assets import DATA
from core.compare.features import Data, Indices, Kind, describe, holds_classes, likely_label, prepare
from core.compare.spaces import GOWER, Setting, Space, settings
from core.compare.validation import compare
from core.tables import Table
from ui.lessons.your_data.scene import Label, Role, Roles, YourData
from ui.stage.files import Upload
from ui.stage.jobs import Job, report_progress, run_now
from ui.stage.lesson import Context
from ui.tables.table_file import TableFile, pack_table, summarise

_NAME_LENGTH = 24


class Study:
    """Its attributes are small, and always at hand. Its properties are as large as the table."""

    def __init__(self, file: TableFile, label: Label, roles: Roles) -> None:
        self._file, self._choices = file, (label, roles)
        names = list(file.read().frame)
        corrected = {names[place]: role for place, role in roles if place < len(names)}
        self._options = _options_for(file.read(), corrected)
        # The columns that were to be numbers and hold none. Each would be all gaps, so it stays as it was.
        self.not_numbers = [
            name for name in self._options.get("kinds", ()) if self.table.frame[name].isna().all()
        ]
        if self.not_numbers:
            corrected = {name: role for name, role in corrected.items() if name not in self.not_numbers}
            self._options = _options_for(file.read(), corrected)
        frame = self.table.frame
        self.summary, self.columns = summarise(self.table), describe(frame)
        self.roles: dict[str, Role] = {
            c.name: "left_out" if c.unfit else c.kind for c in self.columns
        } | corrected
        self.label = self._find_label(label)
        if self.label is not None and corrected.get(self.label, "left_out") == "left_out":
            numeric = pd.api.types.is_numeric_dtype(frame[self.label])
            self.roles[self.label] = (
                "number" if numeric and not holds_classes(frame[self.label]) else "category"
            )
        self.kinds: dict[str, Kind] = {name: role for name, role in self.roles.items() if role != "left_out"}
        # Those that hold classes come first.
        self.possible_labels = sorted(self.kinds, key=lambda name: not holds_classes(frame[name]))
        unused_rows = sum(map(len, self.unused_rows.values()))
        self.left_out_count = len(self.table.left_out) + len(self.roles) - len(self.kinds) + unused_rows

    def _find_label(self, label: Label) -> str | None:
        if label == "guess":
            return likely_label([column for column in self.columns if self.roles[column.name] != "left_out"])
        return self.columns[label].name if isinstance(label, int) and label < len(self.columns) else None

    def place_of_column(self, name: str) -> int:
        return self.summary.columns.index(name)

    @property
    def table(self) -> Table:
        return self._file.read(**self._options)

    @property
    def data(self) -> Data:
        return self._file.remember(
            "data", self._choices, lambda: prepare(self.table.frame, self.kinds, self.label)
        )

    @property
    def row_numbers(self) -> Indices:
        """The number in the file of each row of `data`."""
        return self._file.remember(
            "row_numbers", self._choices, lambda: np.array(self.table.rows)[self.data.positions]
        )

    @property
    def unused_rows(self) -> dict[str, Indices]:
        """By reason, the numbers of the rows that are not measured, or not ranked."""
        try:
            data = self.data
        except InputError:
            return {}  # the views that measure say why they cannot
        unused = {"no_features": np.delete(self.table.rows, data.positions)}
        return unused if data.y is None else unused | {"no_label": self.row_numbers[np.isnan(data.y)]}

    def row_names(self, places: Any = slice(None)) -> list[str]:
        """Name rows by number, with their entry in an id column if there is one. Names beat id numbers."""
        ids = [self.table.frame[column.name] for column in self.columns if column.unfit == "id"]
        if not ids:
            return list(map(str, self.row_numbers[places]))
        names = min(ids, key=pd.api.types.is_numeric_dtype).iloc[self.data.positions[places]]
        return [
            str(row) if pd.isna(name) else f"{row} · {str(name).removesuffix('.0')[:_NAME_LENGTH]}"
            for row, name in zip(self.row_numbers[places], names, strict=True)
        ]

    def place_of_row(self, row: int) -> int:
        """Find the place in `data` of the row with this number, or of the next in use."""
        return min(int(np.searchsorted(self.row_numbers, row)), len(self.row_numbers) - 1)

    def setting(self, name: str, side: str) -> Setting:
        """Return the named setting if the table has it, else the plainest first and a fairer one second."""
        offered = settings(self.data)
        fairer = [GOWER, Setting("manhattan", "zscore"), Setting("jaccard", "raw")]
        plainest = [Setting("hamming", "raw"), Setting("euclidean", "raw")]
        named = [setting for setting in offered if "-".join(setting) == name]
        wanted = [*named, *(plainest if side == "first" else fairer), *offered]
        return next(setting for setting in wanted if setting in offered)

    def space(self, setting: Setting) -> Space:
        return Space(self.data, setting)

    def job(self, key: Hashable, work: Callable[[], Any]) -> Job:
        return self._file.job((self._choices, key), work)

    def work_on(self, key: Hashable, work: Callable[[], Any], context: Context) -> Any:
        """Do something that reads the table: at once, or if the table is large, as a job."""
        return context.run(self.job(key, work)) if self._file.is_large else work()

    @property
    def ranking_job(self) -> Job:
        """Its result is a `Comparison`."""
        return self.job("ranking", lambda: compare(self.data, report_progress))


@cache
def _bundled(name: str) -> TableFile:
    content, length = pack_table((DATA / f"{name}.csv").read_bytes())
    return TableFile(Upload(name, content, length=length), {"strays": "gap"})


def study_of(scene: YourData, context: Context) -> Study:
    """Apply the scene's choices to its table, which must not be lacking."""
    file: TableFile = context.upload if scene.source == "own" else _bundled(scene.source)
    job = file.job((scene.label, scene.roles), lambda: Study(file, scene.label, scene.roles))
    study: Study = context.run(job) if file.is_large else run_now(job)
    return study


def _options_for(table: Table, corrected: dict[str, Role]) -> dict[str, Any]:
    """Say how to read the file again, if a correction needs the cells as they were written."""
    with_strays = {cells.column for cells in table.stray_cells}
    kinds = {}
    for name, role in corrected.items():
        if role == "number" and not pd.api.types.is_numeric_dtype(table.frame[name]):
            kinds[name] = "number"
        elif role != "number" and name in with_strays:
            kinds[name] = "text"
    return {"kinds": kinds} if kinds else {}
