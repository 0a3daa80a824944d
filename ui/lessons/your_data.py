from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from ui.lesson import Lesson, Posed, Question
from ui.scene import Scene
from ui.text import number

MAX_NEIGHBOURS = 20

Role = Literal["number", "category", "yes_no", "left_out"]
Place = Annotated[int, Field(ge=0, le=999)]
SettingName = Annotated[str, Field(pattern=r"^([a-z]{1,12}-[a-z]{1,8})?$")]  # empty: the table's own default


class YourData(Scene):
    """Columns go by position. For a visitor's own table, only `source` and `view` are in the link."""

    source: Literal["wine", "penguins", "iris", "own"] = "wine"
    view: Literal["table", "compare", "neighbours", "map"] = "compare"
    label: Place | Literal["guess", "none"] = "guess"
    roles: Annotated[tuple[tuple[Place, Role], ...], Field(max_length=1000)] = ()
    row: Annotated[int, Field(ge=0, le=99_999_999)] = 0  # its number in the file, or the next that is in use
    count: Annotated[int, Field(ge=1, le=MAX_NEIGHBOURS)] = 5
    first: SettingName = ""
    second: SettingName = ""


def _gower(seed: int) -> Posed:
    random = np.random.default_rng(seed)
    light, heavy = np.sort(random.choice(np.arange(3000, 6000, 100), 2, replace=False))
    span = int(random.choice([3000, 3600, 4000]))
    gap = (heavy - light) / span
    answer = (gap + 1 + 0) / 3
    return Posed(
        {"light": light, "heavy": heavy, "span": span, "gap": number(gap), "answer": number(answer)}, answer
    )


def _baseline(seed: int) -> Posed:
    random = np.random.default_rng(seed)
    healthy, ill = int(random.integers(30, 48)) * 10, int(random.integers(3, 9)) * 5
    share = healthy / (healthy + ill)
    return Posed({"healthy": healthy, "ill": ill, "answer": number(share)}, share)


LESSON = Lesson(
    "your_data",
    YourData,
    presets={
        "wine": YourData(),
        "proline": YourData(view="neighbours", row=6),
        "penguins": YourData(source="penguins"),
        "mass": YourData(source="penguins", label=5),
        "map": YourData(source="iris", view="map"),
    },
    exercises=(Question("gower", _gower), Question("baseline", _baseline)),
)
