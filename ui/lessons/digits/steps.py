import numpy as np

from core.bitmaps import ink_lost, shift
from core.images.mnist import mnist
from core.images.recognition import OWN_COPIES, vote
from ui.lessons.digits.figures import neighbours_of
from ui.lessons.digits.scene import BLANK, TWO, Digits, held_out
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    lowest,
    named,
    versus,
)


def _read_as(scene: Digits) -> int | None:
    return vote(neighbours_of(scene)).label if scene.bitmap("a").any() else None


def _is_a_one_taken_for_seven(scene: Digits) -> bool:
    return [_read_as(scene.but(rung=rung, taught=())) for rung in ("hamming", "elastic")] == [7, 1]


def _strings(deal: int) -> Digits:
    x, y = ("".join(map(str, row)) for row in np.random.RandomState(deal).randint(0, 2, (2, 8)))
    return Digits(mode="bits", x=x, y=y) if deal else Digits(mode="bits")


def _shift_figures(scene: Digits) -> Figures:
    moved = shift(TWO, scene.offset)
    return {
        "lost": ink_lost(TWO, scene.offset),
        "ink": TWO.sum(),
        "kept": moved.sum(),
        "both": (TWO & moved).sum(),
    }


def _examples(_: Digits) -> Figures:
    return {"count": f"{len(mnist().labels):,}"}


# Thin mouse strokes, small and off-centre.
_SMALL_SEVEN = "AAAAAAAAH8AACAAAgAAQAAEAACAAAgAAQAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
_SLANTED_SIX = "AAAAAAAABAABgABgABgAAgAAQAAEAACYAA6AARgADgAAgAAAAAAAAAAAAAAAAAAAAAA"
_LEANING_ONE = "AAGAABgAAYAAGAADAAAwAAMAADAAAwAAMAAGAABgAAYAAGAABgAAYAAMAADAAAwAAMA"
_UPSTROKE_ONE = "AAMAAHAADwAB8AA7AAcwAGMADjABwwA4MAcHAOBwDAcAAGAABgAAYAAGAABgAAYAAGA"

LESSON = Lesson(
    "digits",
    Digits,
    {
        "bits": Step(
            _strings,
            "hamming formulas",
            Number("hamming", ("equal",)),
            figures=lambda scene: {"equal": sum(map(str.__eq__, scene.x, scene.y))},
            varies=True,
        ),
        "small": Step(Digits(mode="small"), "cd ce", versus("cd", "ce", ("shifted", "level", "two"))),
        "draw": Step(
            Digits(a=BLANK),
            "vote near buttons",
            Task(lambda scene: scene.bitmap("a").sum() >= 45 and _read_as(scene) == 3),
            {"a": held_out(3, 1)},
            _examples,
        ),
        "failure": Step(
            Digits(a=_SMALL_SEVEN, pen="thin"), "vote near buttons", named("vote", "1", "4", "7", "9")
        ),
        "ladder": Step(
            Digits(a=_SLANTED_SIX, pen="thin"),
            "vote near rung",
            Task(lambda scene: scene.a == _SLANTED_SIX and _read_as(scene) == 6),
            {"rung": "elastic"},
        ),
        "teach": Step(
            Digits(a=_UPSTROKE_ONE, rung="elastic"),
            "vote near teach buttons",
            Task(lambda scene: scene.taught and _read_as(scene) == 1),
            lambda scene: scene.teach(1),
            lambda _: {"copies": OWN_COPIES},
        ),
        "recap": Step(Digits(), "hamming b formulas"),
        "three": Step(
            Digits(mode="bits", z="111010"), "xy xz yz formulas", lowest(xy="xy", xz="xz", yz="yz")
        ),
        "shift": Step(
            lambda deal: Digits(mode="small", offset=(2, 1, 3, -1, -2, 4)[deal % 6]),
            "ef offset",
            Number("ef"),
            figures=_shift_figures,
            varies=True,
        ),
        "impostor": Step(
            Digits(a=BLANK), "vote near rung buttons", Task(_is_a_one_taken_for_seven), {"a": _LEANING_ONE}
        ),
    },
)
