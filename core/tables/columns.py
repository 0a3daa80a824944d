"""Decides which columns are numbers, how their decimals are written, and which cells are gaps."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from ..errors import quoted
from ..inputs import Floats
from .cells import GAP_MARKS, GAPS, Reading, Stored, may_be_gap, read_number, unguarded
from .records import Ambiguous, GapWord, Stray

Kind = Literal["number", "text"]
GapWords = Literal["auto", "gap", "text"]

_NO_NUMBER = Reading(math.nan, math.nan)
_WHOLE = re.compile(r"[+-]?[0-9]{1,30}").fullmatch


@dataclass(frozen=True)
class _Numbers:
    """A column of numbers, before its decimal mark is settled."""

    point: Floats
    comma: Floats
    gap_spellings: frozenset[str]

    @property
    def mark(self) -> str | None:
        """The decimal mark that more of its cells can be read with."""
        lead = int(np.isnan(self.comma).sum()) - int(np.isnan(self.point).sum())
        return "." if lead > 0 else "," if lead < 0 else None

    @property
    def only_mark(self) -> str | None:
        """That mark, if no cell speaks for the other. The user's choice is then about other columns."""
        own, other = (self.point, self.comma) if self.mark == "." else (self.comma, self.point)
        return None if (np.isnan(own) & ~np.isnan(other)).any() else self.mark


@dataclass(frozen=True)
class Converted:
    frame: pd.DataFrame
    strays: tuple[Stray, ...]
    gap_words: tuple[GapWord, ...]
    decimal: str | None


def convert(
    columns: Mapping[str, Sequence[str]],
    rows: Sequence[int],
    kinds: Mapping[str, Kind],
    gap_words: GapWords,
    decimal: str | None,
    usual_decimal: str | None,
) -> Converted:
    numeric = {
        name: numbers
        for name, cells in columns.items()
        if kinds.get(name) != "text"
        and (numbers := _plain_decimals(cells, decimal) or _as_numbers(cells, forced=name in kinds))
    }
    marks = {numbers.mark for numbers in numeric.values()} - {None}
    file_mark = decimal or (next(iter(marks)) if len(marks) == 1 else None)
    spellings = frozenset().union(*(numbers.gap_spellings for numbers in numeric.values()))
    series = {}
    strays: list[Stray] = []
    words: list[GapWord] = []
    for name, cells in columns.items():
        if numbers := numeric.get(name):
            mark = (
                numbers.only_mark or decimal or numbers.mark or _borrowed(numbers, file_mark) or usual_decimal
            )
            values = _settled(numbers, mark, name, cells, rows)
            unread = np.flatnonzero(np.isnan(values)).tolist()
            strays += [Stray(rows[at], name, cells[at]) for at in unread if not may_be_gap(cells[at])]
            series[name] = _narrowed(values, cells)
        else:
            found = _gap_words(name, cells, gap_words, spellings)
            gaps = GAPS | {word.word for word in found if word.as_gap}
            series[name] = pd.Series([math.nan if cell in gaps else unguarded(cell) for cell in cells])
            words += found
    return Converted(pd.DataFrame(series), tuple(strays), tuple(words), file_mark)


def _borrowed(numbers: _Numbers, file_mark: str | None) -> str | None:
    """Another column's mark. It may not turn 1.250, 2.375, 4.125 into thousands: files do mix their marks."""
    as_marked, otherwise = (
        (numbers.comma, numbers.point) if file_mark == "," else (numbers.point, numbers.comma)
    )
    known = ~np.isnan(as_marked)
    return None if (np.abs(as_marked[known]) > np.abs(otherwise[known])).all() else file_mark


def _plain_decimals(cells: Sequence[str], decimal: str | None) -> _Numbers | None:
    """Most large columns are nothing but 12.5 or 12,5 and empty cells. Checked whole, they read faster."""
    text = "\n".join(cells) + "\n"
    if text.count("\n") != len(cells) or Stored in set(map(type, cells)):
        return None
    for mark in decimal or ".,":
        not_thousands = rf"[{mark}]([0-9]{{1,2}}|[0-9]{{4,}})\n"
        plain = rf"(?:(?:-?[0-9]{{1,15}}(?:[{mark}][0-9]++)?)?\n)*+"
        if re.search(not_thousands, text) and re.fullmatch(plain, text):
            values = np.array([float(cell or "nan") for cell in text.replace(",", ".").splitlines()])
            impossible = np.full(len(cells), np.nan)
            point, comma = (values, impossible) if mark == "." else (impossible, values)
            return _Numbers(point, comma, frozenset())
    return None


def _as_numbers(cells: Sequence[str], forced: bool) -> _Numbers | None:
    """The column's numbers, or None if it is a column of text."""
    counts = Counter(cells)
    readings = {cell: reading for cell in counts if (reading := read_number(cell))}
    others = counts.keys() - readings.keys()
    words = [cell for cell in others if not may_be_gap(cell)]
    if not forced:
        stray = sum(counts[word] for word in words)
        numbers = len(cells) - sum(counts[cell] for cell in others)
        few_words = numbers > stray and (len(words) <= 3 or numbers >= 9 * stray)
        if not (few_words or counts.keys() <= GAPS) or _are_codes(list(readings), bool(others)):
            return None
    if any(reading.unit for reading in readings.values()):
        readings = _in_one_unit(readings, counts)
    point = np.array([readings.get(cell, _NO_NUMBER)[0] for cell in cells])
    comma = np.array([readings.get(cell, _NO_NUMBER)[1] for cell in cells])
    return _Numbers(point, comma, frozenset(others.difference(words)))


def _are_codes(numbers: list[str], has_gaps: bool) -> bool:
    """Digits that a number would spoil: 007 beside 120, or more of them than an integer holds."""
    if not numbers or not all(map(_WHOLE, numbers)):
        return False
    lengths = set(map(len, numbers))
    padded = len(lengths) == 1 and min(lengths) > 2 and any(cell[0] == "0" for cell in numbers)
    # A column with a gap is floats, which hold fewer digits.
    return padded or max(abs(int(cell)) for cell in numbers) >= 2 ** (53 if has_gaps else 63)


def _in_one_unit(readings: dict[str, Reading], counts: Counter[str]) -> dict[str, Reading]:
    """Drops the cells in another unit than most: 2 m among centimetres is not 2."""
    units: Counter[str] = Counter()
    for cell, reading in readings.items():
        units[reading.unit] += counts[cell]
    unit = units.most_common(1)[0][0]
    allowed = {unit} if unit == "%" else {unit, ""}
    return {
        cell: reading for cell, reading in readings.items() if reading.unit in allowed or not reading.point
    }


def _settled(
    numbers: _Numbers, mark: str | None, name: str, cells: Sequence[str], rows: Sequence[int]
) -> Floats:
    if mark is None:
        differing = np.flatnonzero(~np.isnan(numbers.point) & (numbers.point != numbers.comma))
        if differing.size:
            at = differing[0]
            raise Ambiguous(
                "tables.decimal", "decimal", ".,", row=rows[at], column=quoted(name), value=quoted(cells[at])
            )
    return numbers.comma if mark == "," else numbers.point


def _narrowed(values: Floats, cells: Sequence[str]) -> pd.Series:
    """Whole numbers with no gaps become integers, however they were spelled."""
    if (values == np.round(values)).all():
        if np.abs(values).max() < 2**53:
            return pd.Series(values.astype(np.int64))
        if all(_WHOLE(cell) and abs(int(cell)) < 2**63 for cell in cells):
            return pd.Series([int(cell) for cell in cells])
    return pd.Series(values)


def _gap_words(
    name: str, cells: Sequence[str], choice: GapWords, among_numbers: frozenset[str]
) -> list[GapWord]:
    counts = Counter(cells)
    doubtful = [cell for cell in counts if cell not in GAPS and may_be_gap(cell)]

    def is_gap(word: str) -> bool:
        # The file writes its missing numbers this way, it is rare here, and it has no kin such as EU or +.
        if word not in among_numbers or word.casefold() not in GAP_MARKS or 4 * counts[word] > len(cells):
            return False
        kin = r"[A-Z]{2}|APAC|EMEA|LATAM" if word == "NA" else r"\++"
        return not any(re.fullmatch(kin, cell) for cell in counts if cell != word)

    return [
        GapWord(name, word, counts[word], is_gap(word) if choice == "auto" else choice == "gap")
        for word in doubtful
    ]
