"""The guide's small graphs. Their nodes have fixed places, so that any edges between them can be read."""

import numpy as np

from core.cache import cached
from core.graphs.weights import Graph, Pair, edges
from core.inputs import Floats

NAMES = "ABCDEFGH"
FRIENDS = ((0, 1), (0, 2), (0, 3), (1, 3), (3, 5), (4, 6), (5, 6), (5, 7), (6, 7))

# Four columns of two, on an oval, so that no edge passes through a third node.
_PLACES = np.array(
    [(x, side * y) for x, y in ((-1, 0.2), (-0.36, 0.45), (0.36, 0.45), (1, 0.2)) for side in (1, -1)]
)


@cached(megabytes=1)
def build_graph(links: tuple[Pair, ...]) -> Graph:
    """Make the graph of these edges, with as many nodes as they need."""
    size = max(map(max, links)) + 1
    weights = np.zeros((size, size))
    for a, b in links:
        weights[a, b] = weights[b, a] = a != b
    return Graph(tuple(NAMES[:size]), weights, _PLACES[:size])


def measure_edges(weights: Floats, seats: tuple[int, ...]) -> list[int]:
    """List the length of each edge when node i stands at `seats[i]` on a line."""
    return [abs(seats[a] - seats[b]) for a, b in edges(weights)]
