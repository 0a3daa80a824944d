from core.distances.concentration import POINTS
from ui.lessons.dimensions import checks
from ui.lessons.dimensions.scene import Dimensions
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Number,
    Step,
    Task,
    estimate,
)
from ui.stage.text import percent


def _is_just_below_two(scene: Dimensions) -> bool:
    return (scene.mode, scene.p) == ("random", 2) and 1.8 < scene.crowd.contrast < 2


def _is_rescued(scene: Dimensions) -> bool:
    return scene.mode == "noise" and scene.accuracy["none"] < 0.7 and scene.accuracy["selection"] > 0.9


_NOISE = Dimensions(mode="noise")

LESSON = Lesson(
    "dimensions",
    Dimensions,
    {
        "two": Step(
            Dimensions(),
            "contrast",
            estimate("contrast", "2", "5", "50"),
            figures=lambda _: {"count": POINTS},
            is_guess=True,
        ),
        "thousand": Step(
            Dimensions(),
            "contrast d",
            estimate("contrast", "1.1", "50", "1000"),
            {"d": 1000},
            lambda _: {"count": POINTS},
            is_guess=True,
        ),
        "crowding": Step(
            Dimensions(d=1000),
            "contrast spread d beside",
            live=True,
            formula=r"\textcolor{blue}{\sigma/\mu}\approx c/\sqrt{d}",
        ),
        "twice": Step(
            Dimensions(), "contrast d chart", Task(_is_just_below_two, free="d"), {"d": 26}, live=True
        ),
        "noise": Step(
            _NOISE.but(noise=100),
            "none noise",
            estimate("none", "95%", "80%", "55%"),
            figures=lambda scene: {"clean": percent(scene.but(noise=0).accuracy["none"])},
            is_guess=True,
        ),
        "irrelevant": Step(
            Dimensions(mode="share"),
            "share useless",
            live=True,
            formula=r"\frac{\textcolor{blue}{m}}{\textcolor{blue}{m}+\textcolor{red}{n}}",
        ),
        "cures": Step(
            _NOISE.but(noise=100),
            "none selection pca weighting",
            live=True,
            formula=r"L_2^2=\sum_i\textcolor{purple}{w_i}(b_i-a_i)^2",
        ),
        "narrowing": Step(
            checks.deal_dimension,
            "",
            Number("answer", ("linear", "factor")),
            figures=checks.work_out_narrowing,
            varies=True,
        ),
        "selecting": Step(
            checks.deal_columns,
            "share",
            Number("answer", ("unselected", "odds", "rest")),
            figures=checks.work_out_share,
            varies=True,
        ),
        "recap": Step(Dimensions(d=10), "d beside"),
        "rescue": Step(
            _NOISE,
            "none selection pca weighting noise",
            Task(_is_rescued, free="noise"),
            {"noise": 100},
            live=True,
        ),
        "hundred": Step(Dimensions(d=100), "contrast p chart beside table"),
        "box": Step(
            Dimensions(), "", Number("side"), figures=checks.work_out_box, varies=True, pictured=False
        ),
    },
)
