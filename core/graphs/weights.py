"""Graphs as matrices of edge weights: the examples, hops, pieces, and a layout to take hold of."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

from ..errors import InputError
from ..inputs import Floats

MAX_NODES = 150
LIGHTEST, HEAVIEST = 1e-6, 1e6

Pair = tuple[int, int]
Edge = tuple[str, str, float]  # two names and a weight; with one name empty, a node on its own


@dataclass(frozen=True, eq=False)
class Graph:
    names: tuple[str, ...]
    weights: Floats  # symmetric, with 0 for no edge
    layout: Floats  # a place for each node, within 1 of the origin; it is for the eye and measures nothing
    sides: NDArray[np.bool_] | None = None  # a known split of the nodes


def graph_of(names: Sequence[str], weights: Floats, sides: NDArray[np.bool_] | None = None) -> Graph:
    steps = hops(weights)
    steps[np.isinf(steps)] = steps[np.isfinite(steps)].max() + 1
    lengths = {node: dict(enumerate(row)) for node, row in enumerate(steps)}
    places = nx.kamada_kawai_layout(nx.empty_graph(len(names)), dist=lengths)
    layout = _spread(np.array(list(places.values())))
    layout -= (layout.min(axis=0) + layout.max(axis=0)) / 2
    return Graph(tuple(names), weights, (layout / np.abs(layout).max()).round(3), sides)


def _spread(layout: Floats) -> Floats:
    """Nodes pushed apart until each leaves room for a finger."""
    room = min(0.2, 1.2 / np.sqrt(len(layout)))
    for _ in range(20):
        gaps = layout[:, None] - layout
        lengths = np.maximum(np.linalg.norm(gaps, axis=2, keepdims=True), 1e-9)
        layout = layout + 0.3 * np.sum(gaps / lengths * np.maximum(room - lengths, 0), axis=1)
    return layout


def node_names(listed: Sequence[Edge]) -> list[str]:
    """In order of appearance. Refuses a list that is too large or joins nothing."""
    names = [name for name in dict.fromkeys(name for edge in listed for name in edge[:2]) if name]
    if len(names) > MAX_NODES:
        raise InputError("graphs.error.too_many", count=len(names), limit=MAX_NODES)
    if not any(a and b and a != b for a, b, _ in listed):
        raise InputError("graphs.error.no_edges")
    return names


def from_edges(listed: Sequence[Edge]) -> Graph:
    """Edges have no direction. One listed twice keeps its larger weight, and a loop is dropped."""
    place = {name: index for index, name in enumerate(node_names(listed))}
    weights = np.zeros((len(place), len(place)))
    for a, b, weight in listed:
        if a and b and a != b:
            weights[place[a], place[b]] = max(weights[place[a], place[b]], weight)
    return graph_of(list(place), np.maximum(weights, weights.T))


@cache
def example(name: str) -> Graph:
    """Zachary's karate club, a ring or two triangles. Nodes are numbered from 1, as Zachary did."""
    graph = {
        "karate": nx.karate_club_graph,
        "ring": lambda: nx.cycle_graph(12),
        "triangles": lambda: nx.disjoint_union(nx.cycle_graph(3), nx.cycle_graph(3)),
    }[name]()
    clubs = list(nx.get_node_attributes(graph, "club").values())
    sides = np.array(clubs) == "Officer" if clubs else None
    return graph_of([str(node + 1) for node in graph], nx.to_numpy_array(graph), sides)


def flipped(graph: Graph, flips: Sequence[Pair], weighted: bool = True) -> Floats:
    """Each edge is cut if it is there, and added if not: at its original weight, or else at the weakest."""
    original = graph.weights if weighted else np.sign(graph.weights)
    changed, weakest = original.copy(), original[original > 0].min()
    for a, b in flips:
        changed[a, b] = changed[b, a] = 0 if changed[a, b] else original[a, b] or weakest
    return changed


def hops(weights: Floats, start: int | None = None) -> Floats:
    """The fewest edges from each node, or from `start`, to each other; infinite where there is no path."""
    steps: Floats = csgraph.shortest_path(csr_array(weights), directed=False, unweighted=True, indices=start)
    return steps


def shortest_route(weights: Floats, start: int, end: int) -> list[int]:
    """The nodes along one route of fewest hops; none if there is no path."""
    steps = hops(weights, end)
    route = [start] if np.isfinite(steps[start]) else []
    while route and route[-1] != end:
        route.append(int(np.argmin(np.where(weights[route[-1]] > 0, steps, np.inf))))
    return route


def pieces(weights: Floats) -> list[NDArray[np.intp]]:
    """The nodes of each connected component."""
    count, labels = csgraph.connected_components(csr_array(weights), directed=False)
    return [np.flatnonzero(labels == label) for label in range(count)]


def edges(weights: Floats) -> NDArray[np.intp]:
    return np.argwhere(np.triu(weights) > 0)


def edge_near(weights: Floats, layout: Floats, point: tuple[float, float], reach: float) -> Pair | None:
    """The edge drawn nearest to a point, if one is within reach."""
    if not len(pairs := edges(weights)):
        return None
    start, along = layout[pairs[:, 0]], layout[pairs[:, 1]] - layout[pairs[:, 0]]
    share = np.sum((point - start) * along, axis=1) / np.maximum(np.sum(along**2, axis=1), 1e-12)
    gaps = np.linalg.norm(start + share.clip(0, 1)[:, None] * along - point, axis=1)
    a, b = pairs[gaps.argmin()].tolist()
    return (a, b) if gaps.min() <= reach else None
