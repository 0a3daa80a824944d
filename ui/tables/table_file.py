"""A visitor's table, kept compressed. Unpacked, it can take ten times the room."""

import gc
import io
from collections.abc import Callable, Hashable
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, TypeVar
from zipfile import BadZipFile, ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa

from core.cache import clear_caches
from core.tables import GapWord, LeftOut, Stray, Table, load_table
from core.tables.grid import give_back_memory
from ui.stage.files import Options, Upload
from ui.stage.jobs import RESULTS, WORKSPACE, Job

T = TypeVar("T")

ENTRIES_LISTED = 2_000  # of what was left out

_HUGE_BYTES = 8_000_000
_SHORT = 10_000
_START_BYTES = 200_000


class Summary(NamedTuple):
    """What a reading found, in a form that is small however large the table is."""

    shape: tuple[int, int]
    format: dict[str, Any]  # by the name of the option that overrules it
    columns: tuple[str, ...]
    sheets: tuple[str, ...]
    gap_words: tuple[GapWord, ...]
    stray_count: int
    strays: tuple[Stray, ...]  # the first of them, as with `left_out`
    left_out: tuple[LeftOut, ...]


def summarise(table: Table) -> Summary:
    found = {"sheet": table.sheet, "encoding": table.encoding, "delimiter": table.delimiter}
    return Summary(
        table.frame.shape,
        found | {"decimal": "," if table.decimal == "," else None},
        tuple(table.frame),
        table.sheets,
        table.gap_words,
        sum(len(cells.rows) for cells in table.stray_cells),
        tuple(islice(table.each_stray(), ENTRIES_LISTED + 1)),
        table.left_out[: ENTRIES_LISTED + 1],
    )


def pack_table(content: bytes) -> tuple[bytes, int]:
    """Compress a file. A workbook is compressed already, and its length is that of its sheets."""
    length = len(content)
    if content.startswith(b"PK") and length < _HUGE_BYTES:
        with suppress(BadZipFile), ZipFile(io.BytesIO(content)) as book:
            length = sum(part.file_size for part in book.infolist())
    return pa.compress(content, "zstd", asbytes=True), length


class TableFile:
    """An upload with the options to read it by. Whatever is as large as the table goes through `remember`."""

    def __init__(self, upload: Upload, options: Options) -> None:
        self.digest, self.is_large, self.options = upload.digest, upload.is_large, options
        self._is_huge = upload.length > _HUGE_BYTES
        self.is_pasted = not upload.name
        # A bundled table has a name and no digest. A visitor's name for a file decides nothing.
        self._key = (self.is_pasted if upload.digest else upload.name), repr(sorted(options.items()))
        # A closure, so that a cache that holds this does not count the upload's bytes as its own.
        self._open = lambda: pa.input_stream(pa.py_buffer(upload.content), "zstd")
        self.summary: Summary | None = None  # of its first reading

    def start(self) -> bytes:
        """Return the first bytes: all of a small file."""
        start: bytes = self._open().read(_START_BYTES)
        return start

    def read(self, **more: Any) -> Table:
        table = self.remember("table", repr(more), lambda: self._load({**self.options, **more}))
        self.summary = self.summary or summarise(table)
        return table

    def job(self, key: Hashable, work: Callable[[], Any]) -> Job:
        """Describe work on this table. A large one may be read only within such a job."""
        return Job((self._key, key), work, self.digest, "large" if self.is_large else "tables")

    def remember(self, name: str, key: Hashable, make: Callable[[], T]) -> T:
        if self.is_large:
            value: T = WORKSPACE.get(self.digest, name, (self._key, key), make)
            return value
        return RESULTS.get((self.digest, (self._key, name, key)), make)

    def _load(self, options: Options) -> Table:
        if self._is_huge:
            clear_caches()  # reading it can take 300 MB, and a small server has none to spare
            gc.collect()
        if self.is_large:
            give_back_memory()
        file = self._open()
        table = load_table(io.TextIOWrapper(file, "utf-8", "replace") if self.is_pasted else file, **options)
        if self.is_large:
            _narrow(table.frame)
            give_back_memory()
        return table


def _narrow(frame: pd.DataFrame) -> None:
    """Store short whole numbers, such as pixels, in fewer than 8 bytes. Only they fit so many into a file."""
    for name in [name for name in frame if pd.api.types.is_numeric_dtype(frame[name])]:
        values = frame[name].to_numpy()
        if ((np.abs(values) < _SHORT) & (values == values.round()) | np.isnan(values)).all():
            frame[name] = values.astype(np.float32 if values.dtype.kind == "f" else np.int16)
