"""The small bundled tables: iris, wine and penguins."""

import csv
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .assets import DATA
from .inputs import Floats

_CLASS_COLUMNS = {"iris": "species", "wine": "cultivar", "penguins": "species"}
_NOT_MEASUREMENTS = {"island", "sex", "year"}

NAMES = tuple(_CLASS_COLUMNS)


class Dataset(NamedTuple):
    features: tuple[str, ...]  # the file's column names
    X: Floats
    labels: NDArray[np.intp]  # each row's place in `classes`
    classes: tuple[str, ...]


@cache
def load(name: str) -> Dataset:
    """The rows that have every measurement. All visitors share the arrays, so they are read-only."""
    class_column = _CLASS_COLUMNS[name]
    with (DATA / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    features = tuple(column for column in rows[0] if column not in {class_column, *_NOT_MEASUREMENTS})
    rows = [row for row in rows if all(row[feature] for feature in features)]
    X = np.array([[float(row[feature]) for feature in features] for row in rows])
    classes, labels = np.unique([row[class_column] for row in rows], return_inverse=True)
    X.flags.writeable = labels.flags.writeable = False
    return Dataset(features, X, labels, tuple(classes.tolist()))
