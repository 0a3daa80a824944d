"""CSV that Excel opens right and in which no cell runs as a formula."""

import pandas as pd

from ..cells import guarded


def to_csv(frame: pd.DataFrame) -> bytes:
    """The frame without its index, as UTF-8 with the byte-order mark that Excel needs to read Chinese."""
    safe = frame.copy()
    for place, dtype in enumerate(frame.dtypes):
        if not pd.api.types.is_numeric_dtype(dtype):
            # Not `map`, which would turn whole numbers beside a gap into floats.
            safe.isetitem(place, pd.array(list(map(_guarded, frame.iloc[:, place])), dtype=object))
    names = [_guarded(str(name)) for name in frame.columns]
    return safe.to_csv(index=False, header=names, lineterminator="\r\n").encode("utf-8-sig")


def _guarded(cell: object) -> object:
    return guarded(cell) if isinstance(cell, str) else cell
