import numpy as np

from core import distance
from core.geometry.angles import compare
from ui.lessons.cosine.scene import HANDOUT_ARROWS, Cosine
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number, vector


def _alike_but_far(scene: Cosine) -> bool:
    first, second = scene.arrows[:2]
    return (
        scene.mode == "arrows" and distance(first, second, "cosine") < 1e-6 and distance(first, second) >= 5
    )


def _rivals_differ(scene: Cosine) -> bool:
    if scene.mode != "arrows" or len(scene.arrows) < 3:
        return False
    first, second, third = scene.arrows[:3]
    leads = [distance(first, second, name) - distance(first, third, name) for name in ("cosine", "euclidean")]
    return min(leads) < -1e-9 and max(leads) > 1e-9


def _figures(scene: Cosine) -> dict[str, str]:
    figures = {f"v{index}": vector(arrow) for index, arrow in enumerate(scene.arrows, start=1)}
    for index, arrow in enumerate(scene.arrows[1:], start=2):
        found = compare(scene.arrows[0], arrow)
        figures |= {f"cos{index}": number(found.cosine or 0), f"l{index}": number(found.l2)}
    return figures


def _by_hand(seed: int) -> Posed:
    if seed < len(HANDOUT_ARROWS) - 1:
        a, b = HANDOUT_ARROWS[0], HANDOUT_ARROWS[seed + 1]
    else:
        a, b = np.random.RandomState(seed).choice([-4, -3, -2, -1, 1, 2, 3, 4, 5], (2, 2)).tolist()
    found = compare(a, b)
    cosine = found.cosine or 0
    values = {"dot": found.dot, "first": found.lengths[0], "second": found.lengths[1], "l2": found.l2}
    figures = {name: number(value) for name, value in (values | {"cos": cosine}).items()}
    return Posed({"a": vector(a), "b": vector(b), **figures}, cosine)


_RIVALS = Cosine(arrows=((3, 1), (7, 5), (1, 3)))

LESSON = Lesson(
    "cosine",
    Cosine,
    presets={
        "two": Cosine(),
        "handout": Cosine(arrows=HANDOUT_ARROWS),
        "rivals": _RIVALS,
        "unit": _RIVALS.but(normalise=True, pair=1),
        "fruit": Cosine(mode="typed"),
    },
    exercises=(
        Question("by_hand", _by_hand),
        Task(
            "alike",
            Cosine(arrows=((3, 4), (-4, 3))),
            _alike_but_far,
            Cosine(arrows=HANDOUT_ARROWS[:2]),
            _figures,
        ),
        Task("disagree", _RIVALS.but(arrows=((3, 1), (7, 5), (-4, 5))), _rivals_differ, _RIVALS, _figures),
    ),
)
