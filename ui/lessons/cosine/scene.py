import math
from itertools import combinations
from typing import Annotated, Literal, Self

from pydantic import Field

from core.geometry.angles import normalised
from ui.stage.scene import Index, Point, Scene, action, existing, removal

MAX_ARROWS = 4
MAX_TYPED = 2000
HANDOUT_ARROWS = ((3, 4), (6, 8), (-4, 3), (-3, -4))
HANDOUT_WORDS = {
    "apple": "2.3, 1.8, 0.5, 1.1",
    "banana": "2.1, 1.9, 0.6, 1.0",
    "boat": "0.3, -0.5, 2.8, -1.2",
}

Typed = Annotated[str, Field(max_length=MAX_TYPED)]


def pairs_among(count: int) -> list[tuple[int, int]]:
    """Every pair of three vectors; of four, the first with each other one."""
    return list(combinations(range(count), 2))[:3]


class Cosine(Scene):
    mode: Literal["arrows", "typed"] = "arrows"
    arrows: Annotated[tuple[Point, ...], Field(min_length=2, max_length=MAX_ARROWS)] = ((6, 1), (3, 4))
    typed: Annotated[tuple[Typed, ...], Field(min_length=3, max_length=3)] = tuple(HANDOUT_WORDS.values())
    pair: Annotated[int, Field(ge=0, le=2)] = 0
    normalise: bool = False
    snap: bool = True
    taste: bool = False  # the first arrow is a viewer, and the others are films

    @action
    def add(self, x: float, y: float) -> Self:
        return self.but(arrows=(*self.arrows, (x, y)))

    @removal
    def remove(self, index: Index) -> Self:
        return self.but(arrows=self.arrows[:index] + self.arrows[index + 1 :], pair=0)

    @action
    def turn(self, index: Index, x: float, y: float) -> Self:
        """On the unit circle only the direction is in hand; the arrow keeps its length."""
        length = round(math.hypot(*self.arrows[existing(index, self.arrows)]), 2) or 1
        return self.edited({f"arrows.{index}": (length * normalised((x, y))).round(4).tolist()})
