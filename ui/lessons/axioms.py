import zlib
from functools import lru_cache
from typing import Annotated, Self

import numpy as np
from pydantic import Field

from core import InputError, distance
from core.distances.axioms import Check, Search, check_axioms, find_counterexamples
from ui.lesson import Lesson, Posed, Question, Task
from ui.measure import Measure
from ui.scene import COORDINATE_LIMIT, Point, Scene, action
from ui.text import number, vector

NAMES = "ABC"
REACHES = (0.5, 1, 2, 3, 5, 7, 10, 15, 25, 50, 120)

Reach = Annotated[float, Field(ge=REACHES[0], le=COORDINATE_LIMIT)]


@lru_cache(maxsize=64)
def search_under(measure: Measure) -> Search:
    return find_counterexamples(measure.metric, **measure.params)


class Axioms(Scene):
    points: tuple[Point, Point, Point] = ((-1, -1), (3, -1), (3, 2))
    measure: Measure = Measure()
    reach: Reach = 3  # half the height of the picture
    snap: bool = True
    searched: Annotated[str, Field(max_length=8)] = ""  # a search's report lasts until the distance changes

    @property
    def check(self) -> Check:
        return check_axioms(self.points, self.measure.metric, **self.measure.params)

    @property
    def least_reach(self) -> float:
        return max(max(abs(x) / 1.5, abs(y)) for x, y in self.points)

    @property
    def _fingerprint(self) -> str:
        return f"{zlib.crc32(ascii((self.measure.metric, self.measure.params)).encode()):x}"

    @property
    def is_searched(self) -> bool:
        return self.searched == self._fingerprint

    @action
    def zoom(self, reach: Reach) -> Self:
        """The points stay in view."""
        return self.but(reach=max(reach, self.least_reach))

    @action
    def search(self) -> Self:
        """Move onto a counterexample, or onto the next if the points are on one already."""
        try:
            found = list(search_under(self.measure).counterexamples.values())
        except InputError:  # the page meets the same refusal and explains it, once
            found = []
        triples = list(dict.fromkeys(tuple(map(tuple, triple.tolist())) for triple in found))
        if not triples:
            return self.but(searched=self._fingerprint)
        following = triples.index(self.points) + 1 if self.points in triples else 0
        moved = self.but(points=triples[following % len(triples)], searched=self._fingerprint)
        return moved.but(reach=next(reach for reach in REACHES if reach >= 1.19 * moved.least_reach + 0.1))


def _squared_is_broken(scene: Axioms) -> bool:
    return scene.measure.metric == "sqeuclidean" and "triangle" in scene.check.broken


def _detour_figures(scene: Axioms) -> dict[str, str]:
    table = scene.check.table
    sides = {"ab": table[0, 1], "bc": table[1, 2], "ac": table[0, 2]}
    places = dict(zip("abc", map(vector, scene.points), strict=True))
    return places | {name: number(side) for name, side in sides.items()}


def _uphill_figures(scene: Axioms) -> dict[str, str]:
    table = scene.check.table
    return {
        "formula": scene.measure.params["expression"],
        "up": number(table[1, 2]),
        "down": number(table[2, 1]),
    }


def _saving(seed: int) -> Posed:
    across, up = np.random.RandomState(seed).randint(1, 7, 2) ** 2 if seed else (4, 9)
    start, corner, end = (0, 0), (across, 0), (across, up)
    direct, first, second = (
        distance(a, b, "minkowski", p=0.5) for a, b in ((start, end), (start, corner), (corner, end))
    )
    sizes = {"direct": direct, "detour": first + second, "saving": direct - first - second}
    figures = {"end": vector(end), "corner": vector(corner), "across": across, "up": up}
    return Posed(figures | {name: number(size) for name, size in sizes.items()}, sizes["saving"])


def _typed(expression: str) -> Measure:
    return Measure(metric="formula").but(expression=expression)


_SQUARED = Axioms(points=((-2, -1), (0, 2), (2, -1)), measure=Measure(metric="sqeuclidean"))
_COSINE = Measure(metric="cosine")

LESSON = Lesson(
    "axioms",
    Axioms,
    presets={
        "ruler": Axioms(),
        "half": Axioms(
            points=((0, 0), (1, 0), (1, 1)), measure=Measure(metric="minkowski").but(p=0.5), reach=2
        ),
        "cosine": Axioms(points=((1, 0), (1, 1), (0, 1)), measure=_COSINE, reach=2),
        "parallel": Axioms(points=((3, 4), (6, 8), (-4, 3)), measure=_COSINE, reach=10),
        "own": Axioms(measure=_typed("sum(abs(x - y) ** 0.5)")),
    },
    exercises=(
        Task(
            "four_conditions",
            _SQUARED,
            _squared_is_broken,
            _SQUARED.edited({"points.1": (0, -1)}),
            _detour_figures,
        ),
        Task(
            "uphill",
            start=Axioms(measure=_typed("norm(x - y)")),
            check=lambda scene: scene.check.broken == ["symmetry"],
            solution=Axioms(measure=_typed("norm(x - y) + max(y[1] - x[1], 0)")),
            figures=_uphill_figures,
        ),
        Question("saving", _saving),
    ),
)
