"""Weka's ARFF files."""

import io
import re
from itertools import chain

import arff

from ..cells import STORED, tidy
from ..errors import InputError
from .grid import Grid, blocks_of

is_arff = re.compile(r"(?i)\ufeff?(\s*%[^\r\n]*[\r\n])*+\s*@relation\s").match


def read_arff(text: str) -> Grid:
    """The attributes' names are row 1."""
    try:
        found = arff.load(io.StringIO(tidy(text), newline=None), return_type=arff.DENSE_GEN)
        names = [name for name, _ in found["attributes"]]
        return Grid.of(blocks_of(chain([names], (list(map(_text, row)) for row in found["data"]))))
    except arff.ArffException as error:
        raise InputError("tables.arff", line=error.line) from None


def _text(value: str | float | None) -> str:
    if value is None or isinstance(value, str):
        return (value or "").strip()
    return repr(value).removesuffix(".0") + STORED
