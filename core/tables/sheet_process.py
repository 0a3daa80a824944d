"""Reads a workbook for workbook.py, in a process of its own.

Calamine sets aside room for every cell up to the furthest, and aborts if there is none. So one stray cell
would end the whole server.
"""

import io
import pickle
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_SAMPLE_ROWS = 30
_ROWS_AT_ONCE = 500
_MOST_BYTES = 500_000_000


def _width(page: CalamineSheet) -> int:
    """The most cells filled in any of the sheet's first rows."""
    counts = (len(row) - row.count("") for row in (page.iter_rows() if page.start else ()))
    return max(islice(filter(None, counts), _SAMPLE_ROWS), default=0)


def _records(page: CalamineSheet) -> Iterator[list[Any]]:
    """A cell that is merged downwards stands in each of its rows. Merged sideways, it is a title."""
    if not page.start:
        return
    margin = [""] * page.start[1]
    merged: dict[int, list[tuple[int, int]]] = {}
    for (top, left), (bottom, _) in page.merged_cell_ranges or ():
        merged.setdefault(top, []).append((left, bottom))
    going_on: list[tuple[int, int, Any]] = []
    for place, values in enumerate(page.iter_rows()):
        row = margin + values
        going_on = [span for span in going_on if span[1] >= place]
        going_on += [(left, bottom, row[left]) for left, bottom in merged.get(place, ()) if left < len(row)]
        for left, _, value in going_on:
            row[left] = value
        yield row


def _send(answers: Iterable[object]) -> None:
    for answer in answers:
        pickle.dump(answer, sys.stdout.buffer)
    pickle.dump(None, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _serve() -> None:
    """Given a workbook it describes the sheets; then, given a sheet's name, it sends the rows."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(pickle.load(sys.stdin.buffer)))
    widths, page = {}, None
    for about in book.sheets_metadata:
        if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            page = None  # one sheet in memory at a time
            if width := _width(page := book.get_sheet_by_name(about.name, load_merged_cells=True)):
                widths[about.name] = width
    _send([(widths, book.sheet_names)])
    name = pickle.load(sys.stdin.buffer)
    if not page or page.name != name:
        page = book.get_sheet_by_name(name, load_merged_cells=True)
    rows = _records(page)
    _send(iter(lambda: list(islice(rows, _ROWS_AT_ONCE)), []))


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        _serve()
    except CalamineError as error:
        sys.exit(2 if "limit exceeded" in str(error) else 1)
