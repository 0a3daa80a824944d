"""The problems that end the guide: a variance along an axis, and the share that a few axes keep."""

import numpy as np

from core.geometry.turning import frame, heading
from ui.lessons.pca.scene import Pca
from ui.stage.step import Figures
from ui.stage.text import listed, number, vector

_DIRECTIONS = ((0.6, 0.8), (0.8, 0.6), (-0.6, 0.8), (0.8, -0.6))
_TOTALS = (20, 25, 40, 50)


def deal_points(deal: int) -> Pca:
    """Deal three points whose mean is the origin, and an axis on which their scores have one decimal."""
    random = np.random.RandomState(deal)
    direction = _DIRECTIONS[random.randint(len(_DIRECTIONS))]
    while True:
        first, second = random.randint(-3, 4, (2, 2))
        points = np.array([first, second, -first - second])
        is_triangle = first[0] * second[1] != first[1] * second[0]
        if is_triangle and np.abs(points).max() <= 3 and np.abs(points @ direction).min() > 0.3:
            return Pca(points=points.tolist(), angle=heading(direction), numbered=True)


def score_points(scene: Pca) -> Figures:
    rows, direction = np.array(scene.points), frame(scene.angle)[0]
    scores = (rows - rows.mean(axis=0)) @ direction
    squares = scores @ scores
    return {
        "u": vector(direction, 2),
        "places": listed(map(vector, scene.points)),
        "scores": listed(number(score, 2) for score in scores),
        "squares": number(squares, 2),
        "divisor": len(rows) - 1,
        "by_count": number(squares / len(rows), 2),
        "deviation": number(np.sqrt(squares / (len(rows) - 1)), 2),
    }


def deal_eigenvalues(scene: Pca) -> Figures:
    """Deal four unequal eigenvalues, out of order, for which each usual mistake gives another answer."""
    random = np.random.RandomState(scene.deal)
    count, total = int(random.randint(2, 4)), _TOTALS[random.randint(len(_TOTALS))]
    while True:
        values = np.diff([0, *sorted(random.randint(1, total, 3)), total])
        largest = np.sort(values)[::-1][:count]
        parts = {
            "share": largest.sum(),
            "unsorted": values[:count].sum(),
            "dropped": total - largest.sum(),
            "alone": largest[-1],
        }
        if values.all() and len(set(values)) == len(set(parts.values())) == 4:
            shares = {name: f"{number(100 * part / total)}%" for name, part in parts.items()}
            summed = " + ".join(map(str, largest))
            return {"values": listed(values), "count": count, "total": total, "summed": summed, **shares}
