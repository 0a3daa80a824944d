"""A table of ratings, and the marks that may be typed into it."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..errors import InputError, quoted
from ..inputs import Floats
from ..typed import typed_number

MAX_CELLS = 2_000_000
MAX_USERS = 2_000


class RatingTable(NamedTuple):
    users: tuple[str, ...]
    items: tuple[str, ...]
    ratings: Floats  # NaN for a gap
    is_long: bool = False
    unused: tuple[str, ...] = ()  # columns that hold no ratings
    items_left_out: int = 0  # the least rated, past `MAX_CELLS`


def typed_rating(text: str, least: float, most: float) -> float:
    """NaN if the cell is empty or a dash."""
    if text.strip() in ("", "-", "–"):
        return np.nan
    with suppress(InputError):
        if least <= (value := typed_number(text)) <= most:
            return value
    raise InputError("ratings.error.cell", value=quoted(text.strip()), least=least, most=most)


def scale_of(ratings: Floats) -> tuple[float, float]:
    """The marks that may be typed over a file's, which need not have used the ends of its scale."""
    least, most = float(np.nanmin(ratings)), float(np.nanmax(ratings))
    top = next((end for end in (5, 10, 20, 100) if end >= max(most, -least)), max(most, -least))
    return (-top if least < 0 else 0), top
