import numpy as np

from core import distance
from core.geometry.angles import compare, read_vector
from ui.lessons.cosine.scene import HANDOUT_ARROWS, Cosine
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
    highest,
    versus,
)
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


def _by_hand(deal: int) -> Cosine:
    arrows = np.random.RandomState(deal).choice([-4, -3, -2, -1, 1, 2, 3, 4, 5], (2, 2)).tolist()
    return Cosine(arrows=arrows if deal else ((4, 3), (0, 5)))


def _fruit_angles(scene: Cosine) -> Figures:
    apple, *others = map(read_vector, scene.typed)
    return {
        f"angle{i}": number(compare(apple, other).degrees or 0, 0) for i, other in enumerate(others, start=2)
    }


_RIVALS = Cosine(arrows=((3, 1), (7, 5), (1, 3)))
_TASTE = Cosine(arrows=((4, 2), (8, 3), (3, 4), (2, 8)), taste=True)

LESSON = Lesson(
    "cosine",
    Cosine,
    {
        "longer": Step(Cosine(), "cosine l2", versus("cosine", "before_cosine"), {"arrows.1": (6, 8)}),
        "by_hand": Step(
            _by_hand,
            "cosine angle dot formulas",
            Number("cosine", ("dot", "distance")),
            figures=_figures,
            varies=True,
        ),
        "alike": Step(
            Cosine(arrows=((3, 4), (-4, 3))),
            "cosine l2",
            Task(_alike_but_far),
            {"arrows.1": (6, 8)},
            _figures,
            live=True,
        ),
        "taste": Step(_TASTE, "table", highest(A="cosine_12", B="cosine_13", C="cosine_14")),
        "unit": Step(
            _RIVALS, "table normalise formulas", Task(lambda scene: scene.normalise), {"normalise": True}
        ),
        "fruit": Step(
            Cosine(mode="typed", pair=1),
            "typed table",
            estimate("angle3", "0°", "45°", "90°", "180°"),
            figures=_fruit_angles,
        ),
        "recap": Step(Cosine(), "cosine distance"),
        "handout": Step(
            Cosine(arrows=HANDOUT_ARROWS), "table", highest(v2="cosine_12", v3="cosine_13", v4="cosine_14")
        ),
        "disagree": Step(
            _RIVALS.edited({"arrows.2": (-4, 5)}),
            "table",
            Task(_rivals_differ),
            {"arrows.2": (1, 3)},
            _figures,
        ),
    },
)
