from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from core.distances.concentration import DIMENSIONS, EXPONENTS, Crowd, crowds
from core.knn.noise_features import NOISE_COUNTS, decay
from ui.stage.scene import Exponent, Scene, Seed, action

MOST_USEFUL, MOST_USELESS = 20, 100


def _nearest_of(stops: Sequence[int]) -> AfterValidator:
    """Results are worked out ahead for these stops, which keeps the slider quick."""
    return AfterValidator(lambda value: min(stops, key=lambda stop: abs(stop - value)))


def _offered(p: float) -> float:
    if p not in EXPONENTS:
        raise ValueError(p)
    return p


class Dimensions(Scene):
    mode: Literal["random", "noise", "share"] = "random"
    d: Annotated[int, Field(ge=1, le=DIMENSIONS[-1]), _nearest_of(DIMENSIONS)] = 2
    p: Annotated[Exponent, AfterValidator(_offered)] = 2
    table: Literal["iris", "wine", "penguins"] = "iris"
    noise: Annotated[int, Field(ge=0, le=NOISE_COUNTS[-1]), _nearest_of(NOISE_COUNTS)] = 0
    seed: Seed = 7
    useful: Annotated[int, Field(ge=1, le=MOST_USEFUL)] = 4  # these three count the features in "share"
    useless: Annotated[int, Field(ge=0, le=MOST_USELESS)] = 100
    dropped: Annotated[int, Field(ge=0, le=MOST_USELESS)] = 0  # of the useless ones

    @property
    def useless_kept(self) -> int:
        return max(self.useless - self.dropped, 0)

    @property
    def useful_share(self) -> float:
        return self.useful / (self.useful + self.useless_kept)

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
