"""The problems of the guide's two checks, dealt from a seed."""

import numpy as np

from core.distances.feature_table import feature_scores
from ui.lessons.feature_table.scene import FeatureTable
from ui.lessons.feature_table.sheet import Sheet
from ui.stage.step import Figures
from ui.stage.text import number, t

_SPANS = (100, 200, 400, 500)
_TENTHS = (2, 3, 4, 6, 7, 8)  # with 5, the price's score alone could equal the mean


def _score_pair(sheet: Sheet) -> list[float]:
    return [float(feature_scores(feature)[sheet.pair]) for feature in sheet.features]


def describe_pair(scene: FeatureTable) -> Figures:
    """Name the two objects that are compared, and spell out the sum that is their distance."""
    sheet = Sheet.of(scene, t("app.language"))
    scores, weights = _score_pair(sheet), [feature.weight for feature in sheet.features]
    return {
        "one": sheet.names[sheet.pair[0]],
        "other": sheet.names[sheet.pair[1]],
        "count": len(scores),
        "scores": " + ".join(number(score, 2) for score in scores),
        "products": " + ".join(f"{number(w)}×{number(s, 2)}" for w, s in zip(weights, scores, strict=True)),
        "unweighted": number(sum(scores)),
        "equal": number(sum(weights) - np.dot(weights, scores)),
        "all": number(sum(weights)),
    }


def deal_friends(deal: int) -> FeatureTable:
    """Deal weights and a friend, such that no usual mistake gives the right sum."""
    random = np.random.RandomState(deal)
    while True:
        weights = random.randint(1, 6, 5)
        scene = FeatureTable(sample="friends", weights=tuple(weights.tolist()), second=random.randint(1, 4))
        scores = [feature_scores(feature)[0, scene.second] for feature in scene.features()]
        if (total := weights @ scores) != sum(scores) and 2 * total != weights.sum():
            return scene


def deal_bikes(deal: int) -> FeatureTable:
    """Deal prices that are far from 0, and a pair whose gap is well inside their range."""
    random = np.random.RandomState(deal)
    span = int(random.choice(_SPANS))
    least, tenths = span + 50 * random.randint(0, 7), int(random.choice(_TENTHS))
    start = random.randint(0, 2) * (10 - tenths)
    ends = random.permutation([start, start + tenths]).tolist()
    # The third bike completes the range, so the pair's own prices are not enough to find it.
    first, second, third = random.permutation(3).tolist()
    places = {first: ends[0], second: ends[1], third: 0 if start else 10}
    prices = [least + places[bike] * span // 10 for bike in range(3)]
    return FeatureTable().choose("bikes").but(numbers=prices, first=first, second=second)


def work_numeric(scene: FeatureTable) -> Figures:
    """Work out the score of a sample's last feature, which is numeric, and the usual wrong means."""
    sheet = Sheet.of(scene, t("app.language"))
    values = [int(cell) for cell in sheet.features[-1].cells]
    *words, score = _score_pair(sheet)
    gap, count = abs(values[sheet.pair[0]] - values[sheet.pair[1]]), len(sheet.features)
    return {
        **describe_pair(scene),
        "gap": gap,
        "span": np.ptp(values),
        "score": number(score, 2),
        "as_word": number((sum(words) + 1) / count),
        "over_greatest": number((sum(words) + gap / max(values)) / count),
        "unscaled": number((sum(words) + gap) / count),
    }
