import math

import numpy as np

from core import distance
from ui.lessons.edit_distance.scene import (
    COSTS,
    EditDistance,
)
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number


def _both_ways(scene: EditDistance) -> dict[str, float]:
    ends = {"there": (scene.a, scene.b), "back": (scene.b, scene.a)}
    return {name: distance(*texts, "levenshtein", **scene.costs) for name, texts in ends.items()}


def _both_measures(scene: EditDistance) -> dict[str, float]:
    return {name: distance(scene.a, scene.b, name) for name in ("hamming", "levenshtein")}


def _shifted(scene: EditDistance) -> bool:
    found = _both_measures(scene)
    return found["hamming"] >= 5 and found["levenshtein"] == 2


def _by_hand(seed: int) -> Posed:
    words = ("flaw", "lawn", "plane", "lane", "plant", "paint", "saint", "slate", "late")
    a, b = (
        np.random.RandomState(seed).choice(words, 2, replace=False).tolist()
        if seed
        else ("kitten", "sitting")
    )
    edits = EditDistance(a=a, b=b).worked().edits
    counts = {kind: sum(edit.kind == kind for edit in edits) for kind in COSTS}
    return Posed({"a": a, "b": b, "total": len(edits), **counts}, len(edits))


LESSON = Lesson(
    "edit_distance",
    EditDistance,
    presets={
        "kitten": EditDistance(),
        "shifted": EditDistance(a="0101010", b="1010101"),
        "costly": EditDistance(substitute=3),
        "one_way": EditDistance(a="cat", b="cart", insert=3),
        "chinese": EditDistance(a="今天天气很好", b="明天天气好"),
    },
    exercises=(
        Question("by_hand", _by_hand),
        Task(
            "shifted",
            start=EditDistance(a="stone", b="store"),
            check=_shifted,
            solution=EditDistance(a="stone", b="tones"),
            figures=lambda scene: {name: number(value) for name, value in _both_measures(scene).items()},
        ),
        Task(
            "one_way",
            start=EditDistance(),
            check=lambda scene: not math.isclose(*_both_ways(scene).values()),
            solution=EditDistance(insert=2),
            figures=lambda scene: {name: number(value) for name, value in _both_ways(scene).items()},
        ),
    ),
)
