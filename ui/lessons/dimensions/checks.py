"""The problems that the dimensions lesson deals. None changes the seed, whose points are costly to draw."""

from itertools import combinations

import numpy as np

from core.distances.concentration import DIMENSIONS
from ui.lessons.dimensions.scene import Dimensions
from ui.stage.step import Figures
from ui.stage.text import number, percent

_STARTS = [d for d in DIMENSIONS if 10 <= d <= 60]  # in fewer dimensions the square-root law is rough
_LEAST_APART = 0.02  # so that a rounded percentage cannot be taken for another


def _choose_narrowing(deal: int) -> tuple[int, int]:
    random = np.random.RandomState(deal)
    return int(random.choice(_STARTS)), random.randint(2, 6)


def deal_dimension(deal: int) -> Dimensions:
    """Deal the dimension to start from."""
    return Dimensions(d=_choose_narrowing(deal)[0])


def work_out_narrowing(scene: Dimensions) -> Figures:
    """Find the dimension at which the spread is a dealt number of times smaller."""
    times = _choose_narrowing(scene.deal)[1]
    found = {"times": times, "factor": times**2, "linear": times * scene.d, "answer": times**2 * scene.d}
    return {name: str(value) for name, value in found.items()}


def _list_shares(scene: Dimensions) -> dict[str, float]:
    """Give the useful features' share, and what the usual mistakes make of it."""
    return {
        "answer": scene.useful_share,
        "unselected": scene.useful / (scene.useful + scene.useless),
        "odds": scene.useful / scene.useless_kept,
        "rest": 1 - scene.useful_share,
    }


def deal_columns(deal: int) -> Dimensions:
    """Deal a table's columns, such that every usual mistake gives a percentage of its own."""
    random = np.random.RandomState(deal)
    while True:
        useful, kept, dropped = random.randint((2, 3, 10), (10, 21, 41)).tolist()
        scene = Dimensions(mode="share", useful=useful, useless=kept + dropped, dropped=dropped)
        if all(abs(a - b) > _LEAST_APART for a, b in combinations(_list_shares(scene).values(), 2)):
            return scene


def work_out_share(scene: Dimensions) -> Figures:
    """Give the shares as percentages, with the counts that they come from."""
    shares = {name: percent(share) for name, share in _list_shares(scene).items()}
    return shares | {"kept": scene.useless_kept, "total": scene.useful + scene.useless_kept}


def work_out_box(scene: Dimensions) -> Figures:
    """Deal a dimension and a share of the unit cube, and find the side of a cube with that volume."""
    random = np.random.RandomState(scene.deal)
    d, share = int(random.choice((2, 3, 5, 10, 20, 50))), float(random.choice((0.01, 0.05, 0.1)))
    return {"d": d, "percent": percent(share, 0), "share": number(share), "side": number(share ** (1 / d))}
