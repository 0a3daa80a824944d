"""One row's nearest rows among all of the table, and the features that put them there."""

from dataclasses import dataclass

import numpy as np

from ..inputs import Floats
from ..knn import TIE
from .features import Data, Indices
from .spaces import Space


@dataclass(frozen=True, eq=False)
class NearestRows:
    rows: Indices  # nearest first
    distances: Floats
    shares: Floats  # (neighbours, features): each feature's share of what distance remains
    pull: Floats  # each feature's share of what makes them nearer than the average row
    also_tied: int  # further rows that are just as near as the last of these


def find_neighbours(data: Data, space: Space, row: int, count: int) -> NearestRows:
    point = space.embed(data.X[[row]])
    blocks = []
    total = np.zeros(len(data.features))
    for others in space.embed_in_blocks(data.X):
        blocks.append(space.between(point, others)[0])
        total += space.terms(point[0], others).sum(axis=0)
    distances = np.concatenate(blocks)
    distances[row] = np.inf
    rows = np.argsort(distances, kind="stable")[: min(count, len(distances) - 1)]
    terms = space.terms(point[0], space.embed(data.X[rows]))
    saved = np.maximum(total / (len(distances) - 1) - terms.mean(axis=0), 0)
    within = int((distances <= distances[rows[-1]] * (1 + TIE)).sum())
    return NearestRows(rows, distances[rows], _shares(terms), _shares(saved), within - len(rows))


def _shares(parts: Floats) -> Floats:
    whole = parts.sum(axis=-1, keepdims=True)
    return np.divide(parts, whole, out=np.zeros_like(parts), where=whole > 0)
