"""The problems that are dealt, with the figures of their answers and of the usual mistakes."""

import numpy as np

from core.geometry.angles import compare
from ui.lessons.cosine.scene import HANDOUT_ARROWS, Cosine
from ui.stage.step import Figures
from ui.stage.text import number, t, vector

_ACROSS, _UP = (-4, -3, -2, -1, 1, 2, 3, 4, 5), (-4, -3, -2, 2, 3, 4, 5)
_HANDOUT_RIVALS = (2, 1, 1, 2, 3, 3)  # so that each meets the first arrow under both distances


def deal_any_pair(deal: int) -> Cosine:
    """Deal two arrows, which may be parallel. Deal 0 is the handout's."""
    arrows = np.random.RandomState(deal).choice(_ACROSS, (2, 2)).tolist()
    return Cosine(arrows=arrows if deal else ((4, 3), (0, 5)))


def deal_pair(deal: int) -> Cosine:
    """Deal two arrows that are not parallel, so that neither hides the other."""
    random = np.random.RandomState(deal)
    (x, y), across = (random.choice(_ACROSS), random.choice(_UP)), random.choice(_ACROSS)
    up = random.choice([up for up in _UP if abs(x * up - y * across) > 2])
    return Cosine(arrows=((x, y), (across, up)))


def deal_gap(deal: int) -> Cosine:
    """Deal the handout's pairs first, and then fresh ones."""
    if deal < len(_HANDOUT_RIVALS):
        return Cosine(arrows=(HANDOUT_ARROWS[0], HANDOUT_ARROWS[_HANDOUT_RIVALS[deal]]))
    return deal_pair(deal)


def measure_pair(scene: Cosine) -> Figures:
    first, second = scene.arrows[:2]
    found, kind = compare(first, second), ("l2", "distance")[scene.deal % 2]
    return {
        "v1": vector(first),
        "v2": vector(second),
        "kind": t(f"cosine.name_{kind}"),
        "answer": number(found.l2 if kind == "l2" else 1 - (found.cosine or 0)),
        "squared": number(found.l2**2),
        "blocks": number(np.abs(np.subtract(first, second)).sum()),
        "undivided": number(1 - found.dot),
        "rootless": number(found.dot / (np.prod(found.lengths) ** 2 or 1)),
    }
