"""Decides which columns are numbers, how their decimals are written, and which cells are gaps."""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..cells import (
    GAP_MARKS,
    GAP_NAMES,
    GAPS,
    STORED,
    Reading,
    Stored,
    cell_of,
    may_be_gap,
    read_number,
    unguarded,
)
from ..errors import quoted
from ..inputs import Floats
from .grid import Texts, flags, unmarked
from .records import Ambiguous, GapWord, StrayCells

Kind = Literal["number", "text"]
GapWords = Literal["auto", "gap", "text"]

_NO_NUMBER = Reading(math.nan, math.nan)
_SAMPLE_CELLS = 30
_LONGEST_GAP = 12  # bytes
_COMMON_GAPS = pa.array(GAPS | GAP_MARKS | GAP_NAMES | {"NA", "None"})
_THOUSANDS = r"^[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}$"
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
    strays: tuple[StrayCells, ...]
    gap_words: tuple[GapWord, ...]
    decimal: str | None


def convert(
    columns: Mapping[str, Texts],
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
        and (numbers := _plain(cells) or _as_numbers(cells, forced=name in kinds))
    }
    marks = {numbers.mark for numbers in numeric.values()} - {None}
    file_mark = decimal or (next(iter(marks)) if len(marks) == 1 else None)
    spellings = frozenset().union(*(numbers.gap_spellings for numbers in numeric.values()))
    series = {}
    strays: list[StrayCells] = []
    numbering = np.array(rows, np.int32)
    words: list[GapWord] = []
    for name, cells in columns.items():
        if numbers := numeric.pop(name, None):
            mark = (
                numbers.only_mark or decimal or numbers.mark or _borrowed(numbers, file_mark) or usual_decimal
            )
            values = _settled(numbers, mark, name, cells, rows)
            unread = np.flatnonzero(np.isnan(values))
            unread = unread[
                ~flags(pc.is_in(cells.take(unread), pa.array(numbers.gap_spellings, pa.string())))
            ]
            if unread.size:
                strays.append(StrayCells(name, numbering[unread], unmarked(cells.take(unread))))
            series[name] = _narrowed(values, cells)
        else:
            found = _gap_words(name, cells, gap_words, spellings)
            series[name] = as_text(cells, GAPS | {word.word for word in found if word.as_gap})
            words += found
    return Converted(pd.DataFrame(series, copy=False), tuple(strays), tuple(words), file_mark)


def as_text(cells: Texts, gaps: Collection[str] = ()) -> pd.Series:
    cells = unmarked(cells)
    if pc.any(pc.match_substring(cells, "'")).as_py():
        cells = pa.array(map(unguarded, cells.to_pylist()), pa.string())
    is_gap = pc.is_in(cells, pa.array(gaps, pa.string()))
    return pd.Series(pc.if_else(is_gap, None, cells), dtype="str")


def _borrowed(numbers: _Numbers, file_mark: str | None) -> str | None:
    """Another column's mark. It may not turn 1.250, 2.375, 4.125 into thousands: files do mix their marks."""
    as_marked, otherwise = (
        (numbers.comma, numbers.point) if file_mark == "," else (numbers.point, numbers.comma)
    )
    known = ~np.isnan(as_marked)
    return None if (np.abs(as_marked[known]) > np.abs(otherwise[known])).all() else file_mark


def _plain(cells: Texts) -> _Numbers | None:
    """Most large columns are nothing but 12.5 or 12,5 and gaps, which Arrow reads whole."""
    first = list(map(cell_of, cells[:_SAMPLE_CELLS].to_pylist()))
    sample = [cell for cell in first if not may_be_gap(cell)]
    if not sample or not all(map(read_number, sample)) or _are_codes(sample, has_gaps=True):
        return None
    if len(sample) == len(first) and (numbers := _cast(cells, sample, frozenset())):
        return numbers
    is_gap = pc.is_in(cells, _COMMON_GAPS)
    return _cast(
        pc.if_else(is_gap, None, cells), sample, frozenset(pc.unique(cells.filter(is_gap)).to_pylist())
    )


def _cast(cells: Texts, sample: list[str], gap_spellings: frozenset[str]) -> _Numbers | None:
    """None if any cell is not written as plainly as the sample."""
    is_stored, mark = isinstance(sample[0], Stored), "," if any("," in cell for cell in sample) else "."
    if is_stored and not pc.all(pc.ends_with(cells, STORED)).as_py():
        return None
    if mark == "," and pc.any(pc.match_substring(cells, ".")).as_py():
        return None
    try:
        texts = (
            unmarked(cells) if is_stored else pc.replace_substring(cells, ",", ".") if mark == "," else cells
        )
        values = np.concatenate(texts.cast(pa.float64()).chunks)
    except pa.ArrowInvalid:
        return None
    if np.count_nonzero(np.abs(values) < 2**53) < len(cells) - cells.null_count:
        return None  # inf, nan, or more digits than a float holds
    if is_stored:
        return _Numbers(values, values, gap_spellings)
    if any(math.isnan(sum(reading[:2])) for reading in filter(None, map(read_number, sample))):
        other = np.broadcast_to(np.nan, len(values))  # the sample shows that the mark is not for thousands
    elif (has_mark := flags(pc.match_substring(cells, mark).fill_null(False))).any():
        may_be_thousands = flags(pc.match_substring_regex(cells, _THOUSANDS).fill_null(False))
        other = np.where(may_be_thousands, np.rint(1000 * values), np.where(has_mark, np.nan, values))
    else:
        other = values
    point, comma = (values, other) if mark == "." else (other, values)
    return _Numbers(point, comma, gap_spellings)


def _counted(cells: Texts) -> tuple[dict[str, int], NDArray[np.intp]]:
    """How often each different cell comes up, and which of them each cell is."""
    encoded = pc.dictionary_encode(cells.combine_chunks())
    places = np.asarray(encoded.indices)
    return dict(zip(encoded.dictionary.to_pylist(), np.bincount(places).tolist(), strict=True)), places


def _as_numbers(cells: Texts, forced: bool) -> _Numbers | None:
    """The column's numbers, or None if it is a column of text. Each different cell is read once."""
    counts, places = _counted(cells)
    readings = {cell: reading for cell in counts if (reading := read_number(cell_of(cell)))}
    others = counts.keys() - readings.keys()
    words = [cell for cell in others if not may_be_gap(cell)]
    if not forced:
        stray = sum(counts[word] for word in words)
        numbers = len(cells) - sum(counts[cell] for cell in others)
        few_words = numbers > stray and (len(words) <= 3 or numbers >= 9 * stray)
        if not (few_words or counts.keys() <= GAPS) or _are_codes(list(map(cell_of, readings)), bool(others)):
            return None
    if any(reading.unit for reading in readings.values()):
        readings = _in_one_unit(readings, counts)
    by_point, by_comma = (
        np.array([readings.get(cell, _NO_NUMBER)[side] for cell in counts]) for side in (0, 1)
    )
    point = by_point[places]
    comma = point if np.array_equal(by_point, by_comma, equal_nan=True) else by_comma[places]
    return _Numbers(point, comma, frozenset(others.difference(words)))


def _are_codes(numbers: list[str], has_gaps: bool) -> bool:
    """Digits that a number would spoil: 007 beside 120, or more of them than an integer holds."""
    if not numbers or not all(map(_WHOLE, numbers)):
        return False
    lengths = set(map(len, numbers))
    padded = len(lengths) == 1 and min(lengths) > 2 and any(cell[0] == "0" for cell in numbers)
    # A column with a gap is floats, which hold fewer digits.
    return padded or max(abs(int(cell)) for cell in numbers) >= 2 ** (53 if has_gaps else 63)


def _in_one_unit(readings: dict[str, Reading], counts: dict[str, int]) -> dict[str, Reading]:
    """Drops the cells in another unit than most: 2 m among centimetres is not 2."""
    units: Counter[str] = Counter()
    for cell, reading in readings.items():
        units[reading.unit] += counts[cell]
    unit = units.most_common(1)[0][0]
    allowed = {unit} if unit == "%" else {unit, ""}
    return {
        cell: reading for cell, reading in readings.items() if reading.unit in allowed or not reading.point
    }


def _settled(numbers: _Numbers, mark: str | None, name: str, cells: Texts, rows: Sequence[int]) -> Floats:
    if mark is None:
        differing = np.flatnonzero(~np.isnan(numbers.point) & (numbers.point != numbers.comma))
        if differing.size:
            at = differing[0]
            raise Ambiguous(
                "tables.decimal",
                "decimal",
                ".,",
                row=rows[at],
                column=quoted(name),
                value=quoted(cells[at].as_py()),
            )
    return numbers.comma if mark == "," else numbers.point


def _narrowed(values: Floats, cells: Texts) -> pd.Series:
    """Whole numbers with no gaps become integers, however they were spelled."""
    if (values == np.round(values)).all():
        if np.abs(values).max() < 2**53:
            return pd.Series(values.astype(np.int64), copy=False)
        texts = unmarked(cells).to_pylist()
        if all(_WHOLE(text) and abs(int(text)) < 2**63 for text in texts):
            return pd.Series(list(map(int, texts)))
    return pd.Series(values, copy=False)


def _gap_words(name: str, cells: Texts, choice: GapWords, among_numbers: frozenset[str]) -> list[GapWord]:
    short = cells.filter(pc.less_equal(pc.binary_length(cells), _LONGEST_GAP))
    counts, _ = _counted(short)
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
