"""How large a table may be."""

from ..errors import InputError

MEGABYTE = 2**20
MAX_BYTES = 25 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_ROWS = 120_000
MAX_COLUMNS = 1_000
MAX_CELLS = 13_000_000  # the most that 25 MB of text can fill

MARGIN = 100  # for titles, the header, notes and empty columns, which are left out later


def check_shape(rows: int, columns: int, margin: int = 0) -> None:
    if rows > MAX_ROWS + margin:
        raise InputError("tables.too_many_rows", limit=MAX_ROWS)
    if columns > MAX_COLUMNS + margin:
        raise InputError("tables.too_many_columns", limit=MAX_COLUMNS)
    if rows * columns > MAX_CELLS:
        raise InputError("tables.too_many_cells", limit=MAX_CELLS)
