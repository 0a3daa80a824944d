"""Rows from one sheet of an xlsx workbook."""

import datetime
import io
import math
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from ..errors import InputError, quoted
from .cells import Stored, clean
from .limits import MAX_CELLS, MAX_UNPACKED_BYTES, MEGABYTE, filled_rows
from .records import Ambiguous, Row

_ROW_COST = 20  # in cells: lets Excel's 1,048,576 rows be empty, and no more than that by much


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
            names = tuple(page.title for page in visible if any(map(any, _records(page))))
            sheet = _choose(sheet, names, book.sheetnames)
            return filled_rows(_records(book[sheet])), sheet, names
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


def _choose(sheet: str | None, filled: tuple[str, ...], every: list[str]) -> str:
    if sheet in every:
        return str(sheet)
    if not filled:
        raise InputError("tables.empty")
    names = ", ".join(map(quoted, filled))
    if sheet is not None:
        raise Ambiguous("tables.no_such_sheet", "sheet", filled, name=quoted(sheet), names=names)
    if len(filled) > 1:
        raise Ambiguous("tables.sheet", "sheet", filled, names=names)
    return filled[0]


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
