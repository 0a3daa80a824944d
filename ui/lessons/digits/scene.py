from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field

from core import InputError
from core.bitmaps import SIDE, Bitmap, centre, fit, from_rows, ink_lost, shift
from core.images.mnist import mnist
from ui.stage.scene import Record, Scene, Seed, action
from ui.stage.widgets.grid import pack, unpack

SMALL_SIDE = 5
MAX_BITS = 48
MAX_TAUGHT = 30
MAX_TRIAL_SHIFT = 4
TRIAL_SIZES = (200, 1000, 10_000)
BLANK = pack(np.zeros((SIDE, SIDE), dtype=bool))

Drawing = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{67}$")]
SmallDrawing = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{6}$")]
Bits = Annotated[str, Field(max_length=MAX_BITS)]
Label = Annotated[int, Field(ge=0, le=9)]
Known = tuple[Label, Annotated[int, Field(ge=0, le=SIDE * SIDE)]]  # a digit, and how far away it is
Grid = Literal["a", "b"]
Step = Literal[-1, 0, 1]
Rung = Literal["hamming", "fitted", "elastic"]

_CENTRED_ONE = from_rows("00100 00100 00100 00100 00100")
_SHIFTED_ONE = from_rows("00001 00001 00001 00001 00001")
_BALLOT = ((4, 41), (9, 44), (9, 47), (7, 52), (9, 58), (4, 63))
TWO = from_rows("01110 00010 00100 01000 11111")


def held_out(label: int, which: int = 0) -> str:
    """Test digits, because a training digit would only find itself."""
    test = mnist("test")
    found = np.flatnonzero(test.labels == label)
    return pack(test.bitmaps(found[which % len(found)]))


def _offered_size(size: int) -> int:
    if size not in TRIAL_SIZES:
        raise ValueError(size)
    return size


class Trial(Record):
    """A test of one distance on digits that are not among those searched."""

    rung: Rung = "hamming"
    size: Annotated[int, AfterValidator(_offered_size)] = 1000
    shift: Annotated[int, Field(ge=0, le=MAX_TRIAL_SHIFT)] = 0
    running: bool = False  # or finished


class Digits(Scene):
    mode: Literal["draw", "small", "bits", "pair", "ballot"] = "draw"
    a: Drawing = held_out(7)
    b: Drawing = held_out(1)
    pen: Literal["thick", "thin", "eraser"] = "thick"
    rung: Rung = "hamming"
    loaded: Seed = 0  # how many MNIST digits were loaded, so that the next is a new one
    lost: Annotated[int, Field(ge=0, le=SIDE * SIDE)] = 0  # ink that the last shift pushed off the grid
    c: SmallDrawing = pack(_CENTRED_ONE)
    d: SmallDrawing = pack(_SHIFTED_ONE)
    e: SmallDrawing = pack(TWO)
    offset: Annotated[int, Field(ge=-4, le=4)] = 0
    x: Bits = "110011"
    y: Bits = "101010"
    z: Bits = ""
    taught: Annotated[tuple[tuple[Label, Drawing], ...], Field(max_length=MAX_TAUGHT)] = ()
    trial: Trial = Trial()
    ballot: Annotated[tuple[Known, ...], Field(min_length=5, max_length=12)] = _BALLOT

    def bitmap(self, name: str) -> Bitmap:
        return unpack(getattr(self, name), SIDE if name in "ab" else SMALL_SIDE)

    def edited(self, edits: Mapping[str, Any]) -> Self:
        return super().edited({"lost": 0, **edits})

    @action
    def paint(self, grid: Literal[Grid, "c", "d", "e"], cells: Drawing | SmallDrawing, inked: bool) -> Self:
        """Only the stroke is sent, so that it cannot overwrite a shift that the hand has not yet seen."""
        stroke = self.edited({grid: cells}).bitmap(grid)
        return self.edited({grid: pack(np.where(stroke, inked, self.bitmap(grid)))})

    @action
    def move(self, grid: Grid, right: Step, down: Step) -> Self:
        before = self.bitmap(grid)
        return self.edited({grid: pack(shift(before, right, down)), "lost": ink_lost(before, right, down)})

    @action
    def arrange(self, grid: Grid, how: Literal["centre", "fit"]) -> Self:
        return self.edited({grid: pack({"centre": centre, "fit": fit}[how](self.bitmap(grid)))})

    @action
    def load(self, grid: Grid, label: Label) -> Self:
        return self.edited({grid: held_out(label, self.loaded + 1), "loaded": (self.loaded + 1) % 999_999})

    @action
    def set_trial(self, name: Literal["rung", "size", "shift"], value: int | str) -> Self:
        """Change the trial, which then waits to be run: the largest takes a minute."""
        return self.edited({f"trial.{name}": value, "trial.running": False})

    @action
    def teach(self, label: Label) -> Self:
        """Search this drawing too from now on. Teaching it again corrects its label."""
        others = [example for example in self.taught if example[1] != self.a]
        if self.a == BLANK:
            raise InputError("digits.nothing_drawn")
        if len(others) == MAX_TAUGHT:
            raise InputError("digits.error.taught", limit=MAX_TAUGHT)
        return self.but(taught=[*others, (label, self.a)])
