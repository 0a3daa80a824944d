"""The problems that the checks deal."""

from itertools import combinations

import numpy as np

from core.graphs.weights import Pair, hops
from ui.lessons.graphs.friends import NAMES, build_graph
from ui.lessons.graphs.scene import Graphs

_ON_LINE = 5


def _choose_links(random: np.random.RandomState, offered: list[Pair], size: int, spare: int) -> list[Pair]:
    """Choose edges that connect all the nodes, and `spare` more, which open other routes."""
    groups, needed, others = list(range(size)), list[Pair](), list[Pair]()
    for a, b in (offered[place] for place in random.permutation(len(offered))):
        (others if groups[a] == groups[b] else needed).append((a, b))
        groups = [groups[a] if group == groups[b] else group for group in groups]
    return sorted(needed + others[:spare])


def deal_route(deal: int) -> Graphs:
    """Deal a graph whose edges never cross, and two nodes that are three hops apart or more."""
    random, size = np.random.RandomState(deal), len(NAMES)
    rungs = [(top, top + 1) for top in range(0, size, 2)]
    rails = [(node, node + 2) for node in range(size - 2)]
    braces = [(top, top + 3) if random.randint(2) else (top + 1, top + 2) for top in range(0, size - 2, 2)]
    links = tuple(_choose_links(random, rungs + rails + braces, size, spare=1))
    # No edge skips a column, so the first and the last are always three hops apart or more.
    steps = hops(build_graph(links).weights)
    pairs = np.argwhere(steps == random.randint(3, int(steps.max()) + 1))
    return Graphs(source="friends", links=links, pair=tuple(pairs[random.randint(len(pairs))].tolist()))


def deal_line(deal: int) -> Graphs:
    """Deal five nodes on a line. With five edges, one is longer than 1, so squaring matters."""
    random = np.random.RandomState(deal)
    links = _choose_links(random, list(combinations(range(_ON_LINE), 2)), _ON_LINE, spare=1)
    seats = (random.permutation(_ON_LINE) + 1).tolist()
    return Graphs(source="friends", mode="line", links=tuple(links), seats=tuple(seats))
