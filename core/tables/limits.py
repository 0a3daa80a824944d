"""How large a table may be."""

from collections.abc import Iterable

from ..errors import InputError
from .records import Row

MEGABYTE = 2**20
MAX_BYTES = 25 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_ROWS = 120_000
MAX_COLUMNS = 1_000
MAX_CELLS = 30_000_000

_MARGIN = 100  # for titles, the header, notes and empty columns, which are left out later


def check_shape(rows: int, columns: int, margin: int = 0) -> None:
    if rows > MAX_ROWS + margin:
        raise InputError("tables.too_many_rows", limit=MAX_ROWS)
    if columns > MAX_COLUMNS + margin:
        raise InputError("tables.too_many_columns", limit=MAX_COLUMNS)
    if rows * columns > MAX_CELLS:
        raise InputError("tables.too_many_cells", limit=MAX_CELLS)


def filled_rows(records: Iterable[list[str]]) -> list[Row]:
    """The rows that hold something, numbered. Stops at the first row past a limit."""
    rows: list[Row] = []
    widest = 0
    for number, cells in enumerate(records, start=1):
        if not any(cells):
            continue
        if len(cells) > MAX_COLUMNS and not any(cells[MAX_COLUMNS:]):
            del cells[max(place for place, cell in enumerate(cells) if cell) + 1 :]
        rows.append(Row(number, cells))
        widest = max(widest, len(cells))
        check_shape(len(rows), widest, _MARGIN)
    return rows
