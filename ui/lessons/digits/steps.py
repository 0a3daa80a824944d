import numpy as np

from core import distance
from core.bitmaps import differing, from_rows, ink_lost, shift
from core.images.recognition import electorate, vote
from ui.lessons.digits.scene import BLANK, TWO, Digits, held_out
from ui.stage.lesson import Lesson, Posed, Question, Task


def _taken_for(scene: Digits, rung: str) -> int:
    return vote(electorate(scene.bitmap("a"), rung)).label


def _is_a_one_taken_for_seven(scene: Digits) -> bool:
    return bool(scene.bitmap("a").any()) and (_taken_for(scene, "hamming"), _taken_for(scene, "elastic")) == (
        7,
        1,
    )


def _shifted_two(seed: int) -> Posed:
    right, down = ((2, 0), (1, 0), (3, 0), (0, 1), (0, 2), (1, 1), (2, 1))[seed % 7]
    moved = shift(TWO, right, down)
    figures = {"right": right, "down": down, "lost": ink_lost(TWO, right, down), "ink": TWO.sum()}
    figures |= {"kept": moved.sum(), "both": (TWO & moved).sum(), "distance": differing(TWO, moved)}
    return Posed(figures, differing(TWO, moved))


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
        "failure": Digits(a=_SMALL_SEVEN, b=held_out(7), pen="thin"),
        "fitted": Digits(a=_SMALL_SEVEN, b=held_out(7), pen="thin", rung="fitted"),
        "elastic": Digits(a=_SLANTED_SIX, pen="thin"),
    },
    exercises=(
        Question("shift", _shifted_two),
        Task("impostor", Digits(a=BLANK), _is_a_one_taken_for_seven, Digits(a=_LEANING_ONE)),
        Question("strings", _two_strings),
    ),
)
