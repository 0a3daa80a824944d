"""Rows from text whose cells are separated by commas, semicolons or tabs."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby, islice
from typing import Any

import chardet
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ..cells import tidy
from ..errors import InputError, quoted
from .grid import Block, Grid, Texts, blocks_of
from .limits import MARGIN, MAX_COLUMNS
from .records import Ambiguous

# A short table is too little evidence to choose among all the world's encodings.
ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "gb18030",
    "cp1252",
    "big5hkscs",
    "cp1251",
)
# On a tie the earlier wins: commas turn up inside cells far more often than tabs do.
DELIMITERS = ("\t", ";", "|", ",", "，")
ONE_COLUMN = ""

_SAMPLE_CHARACTERS = 200_000
_SAMPLE_ROWS = 200
_TOP_ROWS = 30
_BLOCK_BYTES = 2_000_000
_TOP_BYTES = 60  # the words are in the first lines; pages of numbers mislead a detector of prose
_CLEAR_LEAD = 0.015  # of one encoding's confidence over the next
_END = "\0"  # no text that gets as far as being split holds it


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding it was in."""
    if encoding is None:
        best, *others = chardet.detect_all(
            data,
            max_bytes=data.find(b"\n", _TOP_BYTES, _SAMPLE_CHARACTERS) + 1 or _SAMPLE_CHARACTERS,
            include_encodings=("ascii", *ENCODINGS),
            compat_names=False,
            ignore_threshold=True,
        )
        if best["encoding"] is None:
            raise InputError("tables.not_a_table")
        if others and best["confidence"] - others[0]["confidence"] < _CLEAR_LEAD:
            raise Ambiguous("tables.which_encoding", "encoding", ENCODINGS)
        encoding = best["encoding"].replace("ascii", "utf-8")
    try:
        return data.decode(encoding), encoding
    except (UnicodeError, LookupError):
        raise Ambiguous("tables.encoding", "encoding", ENCODINGS, encoding=quoted(encoding)) from None


def prepared(text: str, delimiter: str | None, headed: bool) -> tuple[bytes, str]:
    """Tidy UTF-8 for `split`, and the delimiter between its cells."""
    if _END in text:
        raise InputError("tables.not_a_table")
    text = tidy(text)
    if declared := re.match(r'"?sep=([^\w\r\n"])"?\1*(?=[\r\n])', text):  # Excel's way to name it
        text = text[declared.end() :]
        delimiter = declared[1] if delimiter is None else delimiter
    if delimiter is None:
        delimiter = _find_delimiter(text[:_SAMPLE_CHARACTERS], headed)
    if delimiter == " ":
        text = re.sub(r"(?m) +(?=\r?$)", "", text.replace("\t", " "))
    return text.encode(errors="replace"), delimiter


def split(data: bytes, delimiter: str, quotes: str | None) -> Grid:
    with suppress(pa.ArrowInvalid):
        return Grid.of(_quick_blocks(data, delimiter, quotes))
    return Grid.of(blocks_of(_records(data, delimiter, quotes), _trimmed))


def _trimmed(cells: Any) -> Texts:
    return pc.utf8_trim_whitespace(pa.array(cells, pa.string()))


def _quick_blocks(data: bytes, delimiter: str, quotes: str | None) -> Iterator[Block]:
    """The top, where titles may be, by the csv module; the rest by Arrow, which takes only regular rows."""
    top = list(islice(_records(data, delimiter, quotes), _TOP_ROWS))
    yield from blocks_of(top, _trimmed)
    if len(top) < _TOP_ROWS:
        return
    # Arrow counts lines, not rows, and knows no space before a quotation mark.
    is_odd = f'{delimiter} "'.encode() in data or any("\n" in cell for row in top for cell in row)
    if is_odd or delimiter not in DELIMITERS or not delimiter.isascii() or data.count(b'"') % 2:
        raise pa.ArrowInvalid
    has_quotes = b'"' in data
    names = list(map(str, range(min(len(top[-1]) or 1, MAX_COLUMNS + MARGIN))))
    for batch in pyarrow.csv.open_csv(
        pa.BufferReader(data),
        pyarrow.csv.ReadOptions(
            skip_rows=_TOP_ROWS, column_names=names, use_threads=False, block_size=_BLOCK_BYTES
        ),
        pyarrow.csv.ParseOptions(
            delimiter=delimiter, quote_char=quotes != "text" and '"', ignore_empty_lines=False
        ),
        pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
    ):
        if has_quotes and any(pc.any(pc.match_substring(cells, "\n")).as_py() for cells in batch.columns):
            raise pa.ArrowInvalid  # a cell of several lines may be a stray quotation mark's doing
        yield list(map(pc.utf8_trim_whitespace, batch.columns)), np.full(len(batch), len(names))


def _lines(text: str) -> Iterable[str]:
    return io.StringIO(text, newline=None)


def _reader(text: Iterable[str], delimiter: str, quotes: str | None = None) -> Iterator[list[str]]:
    lines = chain(text, [_END])
    quotechar = None if quotes == "text" else '"'
    return csv.reader(lines, delimiter=delimiter or "\x1f", quotechar=quotechar, skipinitialspace=True)


def _records(data: bytes, delimiter: str, quotes: str | None) -> Iterator[list[str]]:
    number, may_swallow = 0, quotes is None and delimiter.strip() and b'"' in data
    try:
        for cells in _reader(io.TextIOWrapper(io.BytesIO(data), "utf-8"), delimiter, quotes):
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                break
            number += 1
            if may_swallow and _is_several_rows(cells, delimiter):
                raise Ambiguous("tables.swallowed", "quotes", ("text", "cells"), row=number)
            yield cells
    except csv.Error:
        pass  # a cell past the csv module's limit, which is what an open quote in a long file becomes
    raise InputError("tables.open_quote", row=number + 1)


def _is_several_rows(cells: list[str], delimiter: str) -> bool:
    """Whether a cell spans lines, each of which would be a whole row without the quotation marks."""
    lines = delimiter.join(cells).split("\n")
    return min(len(lines), len(cells)) > 1 and all(line.count(delimiter) == len(cells) - 1 for line in lines)


def _is_spaced(sample: str) -> bool:
    """Columns lined up with spaces: rows alike in width, with numbers. Names with spaces are one column."""
    rows = [
        cells for cells in islice(_reader(_lines(sample.replace("\t", " ")), " "), _SAMPLE_ROWS) if any(cells)
    ]
    rows = [list(filter(None, cells)) for cells in rows[:-1]]  # the last is the end, or cut short
    numbers = sum(bool(re.fullmatch(r"-?\d*\.?\d+", cell)) for cells in rows for cell in cells)
    is_grouped = any(re.fullmatch(r"-?\d{1,3}( \d{3})+(\.\d+)?", " ".join(cells)) for cells in rows)
    widths = set(map(len, rows))
    if {line.count("\t") + 1 for line in sample.splitlines()[: len(rows)] if line.strip()} == widths:
        return False  # the tabs alone give the same cells
    return len(widths) == 1 and min(widths) > 1 and 2 * numbers > len(rows) * min(widths) and not is_grouped


def _find_delimiter(sample: str, headed: bool) -> str:
    best = max(DELIMITERS, key=lambda delimiter: _regularity(sample, delimiter))
    if sample.strip() and (best == "\t" or not _regularity(sample, best)) and _is_spaced(sample):
        return " "
    if not sample.strip() or not _regularity(sample, best):
        return ONE_COLUMN
    first, *rest = sample.strip().splitlines()[:_SAMPLE_ROWS]
    numbers = [line for line in rest if re.fullmatch(r"\s*(-?[\d.]+(,\d+)?)?\s*", line)]
    if best == "," and headed and "," not in first and numbers == rest:
        value = next(line for line in rest if "," in line)
        raise Ambiguous("tables.delimiter", "delimiter", (ONE_COLUMN, ","), value=quoted(value))
    return best


def _regularity(sample: str, delimiter: str) -> int:
    """How long the rows go on being split, and split alike. `csv.Sniffer` is misled by a title."""
    widths = []
    try:
        for cells in islice(filter(None, _reader(_lines(sample), delimiter)), _SAMPLE_ROWS):
            if cells != [_END]:
                widths.append(len(cells))
    except csv.Error:
        pass  # judged on the rows before it; reading with the chosen delimiter reports it
    parted = [len(list(run)) for is_split, run in groupby(widths, lambda width: width > 1) if is_split]
    alike = [len(list(run)) for width, run in groupby(widths) if width > 1]
    if not parted or 3 * sum(parted) < len(widths) or (sum(parted) == 1 and widths[0] == 1):
        return 0
    return max(parted) + max(alike)
