import numpy as np

from core.distances.concentration import DIMENSIONS
from ui.lessons.dimensions.scene import Dimensions
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number, percent


def _first_below_two(scene: Dimensions) -> bool:
    first = next(d for d in DIMENSIONS if scene.but(d=d).crowd.contrast < 2)
    return (scene.mode, scene.p, scene.d) == ("random", 2, first)


def _contrast_figures(scene: Dimensions) -> dict[str, object]:
    return {"d": scene.d, "contrast": number(scene.crowd.contrast, 2)}


def _is_rescued(scene: Dimensions) -> bool:
    return scene.mode == "noise" and scene.accuracy["none"] < 0.7 and scene.accuracy["selection"] > 0.9


def _rescue_figures(scene: Dimensions) -> dict[str, object]:
    return {"noise": scene.noise} | {remedy: percent(share) for remedy, share in scene.accuracy.items()}


def _side_of_a_box(seed: int) -> Posed:
    random = np.random.RandomState(seed)
    d, share = int(random.choice((2, 3, 5, 10, 20, 50))), float(random.choice((0.01, 0.05, 0.1)))
    side = share ** (1 / d)
    return Posed({"d": d, "percent": percent(share, 0), "share": number(share), "side": number(side)}, side)


LESSON = Lesson(
    "dimensions",
    Dimensions,
    presets={
        "two": Dimensions(),
        "ten": Dimensions(d=10),
        "hundred": Dimensions(d=100),
        "thousand": Dimensions(d=1000),
        "noise": Dimensions(mode="noise", noise=20),
    },
    exercises=(
        Task("twice", Dimensions(), _first_below_two, Dimensions(d=26), _contrast_figures),
        Task(
            "rescue",
            Dimensions(mode="noise"),
            _is_rescued,
            Dimensions(mode="noise", noise=100),
            _rescue_figures,
        ),
        Question("box", _side_of_a_box),
    ),
)
