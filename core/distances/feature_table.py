"""Distances between objects that are not vectors: a score for each feature, weighted and added."""

import math
import unicodedata
from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

import numpy as np

from ..errors import InputError, quoted
from ..inputs import HALF_WIDTH, TIE, Floats, numbered
from ..typed import typed_number


class Feature(NamedTuple):
    name: str
    cells: Sequence[str]  # one for each object
    weight: float = 1
    numeric: bool = False
    objects: Sequence[str] = ()  # their names, for messages; without them, they are numbered


class Branch(NamedTuple):
    """Two groups joined in a dendrogram: where each stands across, how high it was, and where they join."""

    across: Sequence[float]
    heights: Sequence[float]


def canonical(cell: str) -> str:
    """Letter case, stray spaces and full-width letters make no difference."""
    return " ".join(unicodedata.normalize("NFC", cell.translate(HALF_WIDTH)).casefold().split())


def feature_scores(feature: Feature) -> Floats:
    """For each pair of objects, 0 if they agree and 1 if not; a number scores its gap over the range."""
    cells = np.array([[canonical(cell) for cell in feature.cells]], dtype=object)
    values = _numbers(feature) if feature.numeric else numbered(cells, {})[0]
    gaps = np.abs(values[:, None] - values)
    scores = gaps / (np.nanmax(gaps, initial=0) or 1) if feature.numeric else np.sign(gaps)
    # An empty cell is a value of its own: it agrees with another empty cell, and with nothing else.
    empty = cells[0] == ""
    return np.where(empty[:, None] | empty, empty[:, None] != empty, scores)


def table_distances(features: Sequence[Feature]) -> Floats:
    """The distance between every two objects."""
    return weighted_sum(features, [feature_scores(feature) for feature in features])


def weighted_sum(features: Sequence[Feature], scores: Sequence[Floats]) -> Floats:
    """Add up the features' tables of scores, each times its weight."""
    return np.sum([feature.weight * table for feature, table in zip(features, scores, strict=True)], axis=0)


def _numbers(feature: Feature) -> Floats:
    values = []
    for place, cell in enumerate(feature.cells):
        text = canonical(cell)
        try:
            value = typed_number(text) if text else math.nan
        except InputError:
            value = math.inf
        if text and not abs(value) < 1e300:
            name = quoted(feature.objects[place]) if feature.objects else place + 1
            raise InputError(
                "feature_table.error.number", feature=quoted(feature.name), object=name, value=quoted(cell)
            )
        values.append(value)
    return np.array(values)


def dendrogram(distances: Floats) -> tuple[list[int], list[Branch]]:
    """Average linkage: the objects' order from left to right, at 0, 1, 2, …, and the branches above them."""
    # SciPy's `linkage` would keep the lesson out of the browser.
    leaves, merges = [[leaf] for leaf in range(len(distances))], []
    apart = {pair: float(distances[pair]) for pair in combinations(range(len(distances)), 2)}
    while apart:
        level = min(apart.values()) * (1 + TIE)
        first, second = next(pair for pair, gap in apart.items() if gap <= level)
        merges.append((first, second, apart[first, second]))
        apart = {pair: gap for pair, gap in apart.items() if first not in pair and second not in pair}
        joined, gone = leaves[first] + leaves[second], {end for merge in merges for end in merge[:2]}
        means = distances[joined].mean(axis=0).tolist()
        for other in sorted(set(range(len(leaves))) - gone):
            apart[other, len(leaves)] = fmean(means[leaf] for leaf in leaves[other])
        leaves.append(joined)
    order = leaves[-1]
    nodes = [(float(order.index(leaf)), 0.0) for leaf in range(len(order))]
    branches = []
    for first, second, height in merges:
        (left, below_left), (right, below_right) = nodes[first], nodes[second]
        branches.append(Branch((left, left, right, right), (below_left, height, height, below_right)))
        nodes.append(((left + right) / 2, height))
    return order, branches
