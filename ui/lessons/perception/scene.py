from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from core.images.photos import album, altered
from core.images.reader import Photo
from ui.stage.scene import Coordinate, Scene, action

UPLOAD_SLOTS = ("own1", "own2", "own3")  # a link names the slot; the photo stays on the server
MAX_SHIFT = 100
WHITE = 9  # in a tiny picture, whose greys are whole numbers so that they can be worked by hand


def _photo_name(name: str) -> str:
    if name not in album() and name not in UPLOAD_SLOTS:
        raise ValueError(name)
    return name


Name = Annotated[str, AfterValidator(_photo_name)]
Shift = Annotated[int, Field(ge=-MAX_SHIFT, le=MAX_SHIFT)]
Grey = Annotated[int, Field(ge=0, le=WHITE)]
Tiny = tuple[Grey, Grey, Grey, Grey]  # two rows of two


class Perception(Scene):
    mode: Literal["three", "alter", "tiny"] = "three"
    a: Name = "person_astronaut"
    b: Name = "person_hopper"
    c: Name = "dog_golden"
    guess: Literal["", "b", "c"] = ""
    shift: tuple[Shift, Shift] = (0, 0)
    brighter: Annotated[float, Field(ge=-1, le=1)] = 0
    mirror: bool = False
    tiny_a: Tiny = (9, 2, 6, 0)
    tiny_b: Tiny = (5, 2, 8, 4)
    uploaded: tuple[str, ...] = Field((), exclude=True)

    @property
    def lacks_file(self) -> bool:
        return any(name in UPLOAD_SLOTS and name not in self.uploaded for name in (self.a, self.b, self.c))

    def with_upload(self, upload: Iterable[str] | None) -> Self:
        return self.but(uploaded=tuple(upload or ()))

    def alter(self, photo: Photo) -> Photo:
        return altered(photo, *self.shift, self.brighter, self.mirror)

    @action
    def pick(self, place: Literal["a", "b", "c"], name: str) -> Self:
        """A new photo is a new question."""
        return self.edited({place: name, "guess": ""})

    @action
    def slide(self, x: Coordinate, y: Coordinate) -> Self:
        return self.but(shift=[round(max(-MAX_SHIFT, min(part, MAX_SHIFT))) for part in (x, y)])
