"""A scene with a cloud of points that can be dragged, added and removed."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field

from ui.stage.scene import Coordinate, Index, Scene, action, removal

# Covariances square a coordinate and their inverses divide by it, so a link's 1e-200 must count as 0.
ROUNDED = AfterValidator(lambda value: round(value, 4) + 0.0)

RoundedPoint = tuple[Annotated[Coordinate, ROUNDED], Annotated[Coordinate, ROUNDED]]
Cloud = Annotated[tuple[RoundedPoint, ...], Field(min_length=2, max_length=60)]


class CloudScene(Scene):
    points: Cloud

    @property
    def remove_action(self) -> str | None:
        """The action that removes a point, while there is one to spare."""
        return "remove" if len(self.points) > 2 else None

    @action
    def add(self, x: float, y: float) -> Self:
        return self.but(points=(*self.points, (x, y)))

    @removal
    def remove(self, index: Index) -> Self:
        return self.but(points=self.points[:index] + self.points[index + 1 :])
