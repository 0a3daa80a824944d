import numpy as np

from core.bitmaps import ink_lost, shift
from core.images.mnist import mnist
from core.images.recognition import OWN_COPIES, RUNGS, vote
from ui.lessons.digits.checks import count_ballot, count_pixels, deal_ballot, deal_pictures, print_digit
from ui.lessons.digits.figures import K, neighbours_of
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
from ui.stage.text import listed
from ui.stage.widgets.grid import pack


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


def _list_voters(scene: Digits) -> Figures:
    """An empty grid has no voters, and so no figures."""
    if scene.a == BLANK:
        return {}
    return {**_examples(scene), "k": K, "voters": listed(map(str, neighbours_of(scene).label[:K]))}


def _read_by_each(scene: Digits) -> Figures:
    return {f"by_{rung}": _read_as(scene.but(rung=rung)) for rung in RUNGS if scene.a != BLANK}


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
            "hamming",
            Number("hamming", ("equal",)),
            figures=lambda scene: {"equal": sum(map(str.__eq__, scene.x, scene.y))},
            varies=True,
            is_guess=True,
        ),
        "hamming": Step(
            Digits(mode="bits"),
            "hamming",
            live=True,
            formula=r"d_H(x,y)=\sum_i\textcolor{gold}{x_i\oplus y_i}",
        ),
        "bitmap": Step(
            Digits(mode="pair", c=pack(print_digit(3)), d=pack(print_digit(4))),
            "hamming rows",
            figures=count_pixels,
            live=True,
            formula=r"d_H=\textcolor{blue}{m}+\textcolor{orange}{n}",
        ),
        "small": Step(
            Digits(mode="small"), "cd ce", versus("cd", "ce", ("shifted", "level", "two")), is_guess=True
        ),
        "neighbours": Step(Digits(a=held_out(4, 17)), "vote near", figures=_list_voters, live=True),
        "draw": Step(
            Digits(a=BLANK),
            "vote near buttons",
            Task(lambda scene: scene.bitmap("a").sum() >= 45 and _read_as(scene) == 3),
            {"a": held_out(3, 1)},
            _examples,
        ),
        "failure": Step(
            Digits(a=_SMALL_SEVEN, pen="thin"),
            "vote near",
            named("vote", "1", "4", "7", "9"),
            is_guess=True,
        ),
        "better": Step(
            Digits(a=_SMALL_SEVEN, pen="thin", rung="elastic"),
            "vote near rung",
            figures=_read_by_each,
            live=True,
        ),
        "pictures": Step(
            deal_pictures,
            "hamming",
            Number("hamming", ("equal", "only_c", "only_d", "ink_gap")),
            figures=count_pixels,
            varies=True,
        ),
        "ballot": Step(
            deal_ballot, "vote", Number("vote", ("closest", "commonest")), figures=count_ballot, varies=True
        ),
        "recap": Step(Digits(), "hamming b formulas"),
        "ladder": Step(
            Digits(a=_SLANTED_SIX, pen="thin"),
            "vote near rung",
            Task(lambda scene: _read_as(scene.but(a=_SLANTED_SIX, taught=())) == 6, free="rung"),
            {"rung": "elastic"},
        ),
        "teach": Step(
            Digits(a=_UPSTROKE_ONE, rung="elastic"),
            "vote near teach buttons",
            Task(lambda scene: (1, _UPSTROKE_ONE) in scene.taught, free="taught"),
            lambda scene: scene.teach(1),
            lambda _: {"copies": OWN_COPIES},
        ),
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
