"""What the reader hands back: the table, and an account of everything it decided."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

import pandas as pd

from ..errors import InputError


class Ambiguous(InputError):
    """The file can be read in several ways. Read it again with `option` set to one of `choices`."""

    def __init__(self, key: str, option: str = "", choices: Sequence[object] = (), /, **values: object):
        super().__init__(key, **values)
        self.option = option
        self.choices = tuple(choices)


class Row(NamedTuple):
    number: int  # counted from 1, as a spreadsheet shows it
    cells: list[str]


@dataclass(frozen=True)
class LeftOut:
    what: Literal["row", "column"]
    place: int | str  # a row's number or a column's letter
    reason: str  # a key under ``tables.reason``
    text: str = ""


@dataclass(frozen=True)
class Stray:
    """A cell that is not a number, in a column of numbers."""

    row: int
    column: str
    text: str


class StrayCells(NamedTuple):
    """One column's strays, as arrays: a file may have millions."""

    column: str
    rows: Any
    texts: Any


@dataclass(frozen=True)
class GapWord:
    """A word such as NA in a column of text, where it can be a category or mean "missing"."""

    column: str
    word: str
    count: int
    as_gap: bool


@dataclass(frozen=True, eq=False)
class Table:
    frame: pd.DataFrame
    rows: tuple[int, ...]  # the number in the file of each row of the frame
    header: int | None
    left_out: tuple[LeftOut, ...]
    stray_cells: tuple[StrayCells, ...]
    gap_words: tuple[GapWord, ...]
    decimal: str | None = None  # None: no number has a decimal or thousands mark
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()

    def each_stray(self) -> Iterator[Stray]:
        for column, rows, texts in self.stray_cells:
            yield from (Stray(int(row), column, text.as_py()) for row, text in zip(rows, texts, strict=True))

    @cached_property
    def strays(self) -> tuple[Stray, ...]:
        return tuple(self.each_stray())
