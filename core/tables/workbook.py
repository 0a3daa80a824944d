"""The cells of one sheet of an xlsx or xls workbook."""

import datetime
import io
import math
import pickle
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from ..cells import STORED, tidy
from ..errors import InputError, quoted
from .grid import Grid, Texts, blocks_of, give_back_memory
from .limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE
from .records import Ambiguous

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_READER = (sys.executable, "-P", Path(__file__).with_name("sheet_process.py"))


def read_sheet(book: io.BytesIO, sheet: str | None) -> tuple[Grid, str, tuple[str, ...]]:
    """The sheet's cells, its name, and the names of all visible sheets that hold something."""
    if book.getvalue().startswith(ZIP):
        _check_unpacked_size(book)
    pipe = subprocess.PIPE
    with subprocess.Popen(_READER, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as reader:

        def ask(question: object) -> Iterator[Any]:
            assert reader.stdin and reader.stdout
            pickle.dump(question, reader.stdin)
            reader.stdin.flush()
            del question
            book.close()  # the reader is about to need the room
            give_back_memory()
            while answer := pickle.load(reader.stdout):
                yield answer

        try:
            ((widths, names),) = ask(book.getvalue())
            sheet = _choose(sheet, widths, names)
            return Grid.of(blocks_of(chain.from_iterable(ask(sheet)), _texts)), sheet, tuple(widths)
        except (EOFError, pickle.UnpicklingError):
            if reader.wait() == 1:  # any other end is for want of room
                raise InputError("tables.damaged_workbook") from None
            raise InputError("tables.too_many_cells", limit=MAX_CELLS) from None
        finally:
            reader.kill()


def _check_unpacked_size(book: io.BytesIO) -> None:
    try:
        with zipfile.ZipFile(book) as archive:
            archive.getinfo("xl/workbook.xml")  # calamine would read other zipped formats too
            size = sum(entry.file_size for entry in archive.infolist())
    except Exception as error:  # zipfile has many ways to say that an archive is damaged
        raise InputError("tables.damaged_workbook") from error
    if size > MAX_UNPACKED_BYTES:
        sizes = {"size": math.ceil(size / MEGABYTE), "limit": MAX_UNPACKED_BYTES // MEGABYTE}
        raise InputError("tables.unpacks_too_large", **sizes)


def _choose(sheet: str | None, widths: dict[str, int], every: list[str]) -> str:
    if sheet in every:
        return str(sheet)
    if not widths:
        raise InputError("tables.empty")
    names = ", ".join(map(quoted, widths))
    if sheet is not None:
        raise Ambiguous("tables.no_such_sheet", "sheet", list(widths), name=quoted(sheet), names=names)
    # Beside a table, a sheet of one column is its notes.
    tables = [name for name, width in widths.items() if width > 1] or list(widths)
    if len(tables) > 1:
        raise Ambiguous("tables.sheet", "sheet", list(widths), names=names)
    return tables[0]


def _texts(values: Sequence[Any]) -> Texts:
    # Arrow would spell a larger whole number with an exponent.
    if set(map(type, values)) == {float} and max(map(abs, values)) < 1e9:
        return pc.binary_join_element_wise(pa.array(values).cast(pa.string()), STORED, "")
    return pa.array(map(_text, values), pa.string())


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and math.isfinite(value):
        return repr(value).removesuffix(".0") + STORED
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return tidy(str(value)).replace(STORED, "").strip()
