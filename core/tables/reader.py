"""`read_table` and `load_table`: bytes -> rows -> the table among them -> typed columns."""

import io
import os
from collections.abc import Mapping
from typing import IO, Any, Literal

import pandas as pd

from ..errors import InputError, quoted
from . import columns
from .columns import Converted, GapWords, Kind, convert
from .delimited import DELIMITERS, ONE_COLUMN, decode, prepared, split
from .grid import Grid, give_back_memory
from .layout import Header, lay_out
from .limits import MAX_BYTES, MEGABYTE
from .records import Ambiguous, StrayCells, Table
from .weka import is_arff, read_arff
from .workbook import OLD_OFFICE, ZIP, read_sheet

Source = str | os.PathLike[str] | IO[bytes] | IO[str]


def read_table(path_or_file: Source, **options: Any) -> pd.DataFrame:
    """A CSV, TSV, ARFF, xlsx or xls file as a DataFrame, numbers as numbers. The options are `load_table`'s.

    >>> import io
    >>> read_table(io.StringIO("Our class\\nname;height\\nAna;1,62\\nBo;1,8")).to_dict("list")
    {'name': ['Ana', 'Bo'], 'height': [1.62, 1.8]}
    """
    return load_table(path_or_file, **options).frame


def load_table(
    path_or_file: Source,
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: Header = "auto",
    kinds: Mapping[str, Kind] | None = None,
    strays: Literal["refuse", "gap", "text"] = "refuse",
    gap_words: GapWords = "auto",
    quotes: Literal["cells", "text"] | None = None,
    as_text: bool = False,
) -> Table:
    """The table with an account of how it was read. Raises `Ambiguous` rather than guess.

    `header` is a row's number, or None if there is none. `kinds` overrules what columns look like.
    `strays` says what words among numbers become, and `gap_words` what NA or None among text do.
    `as_text` gives every cell as cleaned text, with "" for an empty one.
    """
    kinds = dict(kinds or {})
    _check("delimiter", delimiter, (None, *DELIMITERS, " ", ONE_COLUMN))
    _check("decimal", decimal, (None, ".", ","))
    _check("quotes", quotes, (None, "cells", "text"))
    _check("strays", strays, ("refuse", "gap", "text"))
    _check("gap_words", gap_words, ("auto", "gap", "text"))

    grid, origin = _cells(path_or_file, sheet, encoding, delimiter, header is not None, quotes)
    layout = lay_out(
        grid, 1 if origin.keys() == {"encoding"} and header == "auto" else header, "delimiter" in origin
    )
    del grid
    give_back_memory()  # before the numbers take as much room again
    for name, kind in kinds.items():
        _check("kinds", name, tuple(layout.columns))
        _check("kinds", kind, ("number", "text"))

    if as_text:
        texts = {name: columns.as_text(cells) for name, cells in layout.columns.items()}
        read = Converted(pd.DataFrame(texts), (), (), None)
    else:
        # Where commas separate the cells, decimals have a point unless the numbers show otherwise.
        usual = "." if origin.get("delimiter") in (",", "，", ONE_COLUMN) else None
        read = convert(layout.columns, layout.rows, kinds, gap_words, decimal, usual)
        if read.strays and strays == "refuse":
            raise _stray_refusal(read.strays)
        if read.strays and strays == "text":
            as_words: dict[str, Kind] = {stray.column: "text" for stray in read.strays}
            kinds = as_words | kinds
            del read
            read = convert(layout.columns, layout.rows, kinds, gap_words, decimal, usual)
    return Table(
        read.frame,
        layout.rows,
        layout.header,
        layout.left_out,
        read.strays,
        read.gap_words,
        read.decimal,
        **origin,
    )


def _cells(
    source: Source,
    sheet: str | None,
    encoding: str | None,
    delimiter: str | None,
    headed: bool,
    quotes: str | None,
) -> tuple[Grid, dict[str, Any]]:
    """With what was found out about the file. Only ARFF has neither a sheet nor a delimiter."""
    content = _content(source)
    if isinstance(content, bytes) and content.startswith((ZIP, OLD_OFFICE)):
        book = io.BytesIO(content)
        del content
        grid, sheet, sheets = read_sheet(book, sheet)
        return grid, {"sheet": sheet, "sheets": sheets}
    content, found = decode(content, encoding) if isinstance(content, bytes) else (content, None)
    if is_arff(content):
        return read_arff(content), {"encoding": found}
    content, delimiter = prepared(content, delimiter, headed)  # one name, so that one copy is in memory
    return split(content, delimiter, quotes), {"encoding": found, "delimiter": delimiter}


def _check(option: str, value: object, allowed: tuple[object, ...]) -> None:
    if value not in allowed:
        raise InputError("tables.option", option=option, value=quoted(value), allowed=quoted(list(allowed)))


def _content(source: Source) -> bytes | str:
    content: bytes | str
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                content = file.read(MAX_BYTES + 1)
        elif hasattr(source, "read"):
            if hasattr(source, "seekable") and source.seekable():
                source.seek(0)  # so that the same file can be read again with an answer
            content = source.read(MAX_BYTES + 1)
        else:
            raise InputError("tables.not_a_file", value=quoted(source))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError("tables.unreadable", name=quoted(str(source)), cause=cause) from error
    if len(content) > MAX_BYTES:
        raise InputError("tables.too_large", limit=MAX_BYTES // MEGABYTE)
    if not content:
        raise InputError("tables.empty")
    return content


def _stray_refusal(strays: tuple[StrayCells, ...]) -> Ambiguous:
    first, count = strays[0], sum(len(cells.rows) for cells in strays)
    return Ambiguous(
        "tables.stray" if count == 1 else "tables.strays",
        "strays",
        ("gap", "text"),
        row=int(first.rows[0]),
        column=quoted(first.column),
        value=quoted(first.texts[0].as_py()),
        count=count,
    )
