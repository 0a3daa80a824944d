"""Finds the table among the rows: its header, and the titles, notes and totals around it."""

import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from typing import Any, Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..cells import UNIT, cell_of, may_be_gap, read_number, unguarded
from ..errors import InputError, quoted
from .grid import Grid, Texts, flags, is_filled
from .limits import MAX_ROWS, check_shape
from .records import Ambiguous, LeftOut, Row

Header = int | Literal["auto"] | None

_SAMPLE_ROWS = 60
_MEANS_CHECKED = 5
_ODD_START = r"^(# |```|[-=_:+ ]{3,}$)"
_UNITS = re.compile(rf"[(\[（].*[)\]）]|{UNIT}|units?|单位").fullmatch
_RULE = re.compile(r"(?=.*[-=_])[-=_:+ ]{3,}|```\w*").fullmatch
_TOTAL = re.compile(r"(?i)((grand )?totals?|sum|average|mean|合计|总计|总和|平均[值分]?)[:：]?").fullmatch
_MEAN = re.compile(r"(?i)average|mean|平均").match
_NOTE = re.compile(r"(?i)\*|(notes?|sources?|注|备注|说明|(数据|资料)?来源) ?[:：]").match


@dataclass(frozen=True)
class Layout:
    columns: dict[str, Texts]
    rows: tuple[int, ...]
    header: int | None
    left_out: tuple[LeftOut, ...]


def lay_out(grid: Grid, header: Header, delimited: bool) -> Layout:
    """Judged on the first and last rows, and on the few between them that begin oddly."""
    usual = int(np.bincount(grid.widths).argmax())
    odd = grid[flags(pc.match_substring_regex(grid.firsts, _ODD_START))]
    reasons = {
        row.number: why for row in odd.rows() if row.number != header and (why := _decoration(row, usual))
    }
    body, head = grid.without(reasons), None
    if len(body) and header is not None:
        start = _find_header(body[:_SAMPLE_ROWS].rows()) if header == "auto" else _position(body, header)
        reasons |= dict.fromkeys(body.numbers[:start].tolist(), "title")
        (head,), body = body[start : start + 1].rows(), body[start + 1 :]
        reasons |= _not_data(head, body)
        body = body.without(reasons)
    if not len(body):
        raise InputError("tables.no_rows")
    if head is None and delimited:
        _refuse_shifted(body, usual)
    names = [] if head is None else _aligned(head, body) if delimited else head.cells
    columns, empty = _columns(names, body)
    check_shape(len(body), len(columns))
    left_out = (*_rows_left_out(grid, reasons), *empty)
    return Layout(columns, tuple(body.numbers.tolist()), head.number if head else None, left_out)


def _filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def _shown(row: Row) -> str:
    return ", ".join(_filled(row))[:80]


def _cell(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def _decoration(row: Row, usual_width: int) -> str | None:
    first = next(filter(None, row.cells))
    # "#", "#1" and "#ff0000" are cells like any other.
    if first.startswith("# ") and (len(row.cells) != usual_width or not any(row.cells[1:])):
        return "comment"
    return "rule" if _RULE(first) and all(map(_RULE, _filled(row))) else None


def _position(grid: Grid, number: Any) -> int:
    if number not in (numbers := grid.numbers.tolist()):
        raise InputError("tables.no_such_row", row=quoted(number))
    return int(numbers.index(number))


def _number_places(rows: list[Row]) -> list[int]:
    """The columns in which most cells are numbers."""
    places = []
    for place, cells in enumerate(zip_longest(*(row.cells for row in rows), fillvalue="")):
        numbers = [read_number(cell) is not None for cell in cells if not may_be_gap(cell)]
        if 2 * sum(numbers) > len(numbers):
            places.append(place)
    return places


def _words(row: Row, places: list[int]) -> list[str]:
    cells = (_cell(row, place) for place in places)
    return [cell for cell in cells if not may_be_gap(cell) and read_number(cell) is None]


def _is_units(row: Row, places: list[int]) -> bool:
    cells = [cell for place in places if not may_be_gap(cell := _cell(row, place))]
    if not cells:  # a dash under each column of numbers says "no unit"
        return bool(places) and set(_filled(row)) == {"-"}
    if any(map(read_number, cells)):
        return False
    return 2 * sum(bool(_UNITS(cell)) for cell in cells) > len(cells)


def _find_header(rows: list[Row]) -> int:
    counts = [len(_filled(row)) for row in rows]
    full = sorted(counts)[len(counts) * 3 // 4]
    # A header may lack its corner cell, as over a column of row names.
    start = next(
        position
        for position, (row, count) in enumerate(zip(rows, counts, strict=True))
        if 2 * count > full or (count == full - 1 and not row.cells[0])
    )
    places = _number_places(rows[start + 1 :])
    for position in range(start + 1, len(rows) - 1):
        row, head = rows[position], rows[start]
        if any(read_number(_cell(row, place)) for place in places) and _words(head, places):
            break
        if row.cells == head.cells:
            break
        named = bool(places) and len(_words(row, places)) == len(places)
        apart = row.number > rows[position - 1].number + 1
        fuller = counts[position] > counts[start] and bool(head.cells[0])
        unit_row = _is_units(row, places) and counts[position] <= counts[start]
        if named and not unit_row:
            if apart or counts[position] > counts[start] or not _words(head, places):
                start = position
            elif len(places) > 1:
                choices = (head.number, row.number)
                raise Ambiguous("tables.two_headers", "header", choices, first=head.number, second=row.number)
        elif not places and fuller and counts[position] >= full and position == start + 1 and apart:
            start = position
    if _looks_like_data(rows[start], rows[start + 1 :], places):
        row = rows[start]
        choices_ = (None, row.number)
        raise Ambiguous("tables.header", "header", choices_, row=row.number, text=quoted(_shown(row)))
    return start


def _looks_like_data(head: Row, below: list[Row], places: list[int]) -> bool:
    """Numbers can be names too: years or item numbers in rising order, or 0, 1, 2."""
    if not places:  # all text: a name seldom turns up as a value below it
        again = [
            any(_cell(row, place) == cell for row in below) for place, cell in enumerate(head.cells) if cell
        ]
        return 2 * sum(again) > len(again) and any(row.cells != head.cells for row in below)
    numbers = [cell for place in places if read_number(cell := _cell(head, place))]
    if not numbers or _words(head, places) or not head.cells[0]:
        return False
    if not all(re.fullmatch(r"[0-9]{1,18}", cell) for cell in numbers):
        return True
    steps = {int(after) - int(before) for before, after in pairwise(numbers)}
    others = [place for place, cell in enumerate(head.cells) if cell and place not in places]
    if not others:
        return not (steps == {1} and (numbers[0] == "0" or len(numbers[0]) == 4))
    recurs = any(_cell(row, place) == head.cells[place] for row in below for place in others)
    return recurs or not steps or min(steps) <= 0


def _not_data(head: Row, body: Grid) -> dict[int, str]:
    top, foot = body[:_SAMPLE_ROWS].rows(), body[-_SAMPLE_ROWS:].rows()
    places = _number_places(top)
    alike = body[flags(pc.equal(body.pick(body.firsts), _filled(head)[0]))].rows() if places else []
    reasons = {row.number: "repeated_header" for row in alike if row.cells == head.cells}
    if top and _is_units(top[0], places):
        reasons[top[0].number] = "units"
    for position in range(len(foot) - 1, 0, -1):
        row, above = foot[position], body[: position - len(foot)]
        first, *rest = _filled(row)
        apart = row.number > foot[position - 1].number + 1 and top[1].number == top[0].number + 1
        if rest and _TOTAL(first) and all(may_be_gap(cell) or read_number(cell) for cell in rest):
            if any(pc.any(pc.equal(above.pick(cells), first)).as_py() for cells in body.columns):
                break  # a category of that name
            if _MEAN(first) and not _holds_means(row, above, places[:_MEANS_CHECKED]):
                break
            reasons[row.number] = "total"
        elif (
            not rest
            and len(_filled(head)) > 1
            and row.cells[0]
            and (_NOTE(first) or ((apart or 0 in places) and " " in first and not read_number(first)))
        ):
            reasons[row.number] = "note"
        else:
            break
    return reasons


def _holds_means(row: Row, above: Grid, places: list[int]) -> bool:
    """To the decimals shown, in most columns. Otherwise "Average" is a grade."""
    agrees = []
    for place in places:
        if stated := read_number(cell := _cell(row, place)):
            cells = map(cell_of, above.pick(above.columns[place]).to_pylist())
            column = [reading[:2] for reading in map(read_number, cells) if reading]
            rounding = 0.51 * 10 ** -len("".join(re.findall(r"[.,](\d{1,9})", cell)[-1:]))
            agrees.append(bool(column) and any(abs(np.mean(column, axis=0) - stated[:2]) <= rounding))
    return 2 * sum(agrees) > len(agrees) or not agrees


def _aligned(head: Row, body: Grid) -> list[str]:
    """The header's cells. A row longer than the header has a delimiter inside a cell, and is refused."""
    width = len(head.cells)
    longer = body[body.filled_from(width)][:1].rows()
    # R writes no name over its row names, which are all different.
    if (
        longer
        and (body.widths == width + 1).all()
        and len(pc.unique(body.pick(body.columns[0]))) == len(body) > 1
    ):
        return ["", *head.cells]
    if longer:
        raise InputError("tables.long_row", row=longer[0].number, cells=len(longer[0].cells), names=width)
    return head.cells


def _refuse_shifted(body: Grid, usual: int) -> None:
    """With no header to compare, a doubled separator would silently move cells one column along."""
    for row in body[body.filled_from(usual)][:_SAMPLE_ROWS].rows():
        if len(_filled(row)) == usual:
            raise Ambiguous("tables.shifted", "delimiter", (" ",), row=row.number, usual=usual)


def _letter(place: int) -> str:
    """A spreadsheet's name for the column: A, B, ... Z, AA."""
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _columns(names: list[str], body: Grid) -> tuple[dict[str, Texts], list[LeftOut]]:
    columns: dict[str, Texts] = {}
    empty = []
    names = [unguarded(" ".join(name.split())) for name in names]
    given = set(names)
    for place in range(max(len(names), int(body.widths.max()))):
        heading = names[place] if place < len(names) else ""
        cells = (
            body.pick(body.columns[place])
            if place < len(body.columns)
            else pa.chunked_array([pa.repeat("", len(body))])
        )
        if not heading and not is_filled(cells).any():
            empty.append(LeftOut("column", _letter(place), "empty"))
            continue
        name = wanted = heading or _letter(place)
        copy = 1
        while name in columns or (name != heading and name in given):
            copy += 1
            name = f"{wanted} ({copy})"
        columns[name] = cells
    return columns, empty


def _rows_left_out(grid: Grid, reasons: dict[int, str]) -> list[LeftOut]:
    # A file can be millions of line breaks.
    blanks = np.setdiff1d(np.arange(1, min(grid.numbers[-1], 2 * MAX_ROWS)), grid.numbers, assume_unique=True)
    named = grid[np.isin(grid.numbers, list(reasons))].rows()
    left_out = [LeftOut("row", row.number, reasons[row.number], _shown(row)) for row in named]
    left_out += [LeftOut("row", number, "empty") for number in blanks.tolist()]
    return sorted(left_out, key=lambda entry: entry.place)
