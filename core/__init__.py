"""The mathematics and the file readers of Distance Playground. Nothing here needs Streamlit."""

from .errors import InputError
from .measure import distance, pairwise
from .metrics import METRICS

__all__ = ["METRICS", "InputError", "distance", "pairwise"]
