from collections.abc import Sequence
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import AfterValidator, Field

from core.distances.concentration import DIMENSIONS, EXPONENTS, Crowd, crowds
from core.knn.noise_features import NOISE_COUNTS, decay
from ui.lesson import Lesson, Posed, Question, Task
from ui.scene import Exponent, Scene, Seed, action
from ui.text import number, percent


def _nearest_of(stops: Sequence[int]) -> AfterValidator:
    """Results are worked out ahead for these stops, which keeps the slider quick."""
    return AfterValidator(lambda value: min(stops, key=lambda stop: abs(stop - value)))


def _offered(p: float) -> float:
    if p not in EXPONENTS:
        raise ValueError(p)
    return p


class Dimensions(Scene):
    mode: Literal["random", "noise"] = "random"
    d: Annotated[int, Field(ge=1, le=DIMENSIONS[-1]), _nearest_of(DIMENSIONS)] = 2
    p: Annotated[Exponent, AfterValidator(_offered)] = 2
    table: Literal["iris", "wine", "penguins"] = "iris"
    noise: Annotated[int, Field(ge=0, le=NOISE_COUNTS[-1]), _nearest_of(NOISE_COUNTS)] = 0
    seed: Seed = 7

    @property
    def crowd(self) -> Crowd:
        return crowds(self.seed)[self.d, self.p]

    @property
    def accuracy(self) -> dict[str, float]:
        return decay(self.table, self.seed)[self.noise]

    @action
    def slide_d(self, x: float, y: float) -> Self:
        return self.but(d=round(x))

    @action
    def slide_noise(self, x: float, y: float) -> Self:
        """The chart gives each stop the same room."""
        return self.but(noise=NOISE_COUNTS[min(max(round(x), 0), len(NOISE_COUNTS) - 1)])

    @action
    def resample(self) -> Self:
        return self.but(seed=(self.seed + 1) % 1_000_000)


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
