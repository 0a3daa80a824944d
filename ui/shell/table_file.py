"""A visitor's file, kept packed. Unpacked, a table can take ten times the room, so large ones take turns."""

import gc
import io
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, ClassVar, TypeVar

import numpy as np
import pandas as pd
import pyarrow as pa

from core import InputError
from core.tables import Table, load_table
from core.tables.grid import give_back_memory

T = TypeVar("T")

_LARGE_BYTES = 100_000
_LARGE_CELLS = 100_000  # a workbook can hold them in few bytes
_SHORT = 10_000
_START_BYTES = 200_000
_GROWTH = 10  # from a file to all that is made of it

# Arrow's own allocator keeps what a finished thread freed, and Streamlit starts one for every run.
# With the system's, `give_back_memory` also returns what NumPy and Python have freed.
pa.set_memory_pool(pa.system_memory_pool())


class TableFile:
    _turn = threading.RLock()
    _last_unpacked: ClassVar[weakref.WeakSet["TableFile"]] = weakref.WeakSet()

    def __init__(self, name: str, content: bytes | str, options: dict[str, Any]) -> None:
        self.name = name  # empty for pasted cells
        self.options = options  # the page's own
        self.answers: dict[str, Any] = {}  # the visitor's, which overrule them
        self.is_due = True  # to be read, or read again
        self.reading = threading.Lock()
        self.replaces: TableFile | None = None  # until then
        self.error: InputError | None = None
        self.found: dict[str, Any] = {}  # the size and format of its first reading
        self.sheets: tuple[str, ...] = ()
        self.notes: Any = None  # the page's, which therefore never carry over to another file
        self.is_text = isinstance(content, str)
        data = content.encode() if isinstance(content, str) else content
        self._length = len(data)
        self._packed: bytes = pa.compress(data, "zstd", asbytes=True)
        self._is_large = self._length > _LARGE_BYTES
        self._made: dict[str, tuple[object, Any]] = {}

    @property
    def size(self) -> int:
        """About how many bytes it holds while another has the turn."""
        return len(self._packed) + _GROWTH * min(self._length, _LARGE_BYTES)

    def start(self) -> bytes:
        """All of a small file."""
        start: bytes = self._opened().read(_START_BYTES)
        return start

    def read(self, **more: Any) -> Table:
        options = self.options | self.answers | more
        table = self.made("table", options, lambda: self._load(options))
        if not self.found:
            self.sheets, comma = table.sheets, "," if table.decimal == "," else None
            form = {"sheet": table.sheet, "encoding": table.encoding, "delimiter": table.delimiter}
            self.found = {"shape": table.frame.shape, **form, "decimal": comma}
        return table

    def _opened(self) -> Any:
        return pa.input_stream(pa.py_buffer(self._packed), "zstd")

    def _load(self, options: dict[str, Any]) -> Table:
        self._made.clear()
        file = self._opened()
        table = load_table(io.TextIOWrapper(file, "utf-8") if self.is_text else file, **options)
        self._is_large |= table.frame.size > _LARGE_CELLS
        if self._is_large:
            _narrow(table.frame)
            give_back_memory()
        return table

    def made(self, name: str, basis: object, make: Callable[[], T]) -> T:
        """Something as large as the table. A new reading, a new `basis` or another's turn drops it."""
        with self.turn():
            kept: tuple[object, T] | None = self._made.get(name)
            if kept is None or kept[0] != basis:
                del kept  # before its successor takes as much room
                self._made.pop(name, None)
                kept = self._made[name] = basis, make()
            return kept[1]

    @contextmanager
    def turn(self, waiting: Callable[[], AbstractContextManager[object]] = nullcontext) -> Iterator[None]:
        if not self._is_large:
            yield
            return
        has_turn = self._turn.acquire(blocking=False)
        try:
            if not has_turn:
                with waiting():
                    has_turn = self._turn.acquire()
            if self not in self._last_unpacked:
                while self._last_unpacked:
                    self._last_unpacked.pop()._made.clear()
                self._last_unpacked.add(self)
                tidy_up()
            yield
        finally:
            if has_turn:
                self._turn.release()


def tidy_up() -> None:
    gc.collect()  # a run that Streamlit cut short leaves its frames, and their tables, in a cycle
    give_back_memory()


def _narrow(frame: pd.DataFrame) -> None:
    """Only short whole numbers, such as pixels, fit so many cells into a file. They need not take 8 bytes."""
    for name in [name for name in frame if pd.api.types.is_numeric_dtype(frame[name])]:
        values = frame[name].to_numpy()
        if ((np.abs(values) < _SHORT) & (values == values.round()) | np.isnan(values)).all():
            frame[name] = values.astype(np.float32 if values.dtype.kind == "f" else np.int16)
