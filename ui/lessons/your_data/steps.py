import numpy as np

from ui.lessons.your_data.scene import YourData
from ui.stage.lesson import Lesson, Posed, Question
from ui.stage.text import number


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
