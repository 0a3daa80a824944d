"""The figures that the steps quote: A compared with B by hand, and one prediction."""

import numpy as np

from core import InputError
from core.inputs import Floats
from core.ratings.similarity import compared, cosine_sums, means, similarities
from ui.lessons.ratings.scene import GENRES, USERS, Ratings
from ui.stage.step import Figures
from ui.stage.text import listed, number, t, vector


def work_out_pair(scene: Ratings) -> Figures:
    """Give the stages of A's cosine with B. Where it is undefined there is nothing to quote."""
    sheet = scene.sheet()
    pair = sheet.table.ratings[:2]
    values, weights = compared(pair, sheet.weights, scene.method)
    ab, aa, bb = (total[0] for total in cosine_sums(values[0], values[1:], weights))
    if not aa * bb:
        raise InputError("ratings.undefined")
    left, (mean_a, mean_b) = values[:, ~np.isnan(pair).any(axis=0) & (weights > 0)], means(pair)
    plain = {"ab": ab, "aa": aa, "bb": bb, "mean_a": mean_a, "mean_b": mean_b, "count": left.shape[1]}
    return {
        **{name: number(value, 2) for name, value in plain.items()},
        "left_a": vector(left[0], 2),
        "left_b": vector(left[1], 2),
        "weighting": vector(weights),
        "unweighted": number(compare_evenly(pair, "shared")),
    }


def compare_evenly(pair: Floats, method: str) -> float:
    """Find the similarity of two rows of ratings when every item has the same weight."""
    return float(similarities(pair, 0, np.ones(pair.shape[1]), method)[1])


def work_out_prediction(scene: Ratings) -> Figures:
    """Spell out the highest prediction, from the neighbours who have rated that genre."""
    sheet = scene.sheet()
    advice = sheet.advice(scene.method, scene.k)
    if not advice.best or scene.file:
        raise InputError("ratings.nothing_new", user=sheet.table.users[sheet.user])
    item = advice.best[0]
    marks = sheet.table.ratings[:, item]
    shares = {
        user: number(advice.similarity[user], 2) for user in advice.neighbours if not np.isnan(marks[user])
    }
    above = " + ".join(f"{share} × {number(marks[user])}" for user, share in shares.items())
    return {
        "neighbours": listed(USERS[user] for user in advice.neighbours),
        "item": t(f"ratings.genre.{GENRES[item]}"),
        "worked": f"({above}) / ({' + '.join(shares.values())})",
        "prediction": number(advice.predicted[item], 2),
    }
