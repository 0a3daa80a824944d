"""The two checks, both on pictures of four pixels."""

import math

import numpy as np

from core import distance
from ui.lessons.perception.scene import WHITE, Perception
from ui.lessons.perception.tiny import find_gaps, work_out_squares
from ui.stage.step import Figures
from ui.stage.text import number, vector

_LARGEST_GAP = 6
_ALIKE = 0.05, 0.25  # cosine distances that are small, yet well clear of 0 at two decimals


def deal_pictures(deal: int) -> Perception:
    """Deal two pictures for which each usual mistake gives another number than their distance."""
    random = np.random.RandomState(deal)
    while True:
        a, b = random.randint(0, WHITE + 1, (2, 4)).tolist()
        scene = Perception(mode="tiny", tiny_a=a, tiny_b=b)
        gaps, found = find_gaps(scene), work_out_pictures(scene)
        answers = {math.hypot(*gaps), *(found[name] for name in ("squared", "summed", "differing", "totals"))}
        if len(answers) == 5 and max(gaps) <= _LARGEST_GAP:
            return scene


def work_out_pictures(scene: Perception) -> Figures:
    gaps = find_gaps(scene)
    return {
        **work_out_squares(scene),
        "summed": sum(gaps),
        "differing": sum(map(bool, gaps)),
        "totals": abs(sum(scene.tiny_a) - sum(scene.tiny_b)),
    }


def deal_mirrored(deal: int) -> Perception:
    """Deal a picture that is dark on the left and light on the right, and its mirror image."""
    random = np.random.RandomState(deal)
    dark, light = random.randint(0, 4, 2).tolist(), random.randint(6, WHITE + 1, 2).tolist()
    return Perception(
        mode="tiny",
        tiny_a=(dark[0], light[0], dark[1], light[1]),
        tiny_b=(light[0], dark[0], light[1], dark[1]),
    )


def work_out_embeddings(scene: Perception) -> Figures:
    """Make up two short embeddings that point much the same way, and compare them."""
    random = np.random.RandomState(scene.deal)
    while True:
        u, v = random.randint(1, 6, (2, 3))
        if _ALIKE[0] <= (answer := distance(u, v, "cosine")) <= _ALIKE[1]:
            break
    found = {"uv": u @ v, "uu": u @ u, "vv": v @ v, "answer": answer, "similarity": 1 - answer}
    found |= {"straight": math.dist(u, v), "undivided": 1 - u @ v}
    return {"u": vector(u), "v": vector(v), **{name: number(value) for name, value in found.items()}}
