"""The problems that end the guide. Each has a few points, so placed that the eye can tell which is nearer."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from core.knn.point_sets import Row, point_set
from ui.lessons.knn.scene import ERASED, Knn
from ui.stage.step import Figures
from ui.stage.text import listed, number

_CLEARLY = 1.35  # how many times as far a point must be to look further
_SPOTS = np.array(list(product(np.arange(-2.5, 3, 0.5), np.arange(-1.5, 2, 0.5))))
_GAPS = np.linalg.norm(_SPOTS[:, None] - _SPOTS, axis=2) + np.diag(np.full(len(_SPOTS), np.inf))
_CLASSES = np.array([0, 0, 0, 0, 1, 1, 1])
_FRIENDS = 6


def deal_classes(deal: int) -> Knn:
    """Deal two classes in which some points, but not all, are nearest to one of their own."""
    random, is_same = np.random.RandomState(deal), _CLASSES[:, None] == _CLASSES
    while True:
        spots = random.permutation(len(_SPOTS))[: len(_CLASSES)]
        gaps = _GAPS[spots][:, spots]
        own, other = (np.where(among, gaps, np.inf).min(axis=1) for among in (is_same, ~is_same))
        is_right, is_wrong = _CLEARLY * own <= other, _CLEARLY * other <= own
        if (is_right | is_wrong).all() and is_right.any() and is_wrong.any():
            rows = zip(_SPOTS[spots].tolist(), _CLASSES.tolist(), strict=True)
            return Knn(data="blank", k=1, changes=tuple((i, x, y, c) for i, ((x, y), c) in enumerate(rows)))


def count_right(scene: Knn) -> Figures:
    model = scene.model(scene.measure)
    count, wrong = len(model.rows), int(model.left_out_misses().sum())
    return {"count": count, "right": str(count - wrong), "wrong": wrong}


def place_friends(rows: Sequence[Row], q: tuple[float, float], k: int) -> Knn:
    """Put a few students in place of the invented class, whose marks crowd a phone."""
    friends = [(slot, *row) for slot, row in enumerate(rows)]
    absent = [(slot, 0, 0, ERASED) for slot in range(len(rows), len(point_set("marks", 0)))]
    return Knn(data="marks", seed=0, k=k, q=q, changes=(*friends, *absent))


def deal_friends(deal: int) -> Knn:
    """Deal friends who stand clear of Q and of each other, so that every mark can be read."""
    random = np.random.RandomState(deal)
    k = int(random.randint(2, 5))
    while True:
        q, *spots = chosen = random.permutation(len(_SPOTS))[: 1 + _FRIENDS]
        if _GAPS[chosen][:, chosen].min() < 1:
            continue
        spots.sort(key=_GAPS[q].__getitem__)
        if _GAPS[q, spots[k]] < _CLEARLY * _GAPS[q, spots[k - 1]]:
            continue
        marks = random.choice(np.arange(50, 96), _FRIENDS, replace=False)
        if min(abs(marks[:k].mean() - slip) for slip in (marks[0], marks.mean())) >= 1:
            break
    rows = zip(_SPOTS[spots].tolist(), marks.tolist(), strict=True)
    return place_friends([(x, y, mark) for (x, y), mark in rows], q=tuple(_SPOTS[q]), k=k)


def average_marks(scene: Knn) -> Figures:
    model = scene.model(scene.measure)
    guess = model.guess(scene.q)
    marks = model.labels[guess.near.point]
    return {
        "nearest": listed(marks),
        "mean": number(guess.value, 2),
        "total": int(marks.sum()),
        "closest": int(marks[guess.near.distance.argmin()]),
        "everyone": number(model.labels.mean(), 2),
    }
