"""The Laplacian eigenmap: coordinates for the nodes of a graph, which hold still when an edge changes."""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import ref

import numpy as np
from numpy.typing import NDArray

from ..cache import cached
from ..inputs import TIE, Floats
from .weights import Graph, Pair, flipped, pieces


class Piece(NamedTuple):
    """The map of one connected component. Maps of different components have nothing to do with each other."""

    nodes: NDArray[np.intp]
    coordinates: Floats  # the first two solutions of Ly = λDy after the constant one
    values: Floats  # their λ; a piece of one or two nodes has fewer
    turn: Floats  # the rotation or reflection that brings the map closest to the picture before
    is_unique: bool  # False if the next λ ties with the last one used, so that other maps are as good

    @property
    def picture(self) -> Floats:
        return self.coordinates @ self.turn


def laplacian(weights: Floats) -> Floats:
    """L = D − W, where D holds each node's total edge weight."""
    return np.diag(weights.sum(axis=1)) - weights


def spectrum(weights: Floats) -> Floats:
    """The eigenvalues of L, rising. There is one 0 for each component."""
    values: Floats = np.linalg.eigvalsh(laplacian(weights)).clip(min=0)
    values[: len(pieces(weights))] = 0
    return values


def modes(weights: Floats) -> tuple[Floats, Floats]:
    """The solutions of Ly = λDy on a connected graph, smoothest first, without the constant one."""
    root = np.sqrt(weights.sum(axis=1))
    symmetric = laplacian(weights) / np.outer(root, root)
    # Every λ is at most 2. Raising the constant solution's to 3 keeps it apart even from a tiny λ.
    values, vectors = np.linalg.eigh(symmetric + 3 * np.outer(root, root) / (root @ root))
    return values[:-1].clip(min=0), vectors[:, :-1] / root[:, None]


def eigenmap(weights: Floats, before: Floats) -> list[Piece]:
    """Each component's map. Whatever the mathematics leaves open is settled to look most like `before`."""
    # A symmetric picture can leave two choices equally close, and rounding would then decide.
    before = before + 1e-6 * np.random.RandomState(0).standard_normal(before.shape)
    return [_piece(nodes, weights[np.ix_(nodes, nodes)], before[nodes]) for nodes in pieces(weights)]


def _piece(nodes: NDArray[np.intp], weights: Floats, before: Floats) -> Piece:
    coordinates = np.zeros((len(nodes), 2))
    if len(nodes) == 1:
        return Piece(nodes, coordinates, np.zeros(0), np.eye(2), True)
    values, vectors = modes(weights)
    before = before - before.mean(axis=0)
    target = before * weights.sum(axis=1)[:, None]
    for axis, value in enumerate(values[:2]):
        tied = vectors[:, np.abs(values - value) < TIE]
        if axis == 0 and tied.shape[1] > 1:
            coordinates = tied @ _nearest_orthogonal(tied.T @ target)
            break
        coordinates[:, axis] = tied @ np.linalg.svd(tied.T @ target)[0][:, 0]
    turn = _nearest_orthogonal(coordinates.T @ before)
    return Piece(nodes, coordinates, values[:2], turn, len(values) < 3 or values[2] - values[1] >= TIE)


def _nearest_orthogonal(matrix: Floats) -> Floats:
    left, _, right = np.linalg.svd(matrix, full_matrices=False)
    nearest: Floats = left @ right
    return nearest


def eigenmap_after(graph: Graph, flips: Sequence[Pair], weighted: bool = True) -> tuple[Floats, list[Piece]]:
    """The weights and the map after edges were cut or added in turn.

    Each map is turned to match the one before, so the picture depends on the edits alone and never flips.
    """
    _, found = _history(ref(graph), tuple((a, b) for a, b in flips), weighted)
    return flipped(graph, flips, weighted), found


@cached(megabytes=12)
def _history(of: ref[Graph], flips: tuple[Pair, ...], weighted: bool) -> tuple[Floats, list[Piece]]:
    """The picture that the last edit started from, and its map. One more edit costs one more map."""
    graph = of()  # held weakly, so that an upload goes when it is closed
    assert graph
    picture = graph.layout
    if flips:
        earlier, found = _history(of, flips[:-1], weighted)
        picture = earlier.copy()
        for piece in found:
            if len(piece.nodes) > 1:
                picture[piece.nodes] = _laid_over(piece.picture, picture[piece.nodes])
    return picture, eigenmap(flipped(graph, flips, weighted), picture)


def _laid_over(points: Floats, others: Floats) -> Floats:
    """Moved and scaled to where the others are, so that a piece keeps its place until it is rejoined."""
    centred = points - points.mean(axis=0)
    scale = np.linalg.norm(others - others.mean(axis=0)).clip(min=1e-3) / np.linalg.norm(centred)
    laid: Floats = others.mean(axis=0) + centred * scale
    return laid


def misplaced(piece: Piece, sides: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The nodes whose side the sign of the first coordinate gets wrong. Which sign is which is arbitrary."""
    first = piece.coordinates[:, 0]
    signs = np.sign(first) * (np.abs(first) > TIE * np.abs(first).max())
    wanted = np.where(sides[piece.nodes], 1, -1)
    return min(piece.nodes[signs != wanted], piece.nodes[signs != -wanted], key=len)
