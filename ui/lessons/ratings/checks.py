"""The two checks. A deal is drawn again until no usual mistake comes close to its right answer."""

from collections.abc import Iterable

import numpy as np

from ui.lessons.ratings.scene import BEST, WORST, Ratings, digit_rows
from ui.lessons.ratings.worked import compare_evenly, work_out_pair
from ui.stage.step import Figures
from ui.stage.text import number

_APART = 0.02  # twice what rounding to two decimals can move two answers


def _stands_apart(right: float, mistakes: Iterable[float]) -> bool:
    return all(abs(right - mistake) > _APART for mistake in mistakes)


def _draw_pair(random: np.random.RandomState) -> Ratings:
    a, b, weights = random.randint(WORST, [[BEST + 1], [BEST + 1], [4]], (3, 4)).astype(str)
    a[2] = b[1] = ""
    return Ratings(ratings=(tuple(a), tuple(b)), weights=tuple(weights))


def deal_any_pair(deal: int) -> Ratings:
    """Deal two users with a gap each. Deal 0 is the handout's."""
    if not deal:
        return Ratings(ratings=digit_rows("53.1", "4.22"), weights=("1", "1", "1", "2"))
    return _draw_pair(np.random.RandomState(deal))


def deal_weighted(deal: int) -> Ratings:
    """Deal two users with a gap each, and weights that matter."""
    random = np.random.RandomState(deal)
    while True:
        scene = _draw_pair(random)
        sheet = scene.sheet()
        right = sheet.advice("shared").similarity[1]
        mistakes = [compare_evenly(sheet.table.ratings, method) for method in ("zeros", "shared")]
        if _stands_apart(right, [*mistakes, 1 - right, 1]):
            return scene


def work_out_weighted(scene: Ratings) -> Figures:
    return {**work_out_pair(scene), "distance": number(1 - scene.sheet().advice("shared").similarity[1])}


def deal_centred(deal: int) -> Ratings:
    """Deal two users with whole means. B has rated a genre that A has not, and it moves B's mean."""
    random = np.random.RandomState(deal)
    while True:
        a, b = random.randint(WORST, BEST + 1, 3), random.randint(WORST, BEST + 1, 4)
        if a.sum() % len(a) or b.sum() % len(b) or b[-1] == b.mean() or not np.ptp(a) * np.ptp(b[:-1]):
            continue
        pair = np.array([[*a, np.nan], b])
        right = compare_evenly(pair, "centred")
        if _stands_apart(
            right, [compare_evenly(pair, "shared"), compare_evenly(pair[:, :-1], "centred"), -right]
        ):
            ratings = (*a.astype(str), ""), tuple(b.astype(str))
            return Ratings(ratings=ratings, weights=("1",) * len(b), method="centred")


def work_out_centred(scene: Ratings) -> Figures:
    pair = scene.sheet().table.ratings
    return {
        **work_out_pair(scene),
        "narrow": number(compare_evenly(pair[:, :-1], "centred")),
        "flipped": number(-compare_evenly(pair, "centred")),
    }
