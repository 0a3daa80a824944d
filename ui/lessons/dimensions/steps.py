import numpy as np

from core.distances.concentration import POINTS
from ui.lessons.dimensions.scene import Dimensions
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
)
from ui.stage.text import number, percent


def _is_just_below_two(scene: Dimensions) -> bool:
    return (scene.mode, scene.p) == ("random", 2) and 1.8 < scene.crowd.contrast < 2


def _is_rescued(scene: Dimensions) -> bool:
    return scene.mode == "noise" and scene.accuracy["none"] < 0.7 and scene.accuracy["selection"] > 0.9


def _side_of_a_box(scene: Dimensions) -> Figures:
    random = np.random.RandomState(scene.deal)
    d, share = int(random.choice((2, 3, 5, 10, 20, 50))), float(random.choice((0.01, 0.05, 0.1)))
    return {"d": d, "percent": percent(share, 0), "share": number(share), "side": number(share ** (1 / d))}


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
        ),
        "thousand": Step(
            Dimensions(), "contrast d beside", estimate("contrast", "1.1", "50", "1000"), {"d": 1000}
        ),
        "twice": Step(Dimensions(), "contrast d chart", Task(_is_just_below_two), {"d": 26}, live=True),
        "noise": Step(
            _NOISE.but(noise=100),
            "none noise",
            estimate("none", "95%", "80%", "55%"),
            figures=lambda scene: {"clean": percent(scene.but(noise=0).accuracy["none"])},
        ),
        "rescue": Step(
            _NOISE, "none selection pca weighting noise", Task(_is_rescued), {"noise": 100}, live=True
        ),
        "recap": Step(Dimensions(d=10), "d beside"),
        "hundred": Step(Dimensions(d=100), "contrast p chart beside table"),
        "box": Step(Dimensions(), "", Number("side"), figures=_side_of_a_box, varies=True, pictured=False),
    },
)
