"""The mathematics and the file readers of Distance Playground. Nothing here needs Streamlit."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .distances.evaluate import distance, pairwise
from .distances.table import METRICS
from .errors import InputError

if TYPE_CHECKING:
    from .images.reader import read_digit
    from .images.recognition import recognise_digits
    from .knn import knn_predict
    from .tables import read_table

__all__ = [
    "METRICS",
    "InputError",
    "distance",
    "knn_predict",
    "pairwise",
    "read_digit",
    "read_table",
    "recognise_digits",
]

# Loaded on first use: pandas alone would double the time that a cold page takes.
_LAZY = {
    "knn_predict": "knn",
    "read_digit": "images.reader",
    "read_table": "tables",
    "recognise_digits": "images.recognition",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_LAZY[name]}", __name__), name)
