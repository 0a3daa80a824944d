"""The problems that the lesson deals, and the figures of their answers and usual mistakes."""

from functools import cache
from itertools import permutations, zip_longest

import numpy as np

from core import distance
from core.distances.alignment import ways_into
from ui.lessons.edit_distance.scene import COSTS, EditDistance
from ui.stage.step import Figures
from ui.stage.text import number

_WORDS = (
    *("cart", "chart", "chat", "coast", "cost", "crate", "east", "haste", "heart", "heat"),
    *("rate", "scar", "scare", "share", "star", "stare", "tear", "trace", "treat", "wheat"),
)


def _count_mismatches(a: str, b: str) -> int:
    return sum(old != new for old, new in zip_longest(a, b))


@cache
def _shifted_pairs(apart: int) -> list[tuple[str, str]]:
    """List the pairs that are `apart` edits apart, and seem further if compared place by place."""
    pairs = (pair for pair in permutations(_WORDS, 2) if _count_mismatches(*pair) > apart)
    return [pair for pair in pairs if distance(*pair, "levenshtein") == apart]


def _pick_words(random: np.random.RandomState) -> EditDistance:
    """Pick the distance first, so that no answer is worth guessing."""
    pairs = _shifted_pairs(random.randint(1, 5))
    a, b = pairs[random.randint(len(pairs))]
    return EditDistance(mode="letters", a=a, b=b)


def deal_words(deal: int) -> EditDistance:
    return _pick_words(np.random.RandomState(deal))


def deal_cell(deal: int) -> EditDistance:
    """Deal an inner cell. About half have matching letters, which by chance would be rare."""
    random = np.random.RandomState(deal)
    is_match = random.rand() < 0.5  # drawn first, so that the words are not those of `deal_words`
    scene = _pick_words(random)
    cells = [(i, j) for i in range(2, len(scene.a) + 1) for j in range(2, len(scene.b) + 1)]
    cells = [(i, j) for i, j in cells if (scene.a[i - 1] == scene.b[j - 1]) == is_match] or cells
    return scene.but(mode="cells", cell=cells[random.randint(len(cells))])


def count_figures(scene: EditDistance) -> Figures:
    return {f"{kind}s": sum(edit.kind == kind for edit in scene.worked().edits) for kind in COSTS}


def word_figures(scene: EditDistance) -> Figures:
    return {
        **count_figures(scene),
        "unshifted": _count_mismatches(scene.a, scene.b),
        "length_gap": abs(len(scene.a) - len(scene.b)),
        "doubled": number(distance(scene.a, scene.b, "levenshtein", substitute=2)),
    }


def cell_figures(scene: EditDistance) -> Figures:
    """Give the chosen cell's prefixes and value, and the sum for each way into it. An edge has fewer ways."""
    worked = scene.worked()
    i, j = cell = scene.cell_in(worked)
    ways = ways_into(cell, worked.a, worked.b, **scene.costs)
    sums = {
        "diagonal"
        if way.old and way.new
        else way.kind: f"{number(worked.table[way.start])} + {number(way.cost)}"
        for way in ways
    }
    return {
        "i": i,
        "j": j,
        "prefix_a": "".join(worked.a[:i]),
        "prefix_b": "".join(worked.b[:j]),
        "value": number(worked.table[cell]),
        **{f"by_{name}": sums.get(name, "—") for name in ("diagonal", "delete", "insert")},
    }


def cell_slips(scene: EditDistance) -> Figures:
    worked = scene.worked()
    ways = ways_into(scene.cell_in(worked), worked.a, worked.b, **scene.costs)
    least = min(worked.table[way.start] for way in ways)
    return {
        **cell_figures(scene),
        "unpaid": number(least),
        "overpaid": number(least + 1),
        "diagonal": number(worked.table[ways[0].start] + ways[0].cost),
    }
