"""The problems that the checks deal. Their vectors are made up, so that they can be worked by hand."""

import math
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike

from core import distance
from ui.lessons.words.scene import Words
from ui.stage.step import Figures
from ui.stage.text import number, t, vector

STRANGERS = ("P", "Q", "R")
_BANDS = ((0.7, 0.95), (-0.12, 0.12), (-0.95, -0.6))  # the cosines of an alike, unrelated and opposed word
_APART = 0.03  # the least gap between the answer and the result of a usual mistake


def _cosine(x: ArrayLike, y: ArrayLike) -> float:
    return 1 - distance(x, y, "cosine")


def deal_strangers(deal: int) -> Words:
    """Deal a word and three others, of which just one is nearly perpendicular to it."""
    random = np.random.RandomState(deal)
    while True:
        word, *others = drawn = random.randint(-3, 4, (200, 4))
        lengths = np.linalg.norm(drawn, axis=1).clip(min=1e-9)
        cosines = drawn[1:] @ word / (lengths[1:] * lengths[0])
        found = [
            np.flatnonzero((low < cosines) & (cosines < high) & (lengths[1:] > 2)) for low, high in _BANDS
        ]
        if lengths[0] > 2 and all(map(len, found)):
            chosen = [word, *(others[found[band][0]] for band in random.permutation(3))]
            return Words(made_up=tuple(tuple(each.tolist()) for each in chosen))


def judge_strangers(scene: Words) -> Figures:
    word, *others = scene.made_up
    cosines = {name: _cosine(word, other) for name, other in zip(STRANGERS, others, strict=True)}
    found: dict[str, object] = {"stranger": min(cosines, key=lambda name: abs(cosines[name]))}
    for (name, cosine), other in zip(cosines.items(), others, strict=True):
        found[f"dot_{name}"] = number(np.dot(word, other))
        found[f"angle_{name}"] = number(math.degrees(math.acos(cosine)), 0)
    return found | {key: found[f"{key}_{found['stranger']}"] for key in ("dot", "angle")}


def _work_out(vectors: ArrayLike) -> dict[str, float]:
    """Find the answer to an analogy's problem, and where each usual mistake leads."""
    a, b, c, d = np.asarray(vectors)
    answer = _cosine(a - b + c, d)
    slips = {"swapped": _cosine(a + b - c, d), "unmoved": _cosine(a, d), "distance": 1 - answer}
    return {"answer": answer, **slips, "dot": float((a - b + c) @ d)}


def deal_sum(deal: int) -> Words:
    """Deal four words that lie well apart, the last of them near the sum of an analogy but not on it."""
    random = np.random.RandomState(deal)
    while True:
        b, step = random.randint((2, 0), (6, 3)), random.randint((-7, -1), (-3, 2))
        a, c = b + random.randint((-1, 2), (2, 5)), b + step
        d = a + step + random.randint(-2, 3, 2)
        points = [a, b, c, d, a + step, np.zeros(2)]
        is_crowded = min(math.dist(*pair) for pair in combinations(points, 2)) < 2
        if is_crowded or d[1] <= c[1] or a[0] - d[0] < 5:  # the labels need room
            continue
        answer, *slips = _work_out([a, b, c, d]).values()
        if 0.7 < answer < 0.975 and all(abs(answer - slip) > _APART for slip in slips):
            return Words(made_up=tuple(tuple(each.tolist()) for each in (a, b, c, d)))


def judge_sum(scene: Words) -> Figures:
    a, b, c, d = np.array(scene.made_up)
    return {
        **{name: number(value, 3) for name, value in _work_out(scene.made_up).items()},
        **{name: t(f"words.role_{name}") for name in "abcd"},
        "sum": vector(a - b + c),
        "sum_squared": number(np.sum((a - b + c) ** 2)),
        "d_squared": number(d @ d),
    }
