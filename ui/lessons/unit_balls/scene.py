import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from core import distance
from ui.stage.scene import Coordinate, Exponent, Index, Point, Scene, action, removal

CANDIDATE_NAMES = "CDEFGH"
METRICS = {"l1": "manhattan", "l2": "euclidean", "linf": "chebyshev", "lp": "minkowski"}
CITY = ((-1, 0), (7, 6))  # its corners
RADIUS = 5  # of the ball to trace
MAX_MARKS = 60

Crossing = tuple[int, int]


def crossing_near(point: Sequence[float]) -> Crossing:
    x, y = np.clip(np.round(point), *CITY).astype(int).tolist()
    return x, y


def _is_between(point: Crossing, start: Crossing, end: Crossing) -> bool:
    return all(min(a, b) <= at <= max(a, b) for at, a, b in zip(point, start, end, strict=True))


class UnitBalls(Scene):
    mode: Literal["balls", "streets", "trace"] = "balls"
    a: Point = (1, 1)
    b: Point = (4, 5)
    p: Exponent = 3
    balls: Literal["through", "unit", "none"] = "through"
    candidates: Annotated[tuple[Point, ...], Field(max_length=len(CANDIDATE_NAMES))] = ()
    difference: bool = False
    snap: bool = True
    taxi: Point = (4, 1)
    route: Annotated[tuple[Point, ...], Field(max_length=16)] = ()  # where the taxi has been
    ruler: Literal["l1", "l2", "linf"] = "l1"
    pen: Point = (3, 2)
    marks: Annotated[tuple[Point, ...], Field(max_length=MAX_MARKS)] = ()
    outlined: bool = False

    @property
    def stops(self) -> list[Crossing]:
        """From A by way of the taxi to B, through those of its earlier places that are on the way."""
        start, taxi, end = map(crossing_near, (self.a, self.taxi, self.b))
        places = [place for place in map(crossing_near, self.route) if _is_between(place, start, end)]
        stops = [start]
        for goal in (taxi, end):
            for place in sorted(places, key=lambda place: math.dist(place, stops[-1])):
                if _is_between(place, stops[-1], goal):
                    stops.append(place)
            stops.append(goal)
        return stops

    @property
    def corners(self) -> list[Crossing]:
        """The route along the streets: across, then up or down, to each stop."""
        places = [place for start, end in pairwise(self.stops) for place in (start, (end[0], start[1]), end)]
        places = [place for place, _ in groupby(places)]
        turns = (
            here
            for before, here, after in zip(places, places[1:], places[2:], strict=False)
            if not (_is_between(here, before, after) and 0 in np.subtract(before, after))
        )
        return [places[0], *turns, places[-1]]

    def from_a(self, point: Sequence[float]) -> float:
        return distance(self.a, point, METRICS[self.ruler])

    @property
    def hits(self) -> list[Point]:
        return [mark for mark in self.marks if math.isclose(self.from_a(mark), RADIUS)]

    @property
    def sides_found(self) -> int:
        """In how many of the four quarters round A there is a hit."""
        quarters = {tuple(np.sign(np.subtract(hit, self.a)).tolist()) for hit in self.hits}
        return sum(0 not in quarter for quarter in quarters)

    @action
    def steer(self, x: Coordinate, y: Coordinate) -> Self:
        moved = self.but(taxi=crossing_near((x, y)), route=list(dict.fromkeys(self.stops))[-15:])
        return moved.but(route=list(dict.fromkeys(moved.stops[1:-1]))[-15:])

    @action
    def mark(self, x: Coordinate, y: Coordinate) -> Self:
        """When they are too many, the oldest makes way."""
        others = [mark for mark in self.marks if mark != (x, y)]
        return self.but(pen=(x, y), marks=[*others, (x, y)][-MAX_MARKS:])

    @action
    def trace(self, x: Coordinate, y: Coordinate) -> Self:
        """A dragged pen leaves a mark only where the distance is right."""
        at = round(x), round(y)
        return self.mark(*at) if math.isclose(self.from_a(at), RADIUS) else self.but(pen=at)

    @action
    def add(self, x: float, y: float) -> Self:
        return self.but(candidates=(*self.candidates, (x, y)))

    @removal
    def remove(self, index: Index) -> Self:
        return self.but(candidates=self.candidates[:index] + self.candidates[index + 1 :])
