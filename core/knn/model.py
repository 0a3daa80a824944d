"""KNN on a small set of points in the plane: its guess at a place, its map and its scores."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..distances.evaluate import paired
from ..errors import InputError
from ..inputs import Floats
from . import Ints, Neighbours, classify, count_votes, find_neighbours, leaders, mean_value
from .accuracy import accuracy_by_k, error_by_k
from .point_sets import WINDOW, Row
from .regions import Size, decision_regions, is_fast, value_regions

_MOST_ROWS = 160
_ROUGH_ROWS = 24
_PAIRS_PER_MAP = 700_000  # about ten milliseconds


class Guess(NamedTuple):
    value: float  # a class, or the mean mark
    near: Neighbours
    votes: Floats  # for each class; as shares of 1 if weighted
    level: list[int]  # the classes with the most votes
    is_dead_heat: bool  # their nearest points are level too, so the order of the labels decided


@dataclass(frozen=True)
class Model:
    """The training points, and how they vote. It needs k <= len(rows)."""

    rows: tuple[Row, ...]
    k: int
    weighted: bool
    regression: bool
    metric: str
    params: tuple[tuple[str, Any], ...]

    @cached_property
    def points(self) -> Floats:
        return np.array([row[:2] for row in self.rows])

    @cached_property
    def labels(self) -> Ints:
        return np.array([row[2] for row in self.rows])

    @cached_property
    def key(self) -> tuple[Any, ...]:
        """Stands for the model in a cache. It is quicker to compare and to measure than the rows are."""
        rules = self.k, self.weighted, self.regression, self.metric, self.params
        return self.points.tobytes(), self.labels.tobytes(), *rules

    def distances_from(self, places: Any) -> Floats:
        return paired(np.asarray(places)[:, None], self.points, self.metric, **dict(self.params))

    def guess(self, place: Sequence[float]) -> Guess:
        distances = self.distances_from([place])
        near = find_neighbours(distances, self.k, self.weighted)
        if self.regression:
            return Guess(mean_value(near, self.labels[near.point])[0], near, np.empty(0), [], False)
        votes = count_votes(near, self.labels[near.point], self.labels.max() + 1)[:, 0]
        winner = classify(distances, self.labels, self.k, self.weighted)[0]
        level = np.flatnonzero(leaders(votes)).tolist()
        last = len(votes) - 1
        if_reversed = last - classify(distances, last - self.labels, self.k, self.weighted)[0]
        return Guess(
            winner, near, votes / votes.sum() if self.weighted else votes, level, winner != if_reversed
        )

    def scores(self, ks: Sequence[int]) -> tuple[dict[int, float], dict[int, float]]:
        """Accuracy, or for regression the mean error, by k: on the training points, and leaving one out."""
        score = error_by_k if self.regression else accuracy_by_k
        distances = self.distances_from(self.points)

        def curve(leave_out: bool) -> dict[int, float]:
            if not (usable := [k for k in ks if k <= len(self.rows) - leave_out]):
                return {}
            found = score(distances, self.labels, usable, weighted=self.weighted, leave_out=leave_out)
            return dict(zip(usable, found.tolist(), strict=True))

        return curve(False), curve(True)

    def scores_at_k(self) -> tuple[dict[int, float], dict[int, float]]:
        """Give `scores` at the model's own k alone, which needs no sorting and is twice as quick."""
        distances = self.distances_from(self.points)
        training = {self.k: self._score(distances)}
        if self.k == len(self.rows):
            return training, {}
        return training, {
            self.k: self._score(np.where(np.eye(len(distances), dtype=bool), np.inf, distances))
        }

    def left_out_misses(self) -> NDArray[np.bool_]:
        """Tell for each point whether the others give it the wrong class."""
        if self.k == len(self.rows):
            raise InputError("knn.error.k", most=self.k - 1, value=self.k)
        distances = np.where(np.eye(len(self.rows), dtype=bool), np.inf, self.distances_from(self.points))
        return np.not_equal(classify(distances, self.labels, self.k, self.weighted), self.labels)

    def _score(self, distances: Floats) -> float:
        if not self.regression:
            return float(np.mean(classify(distances, self.labels, self.k, self.weighted) == self.labels))
        near = find_neighbours(distances, self.k, self.weighted)
        return float(np.abs(mean_value(near, self.labels[near.point]) - self.labels).mean())

    def regions(self, size: Size) -> NDArray[Any]:
        make = value_regions if self.regression else decision_regions
        params = dict(self.params)
        return make(
            self.points, self.labels, WINDOW, size, self.k, self.metric, weighted=self.weighted, **params
        )

    @property
    def pairs_per_pixel(self) -> float:
        """Roughly what one pixel of the map costs, counted in plain distances."""
        text = sum(len(value) for _, value in self.params if isinstance(value, str))
        measuring = 0 if is_fast(self.metric, **dict(self.params)) else len(self.rows) * max(1, text / 25)
        if self.regression:
            return measuring + self.k * (10 if self.weighted else 4)
        # The work is along the borders, of which many points can make many. Where they lie is left out of
        # this, so that the map keeps its size during a drag.
        return measuring + (5 + self.k) * max(0.2, (len(self.rows) / 150) ** 3)


def map_size(*models: Model, rough: bool = False) -> Size:
    """Choose the finest grid of square pixels on which all these maps can be redrawn during a drag."""
    aspect = (WINDOW[1] - WINDOW[0]) / (WINDOW[3] - WINDOW[2])
    pixels = _PAIRS_PER_MAP / sum(model.pairs_per_pixel for model in models)
    # Even counts keep every pixel's centre off the axes, where the angle and many formulas are undefined.
    rows = 8 * min(max(2, round(math.sqrt(pixels / aspect) / 8)), (_ROUGH_ROWS if rough else _MOST_ROWS) // 8)
    return round(rows * aspect), rows
