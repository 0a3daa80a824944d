"""What a comparison does and does not show."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import stdtrit

from ..inputs import Floats
from .spaces import GOWER
from .validation import Comparison, Score

_CONFIDENCE = 0.95
_CLEARLY_MORE = 2  # times


@dataclass(frozen=True, eq=False)
class Conclusion:
    best: Score
    rivals: tuple[Score, ...]  # other settings, at their best k, that cannot be told from the best
    beats_baseline: bool
    scaling_effect: float | None  # from the worst scaling to the best, averaged over the distances
    distance_effect: float | None
    matters_more: Literal["scaling", "distance", "neither"] | None


def judge(comparison: Comparison) -> Conclusion:
    best, *others = comparison.ranking
    sign = 1 if comparison.data.classifying else -1

    def beats(folds: Floats) -> bool:
        return is_a_lead(sign * (best.folds - folds), comparison.folds)

    rivals = tuple(score for score in others if not beats(score.folds))
    grid = [score for score in comparison.ranking if score.setting != GOWER]
    scaling, distance = _effect(grid, held="distance"), _effect(grid, held="scaling")
    matters: Literal["scaling", "distance", "neither"] | None = None
    if scaling is not None and distance is not None:
        matters = "neither"
        real = any(score not in rivals and score is not best for score in grid)
        if real and max(scaling, distance) > max(_CLEARLY_MORE * min(scaling, distance), best.spread):
            matters = "scaling" if scaling > distance else "distance"
    return Conclusion(best, rivals, beats(comparison.baseline), scaling, distance, matters)


def is_a_lead(leads: Floats, folds: int) -> bool:
    """Whether a lead on each fold is more than luck, by Nadeau and Bengio's corrected paired t-test.

    Folds share most of their training rows, so the plain test would find leads that are not there.
    """
    variance = leads.var(ddof=1) * (1 / len(leads) + 1 / (folds - 1))
    return bool(leads.mean() > stdtrit(len(leads) - 1, (1 + _CONFIDENCE) / 2) * np.sqrt(variance))


def _effect(scores: list[Score], held: str) -> float | None:
    """How far the score moves when one part of the setting is held and the other changes."""
    groups: dict[str, list[float]] = {}
    for score in scores:
        groups.setdefault(getattr(score.setting, held), []).append(score.mean)
    ranges = [max(means) - min(means) for means in groups.values() if len(means) > 1]
    return float(np.mean(ranges)) if ranges else None
