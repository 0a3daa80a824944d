import math

import numpy as np

from core import distance
from ui.lessons.edit_distance.scene import (
    COSTS,
    MAX_CHARACTERS,
    EditDistance,
)
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
)


def _both_ways(scene: EditDistance) -> dict[str, float]:
    ends = {"there": (scene.a, scene.b), "back": (scene.b, scene.a)}
    return {name: distance(*texts, "levenshtein", **scene.costs) for name, texts in ends.items()}


def _both_measures(scene: EditDistance) -> dict[str, float]:
    return {name: distance(scene.a, scene.b, name) for name in ("hamming", "levenshtein")}


def _shifted(scene: EditDistance) -> bool:
    found = _both_measures(scene)
    return found["hamming"] >= 5 and found["levenshtein"] == 2


def _pair(deal: int) -> EditDistance:
    words = ("flaw", "lawn", "plane", "lane", "plant", "paint", "saint", "slate", "late")
    a, b = np.random.RandomState(deal).choice(words, 2, replace=False).tolist()
    return EditDistance(a=a, b=b) if deal else EditDistance()


def _counts(scene: EditDistance) -> Figures:
    return {f"{kind}s": sum(edit.kind == kind for edit in scene.worked().edits) for kind in COSTS}


_END = (MAX_CHARACTERS, MAX_CHARACTERS)

LESSON = Lesson(
    "edit_distance",
    EditDistance,
    {
        "kitten": Step(_pair, "edits", Number("edits"), figures=_counts, varies=True),
        "replay": Step(
            EditDistance(cell=(0, 0)), "made formulas", Task(lambda scene: scene.cell == _END), {"cell": _END}
        ),
        "slide": Step(EditDistance(a="0101010", b="1010101"), "edits hamming", Number("edits", ("hamming",))),
        "costly": Step(
            EditDistance(),
            "edits substitute",
            Number("edits", ("before_edits", "stubborn")),
            {"substitute": 3},
            lambda scene: {"stubborn": sum(scene.costs[edit.kind] for edit in EditDistance().worked().edits)},
        ),
        "one_way": Step(
            EditDistance(),
            "edits back insert delete",
            Task(lambda scene: not math.isclose(*_both_ways(scene).values())),
            {"insert": 2},
            live=True,
        ),
        "recap": Step(EditDistance(a="今天天气很好", b="明天天气好"), "a b edits"),
        "shifted": Step(
            EditDistance(a="stone", b="store"), "a b edits hamming", Task(_shifted), {"b": "tones"}
        ),
    },
)
