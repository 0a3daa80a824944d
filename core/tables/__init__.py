"""The one reader and writer of tables: CSV, TSV, xlsx and pasted cells, as people really save them."""

from .export import to_csv
from .reader import load_table, read_table
from .records import Ambiguous, GapWord, LeftOut, Stray, Table

__all__ = ["Ambiguous", "GapWord", "LeftOut", "Stray", "Table", "load_table", "read_table", "to_csv"]
