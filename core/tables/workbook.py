"""Rows from one sheet of an xlsx workbook."""

import datetime
import io
import math
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from ..errors import InputError, quoted
from .cells import Stored, clean
from .limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE, filled_rows
from .records import Ambiguous, Row

_SAMPLE_ROWS = 30
_ROW_COST = 20  # an empty row counts as this many cells, so that a made-up row number cannot stall the reader


def read_sheet(data: bytes, sheet: str | None) -> tuple[list[Row], str, tuple[str, ...]]:
    """The sheet's rows, its name, and the names of all visible sheets that hold something."""
    import openpyxl  # slow to import, and most tables are text

    try:
        _check_unpacked_size(data)
        # openpyxl warns of styles and extensions that it drops; only values are read here.
        with (
            warnings.catch_warnings(action="ignore", category=UserWarning),
            closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            visible = (page for page in book.worksheets if page.sheet_state == "visible")
            widths = {page.title: width for page in visible if (width := _width(page))}
            sheet = _choose(sheet, widths, book.sheetnames)
            return filled_rows(_records(book[sheet])), sheet, tuple(widths)
    except InputError:
        raise
    except Exception as error:  # a damaged workbook raises whatever its zip or XML parser does
        raise InputError("tables.damaged_workbook") from error


def _check_unpacked_size(data: bytes) -> None:
    # zipfile never unpacks more than an entry declares, so the declared sizes can be trusted.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        size = sum(entry.file_size for entry in archive.infolist())
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            "tables.unpacks_too_large", size=math.ceil(size / MEGABYTE), limit=MAX_UNPACKED_BYTES // MEGABYTE
        )


def _width(page: Any) -> int:
    """The most cells filled in any of the sheet's first rows."""
    first_rows = islice(filter(any, _records(page)), _SAMPLE_ROWS)
    return max((sum(map(bool, cells)) for cells in first_rows), default=0)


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


def _records(page: Any) -> Iterator[list[str]]:
    page.reset_dimensions()  # many programs declare a wrong size
    visited = 0
    for values in page.iter_rows(values_only=True):
        visited += max(len(values), _ROW_COST)
        if visited > MAX_CELLS:
            raise InputError("tables.too_many_cells", limit=MAX_CELLS)
        yield ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float) and math.isfinite(value):
        return Stored(repr(value).removesuffix(".0"))
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return clean(str(value))
