from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from core import distance
from core.bitmaps import SIDE, Bitmap, centre, differing, fit, from_rows, ink_lost, shift
from core.images.mnist import mnist
from core.images.recognition import neighbours, vote
from ui.lesson import Lesson, Posed, Question, Task
from ui.scene import Scene, Seed, action
from ui.widgets.grid import pack, unpack

SMALL_SIDE = 5
MAX_BITS = 48
BLANK = pack(np.zeros((SIDE, SIDE), dtype=bool))

Drawing = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{67}$")]
SmallDrawing = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{6}$")]
Bits = Annotated[str, Field(max_length=MAX_BITS)]
Grid = Literal["a", "b"]
Step = Literal[-1, 0, 1]

_CENTRED_ONE = from_rows("00100 00100 00100 00100 00100")
_SHIFTED_ONE = from_rows("00001 00001 00001 00001 00001")
_TWO = from_rows("01110 00010 00100 01000 11111")


def _test_digit(label: int, which: int = 0) -> str:
    """Test digits, because a training digit would only find itself."""
    test = mnist("test")
    found = np.flatnonzero(test.labels == label)
    return pack(test.bitmaps(found[which % len(found)]))


class Digits(Scene):
    mode: Literal["draw", "small", "bits"] = "draw"
    a: Drawing = _test_digit(7)
    b: Drawing = _test_digit(1)
    pen: Literal["thick", "thin", "eraser"] = "thick"
    rung: Literal["hamming", "fitted", "elastic"] = "hamming"
    loaded: Seed = 0  # how many MNIST digits were loaded, so that the next is a new one
    lost: Annotated[int, Field(ge=0, le=SIDE * SIDE)] = 0  # ink that the last shift pushed off the grid
    c: SmallDrawing = pack(_CENTRED_ONE)
    d: SmallDrawing = pack(_SHIFTED_ONE)
    e: SmallDrawing = pack(_TWO)
    offset: Annotated[int, Field(ge=-4, le=4)] = 0
    x: Bits = "110011"
    y: Bits = "101010"

    def bitmap(self, name: str) -> Bitmap:
        return unpack(getattr(self, name), SIDE if name in "ab" else SMALL_SIDE)

    def edited(self, edits: Mapping[str, Any]) -> Self:
        return super().edited({"lost": 0, **edits})

    @action
    def move(self, grid: Grid, right: Step, down: Step) -> Self:
        before = self.bitmap(grid)
        return self.edited({grid: pack(shift(before, right, down)), "lost": ink_lost(before, right, down)})

    @action
    def arrange(self, grid: Grid, how: Literal["centre", "fit"]) -> Self:
        return self.edited({grid: pack({"centre": centre, "fit": fit}[how](self.bitmap(grid)))})

    @action
    def load(self, grid: Grid, label: Annotated[int, Field(ge=0, le=9)]) -> Self:
        return self.edited({grid: _test_digit(label, self.loaded + 1), "loaded": (self.loaded + 1) % 999_999})


def _taken_for(scene: Digits, rung: str) -> int:
    return vote(neighbours(scene.bitmap("a"), rung)).label


def _is_a_one_taken_for_seven(scene: Digits) -> bool:
    return bool(scene.bitmap("a").any()) and (_taken_for(scene, "hamming"), _taken_for(scene, "elastic")) == (
        7,
        1,
    )


def _shifted_two(seed: int) -> Posed:
    right, down = ((2, 0), (1, 0), (3, 0), (0, 1), (0, 2), (1, 1), (2, 1))[seed % 7]
    moved = shift(_TWO, right, down)
    figures = {"right": right, "down": down, "lost": ink_lost(_TWO, right, down), "ink": _TWO.sum()}
    figures |= {"kept": moved.sum(), "both": (_TWO & moved).sum(), "distance": differing(_TWO, moved)}
    return Posed(figures, differing(_TWO, moved))


def _two_strings(seed: int) -> Posed:
    bits = (
        np.random.RandomState(seed).randint(0, 2, (2, 8)) if seed else from_rows("110011 101010").astype(int)
    )
    x, y, xor = ("".join(map(str, row)) for row in (*bits, bits[0] ^ bits[1]))
    count = distance(x, y, "hamming")
    return Posed({"x": x, "y": y, "xor": xor, "distance": int(count)}, count)


# Thin mouse strokes, small and off-centre.
_SMALL_SEVEN = "AAAAAAAAH8AACAAAgAAQAAEAACAAAgAAQAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
_SLANTED_SIX = "AAAAAAAABAABgABgABgAAgAAQAAEAACYAA6AARgADgAAgAAAAAAAAAAAAAAAAAAAAAA"
_LEANING_ONE = "AAGAABgAAYAAGAADAAAwAAMAADAAAwAAMAAGAABgAAYAAGAABgAAYAAMAADAAAwAAMA"

LESSON = Lesson(
    "digits",
    Digits,
    presets={
        "bits": Digits(mode="bits"),
        "small": Digits(mode="small"),
        "shifted_two": Digits(mode="small", offset=2),
        "real": Digits(),
        "failure": Digits(a=_SMALL_SEVEN, b=_test_digit(7), pen="thin"),
        "fitted": Digits(a=_SMALL_SEVEN, b=_test_digit(7), pen="thin", rung="fitted"),
        "elastic": Digits(a=_SLANTED_SIX, pen="thin"),
    },
    exercises=(
        Question("shift", _shifted_two),
        Task("impostor", Digits(a=BLANK), _is_a_one_taken_for_seven, Digits(a=_LEANING_ONE)),
        Question("strings", _two_strings),
    ),
)
