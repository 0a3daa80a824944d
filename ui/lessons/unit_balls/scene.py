from typing import Annotated, Literal, Self

from pydantic import Field

from ui.stage.scene import Exponent, Index, Point, Scene, action

CANDIDATE_NAMES = "CDEFGH"


class UnitBalls(Scene):
    a: Point = (1, 1)
    b: Point = (4, 5)
    p: Exponent = 3
    balls: Literal["through", "unit", "none"] = "through"
    candidates: Annotated[tuple[Point, ...], Field(max_length=len(CANDIDATE_NAMES))] = ()
    difference: bool = False
    snap: bool = True

    @action
    def add(self, x: float, y: float) -> Self:
        return self.but(candidates=(*self.candidates, (x, y)))

    @action
    def remove(self, index: Index) -> Self:
        return self.but(candidates=self.candidates[:index] + self.candidates[index + 1 :])
