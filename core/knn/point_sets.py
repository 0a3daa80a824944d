"""Labelled points to try KNN on. A name and a seed give the same points in every release."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..cache import cached
from ..datasets import load
from ..inputs import Floats

WINDOW = (-3.3, 3.3, -2.2, 2.2)
PENGUIN_FEATURES = ("bill_length_mm", "flipper_length_mm")

Row = tuple[float, float, int]  # x, y, and a class or a mark
Sample = tuple[Floats, NDArray[Any]]


def _moons(random: np.random.RandomState) -> Sample:
    labels = np.arange(75) % 2
    angle = np.linspace(0, np.pi, len(labels))
    upper = 1.6 * np.column_stack([np.cos(angle) - 0.5, np.sin(angle) - 0.25])
    return np.where(labels[:, None], -upper, upper) + random.normal(0, 0.4, upper.shape), labels


def _blobs(random: np.random.RandomState) -> Sample:
    labels = np.repeat([0, 1, 2], [27, 25, 23])
    centres = np.array([(-1.3, -0.6), (1.3, -0.6), (0, 0.8)])
    return centres[labels] + random.normal(0, (0.8, 0.6), (len(labels), 2)), labels


def _circles(random: np.random.RandomState) -> Sample:
    labels = np.repeat([0, 1], [48, 27])
    angle = np.concatenate(
        [np.linspace(0, 2 * np.pi, count, endpoint=False) for count in np.bincount(labels)]
    )
    ring = np.where(labels, 0.7, 1.7)[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
    return ring + random.normal(0, 0.24, ring.shape), labels


def _penguins(random: np.random.RandomState) -> Sample:
    """A third of each species, as z-scores."""
    table = load("penguins")
    X = table.X[:, [table.features.index(name) for name in PENGUIN_FEATURES]]
    shuffled = random.permutation(len(X))
    chosen = shuffled[np.argsort(table.labels[shuffled], kind="stable")][::3]
    return ((X - X.mean(axis=0)) / X.std(axis=0))[chosen], table.labels[chosen]


def _marks(random: np.random.RandomState) -> Sample:
    """An invented class, whose marks rise with both coordinates."""
    seats = np.array([(x, y) for y in np.linspace(-1.5, 1.5, 4) for x in np.linspace(-2.5, 2.5, 6)])
    places = seats + random.uniform(-0.35, 0.35, seats.shape)
    marks = 66 + places @ (7, 6) + random.normal(0, 7, len(places))
    return places, marks.round().clip(0, 100)


def _blank(_: np.random.RandomState) -> Sample:
    return np.empty((0, 2)), np.empty(0)


_MAKERS = {
    "moons": _moons,
    "blobs": _blobs,
    "circles": _circles,
    "penguins": _penguins,
    "marks": _marks,
    "blank": _blank,
}


@cached(megabytes=1)
def point_set(name: str, seed: int) -> tuple[Row, ...]:
    """Rows inside `WINDOW`, to two decimals."""
    places, labels = _MAKERS[name](np.random.RandomState(seed))
    places = places.clip(WINDOW[::2], WINDOW[1::2]).round(2)
    return tuple((x, y, int(label)) for (x, y), label in zip(places.tolist(), labels.tolist(), strict=True))
