import zlib
from typing import Annotated, Literal, Self

from pydantic import Field

from core import InputError
from core.cache import cached
from core.distances.axioms import Check, Search, check_axioms, find_counterexamples
from ui.stage.distance_picker import Measure
from ui.stage.scene import COORDINATE_LIMIT, Point, Scene, action

NAMES = "ABC"
REACHES = (0.5, 1, 2, 3, 5, 7, 10, 15, 25, 50, 120)

Reach = Annotated[float, Field(ge=REACHES[0], le=COORDINATE_LIMIT)]
Entry = Annotated[int, Field(ge=0, le=99)]
Entries = tuple[Entry, Entry, Entry]


@cached(megabytes=1)
def search_under(measure: Measure) -> Search:
    return find_counterexamples(measure.metric, **measure.params)


class Axioms(Scene):
    points: tuple[Point, Point, Point] = ((-1, -1), (3, -1), (3, 2))
    measure: Measure = Measure()
    reach: Reach = 3  # half the height of the picture
    snap: bool = True
    searched: Annotated[str, Field(max_length=8)] = ""  # a search's report lasts until the distance changes
    mode: Literal["lamps", "non_negativity", "identity", "symmetry", "triangle", "bounds", "table"] = "lamps"
    given: tuple[Entries, Entries, Entries] = ((0, 4, 5), (4, 0, 3), (5, 3, 0))  # the table, by start and end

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
