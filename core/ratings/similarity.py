"""Who rates like whom, and what that recommends. Ratings are users by items, with NaN for a gap."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..inputs import TIE, Floats

METHODS = ("zeros", "shared", "centred")


def _zeroed(ratings: Floats) -> Floats:
    return np.where(np.isnan(ratings), 0, ratings)


def compared(
    ratings: Floats, weights: Floats, method: str, items: Any = slice(None)
) -> tuple[Floats, Floats]:
    """The numbers and item weights that each kind of similarity takes the cosine of."""
    if method == "zeros":  # the plain cosine, which takes no weights and reads "not seen" as "hated"
        return _zeroed(ratings[:, items]), np.ones_like(weights[items])
    return centred(ratings, items) if method == "centred" else ratings[:, items], weights[items]


def cosine_sums(a: Floats, others: Floats, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """Σwab, Σwa² and Σwb² for each row b of `others`, over the items that both rated."""
    w, a, b = weights * ~np.isnan(a), _zeroed(a), _zeroed(others)
    return b @ (w * a), ~np.isnan(others) @ (w * a**2), b**2 @ w


def similarities(ratings: Floats, user: int, weights: Floats, method: str) -> Floats:
    """Σwab / √(Σwa² · Σwb²) between one user and each; NaN where either has no direction."""
    # Only the user's own items enter a product, and in a large table they are few.
    rated = ~np.isnan(ratings[user])
    values, weights = compared(ratings, weights, method, rated)
    ab, aa, bb = cosine_sums(values[user], values, weights)
    if method == "zeros":
        bb = np.einsum("ij,ij->i", whole := _zeroed(ratings), whole)
    lengths = np.sqrt(aa * bb)
    cosines: Floats = ab / np.where(lengths > 0, lengths, np.nan)
    return cosines.clip(-1, 1)


def means(ratings: Floats) -> Floats:
    """Each user's mean rating; 0 for a user with none."""
    averages: Floats = _zeroed(ratings).sum(axis=1) / np.maximum(np.sum(~np.isnan(ratings), axis=1), 1)
    return averages


def centred(ratings: Floats, items: Any = slice(None)) -> Floats:
    gaps = ratings[:, items] - means(ratings)[:, None]
    # Three ratings of 3.3 differ from their mean by rounding, which must not become a direction.
    return np.where(np.abs(gaps) <= TIE * np.abs(ratings[:, items]), 0, gaps)


def overlap(ratings: Floats, user: int, weights: Floats) -> NDArray[np.intp]:
    """How many items each user shares with this one, leaving out those of weight 0."""
    counts: NDArray[np.intp] = np.sum(~np.isnan(ratings[:, ~np.isnan(ratings[user]) & (weights > 0)]), axis=1)
    return counts


def most_similar(similarity: Floats, user: int, k: int) -> list[int]:
    """The k other users of highest positive similarity, best first, and any who tie with the last."""
    order = np.argsort(-similarity, kind="stable")
    alike = order[(order != user) & (similarity[order] > TIE)]
    least = similarity[alike[:k]].min(initial=1)
    return [int(other) for other in alike[similarity[alike] >= least - TIE]]


class Advice(NamedTuple):
    similarity: Floats  # to each user; NaN where undefined
    nearest: list[int]  # several if they tie
    neighbours: list[int]
    predicted: Floats  # for each item; NaN if the user has rated it, or no neighbour has
    best: list[int]  # the items of highest prediction


def advise(ratings: Floats, user: int, weights: Floats, method: str, k: int = 1) -> Advice:
    """Predict each gap as the neighbours' mean rating, weighted by their similarity.

    The mean-centred kind averages how far above their own means they rated, and adds this user's mean.
    """
    similarity = similarities(ratings, user, weights, method)
    neighbours = most_similar(similarity, user, k)
    theirs = centred(ratings[neighbours]) if method == "centred" else ratings[neighbours]
    say = similarity[neighbours] @ ~np.isnan(theirs)
    known = (say > 0) & np.isnan(ratings[user])
    predicted = similarity[neighbours] @ np.nan_to_num(theirs) / np.where(known, say, np.nan)
    if method == "centred":
        predicted += means(ratings[[user]])
    best = np.flatnonzero(predicted >= predicted[known].max(initial=-np.inf) - TIE).tolist()
    return Advice(similarity, most_similar(similarity, user, 1), neighbours, predicted, best)
