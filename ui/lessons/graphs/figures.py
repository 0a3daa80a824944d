"""The pictures of the graphs page: the graph to edit, its eigenmap, and hops against distance."""

from collections import defaultdict

import numpy as np

from core import pairwise
from core.graphs.eigenmap import Piece
from core.graphs.weights import edges, shortest_route
from core.inputs import Floats
from ui.lessons.graphs.friends import NAMES
from ui.lessons.graphs.scene import HANDLE_PREFIX, Mapped
from ui.stage import widgets as w
from ui.stage.palette import CLASSES, Look
from ui.stage.text import listed, short_names, t

_MOST_NAMED = 40
_MOST_NAMED_ON_MAP = 12
_MOST_NAMED_ON_SHELF = 6
_MOST_EDGES_ON_MAP = 2000  # more would hide the nodes
_MAP = (-1.0, 1.0, -1.15, 1.15)
_SHELF = 0.25  # the height kept for nodes with no edge


def _looks(mapped: Mapped) -> list[Look]:
    sides = mapped.graph.sides
    return [CLASSES[0 if sides is None else int(sides[node])] for node in range(len(mapped.weights))]


def _names(mapped: Mapped, places: list[str], nodes: set[int]) -> list[w.Shape]:
    names = short_names(mapped.graph.names)
    rises = [
        1.3 if node in mapped.pair or len(names) <= _MOST_NAMED_ON_MAP else 0.9 for node in range(len(names))
    ]
    if mapped.graph.names == tuple(NAMES):  # the lower row is named from below, clear of its edges
        rises = [rise if y > 0 else -rise for rise, (_, y) in zip(rises, mapped.graph.layout, strict=True)]
    return [w.label(places[node], names[node], offset=(0, rises[node])) for node in sorted(nodes)]


def _names_on_map(mapped: Mapped, places: Floats, nodes: set[int]) -> list[w.Shape]:
    """Name the nodes. Those on one spot share a label, since they would hide each other's."""
    names, spots = short_names(mapped.graph.names), defaultdict(list)
    for node in sorted(nodes):
        spots[tuple(places[node].round(3))].append(names[node])
    return [
        w.label(spot, listed(here, _MOST_NAMED_ON_SHELF), offset=(0, 1.1)) for spot, here in spots.items()
    ]


def graph_picture(mapped: Mapped, pair: list[int]) -> w.View:
    route = shortest_route(mapped.weights, *pair) if pair else []
    graph, weights = mapped.graph, mapped.weights
    places = [HANDLE_PREFIX + name for name in graph.names]

    def joining(matrix: Floats) -> list[tuple[str, str]]:
        return [(places[a], places[b]) for a, b in edges(matrix).tolist()]

    shapes = [
        w.line([places[node] for node in route], "purple", width=9, opacity=0.3, answer=True),
        w.segments(joining(graph.weights * (weights == 0)), "red", "dotted", width=1.5),
        w.segments(joining(weights * (graph.weights > 0)), width=1.4, opacity=0.7),
        w.segments(joining(weights * (graph.weights == 0)), "green", width=3),
        w.dots([places[node] for node in pair], "purple", size=10, hollow=True),
        *_names(mapped, places, set(range(len(places)) if len(places) <= _MOST_NAMED else mapped.pair)),
    ]
    handles = [
        w.handle(
            places[node],
            graph.layout[node],
            label="",
            tone=look.tone,
            marker=look.marker,
            minor=len(places) > _MOST_NAMED_ON_MAP,
            tap=("pick", node),
            tells_where=True,
            onto=("drop", node),
        )
        for node, look in enumerate(_looks(mapped))
    ]
    x, y = np.abs(graph.layout).max(axis=0) + 0.18
    window = (-x, x, -y, y)
    return w.plane("graph", t("graphs.picture"), window, shapes, handles, add="cut", axes=False, typed=False)


def _arranged(mapped: Mapped) -> tuple[Floats, list[w.Shape]]:
    """Each piece's map fitted into a band of its own, and lone nodes on a shelf below."""
    left, right, bottom, top = _MAP
    places, lines = np.zeros((len(mapped.weights), 2)), []
    if lone := [piece.nodes[0] for piece in mapped.pieces if len(piece.nodes) == 1]:
        places[lone, 0] = np.linspace(left, right, len(lone) + 2)[1:-1]
        places[lone, 1] = bottom + _SHELF / 3
        bottom += _SHELF
    joined = [piece for piece in mapped.pieces if len(piece.nodes) > 1]
    joined.sort(key=lambda piece: mapped.graph.layout[piece.nodes, 1].mean())
    shares = np.sqrt([len(piece.nodes) - 1 for piece in joined])
    for piece, height in zip(joined, (top - bottom) * shares / (shares.sum() or 1), strict=True):
        low, high = piece.picture.min(axis=0), piece.picture.max(axis=0)
        scale = 0.8 / max((high - low) / (right - left, height))
        origin = (0, bottom + height / 2) - scale * (low + high) / 2
        places[piece.nodes] = origin + scale * piece.picture
        if bottom > _MAP[2]:
            lines.append(w.line([(-9, bottom), (9, bottom)], "muted", width=1))
        if piece is mapped.largest:
            lines.append(_zero_line(piece, origin, bottom, bottom + height))
        bottom += height
    return places, lines


def _zero_line(piece: Piece, origin: Floats, bottom: float, top: float) -> w.Shape:
    """Where the first coordinate changes sign, within the piece's band."""
    along = piece.turn[1] * np.copysign(1, piece.turn[1, 1])
    reach = (np.array([bottom, top]) - origin[1]) / max(along[1], 0.01)
    return w.line(origin + np.outer(reach, along), "ink", "dashed", width=1)


def map_picture(mapped: Mapped, wrong: list[int], pair: list[int], *, is_fitted: bool) -> w.View:
    """A map that `is_fitted` fills its frame. Any other keeps one window, and so holds still under edits."""
    places, lines = _arranged(mapped)
    looks, joined = _looks(mapped), edges(mapped.weights)
    lone = np.flatnonzero(~mapped.weights.any(axis=1)).tolist()
    named = pair + lone if len(lone) <= _MOST_NAMED_ON_SHELF else pair
    if len(places) <= _MOST_NAMED_ON_MAP:
        named = list(range(len(places)))
    shapes = [
        *lines,
        w.segments(places[joined], opacity=0.45) if len(joined) <= _MOST_EDGES_ON_MAP else None,
        None if mapped.pair_places is None else w.line(places[pair], "purple", width=3),
        *(
            w.dots(places[[each == look for each in looks]], look.tone, look.marker, size=5)
            for look in CLASSES[:2]
        ),
        w.dots(places[pair], "purple", size=10, hollow=True),
        w.dots(places[wrong], "red", "diamond", size=10, hollow=True),
        *_names_on_map(mapped, places, {*named, *wrong}),
    ]
    window = _MAP
    if is_fitted and len(mapped.pieces) == 1:
        (left, bottom), (right, top) = places.min(axis=0) - 0.15, places.max(axis=0) + 0.15
        window = (left, right, bottom, top + 0.25)
    key = "fitted_map" if is_fitted else "eigenmap"  # a phone flattens the latter, to fit it under the graph
    return w.plane(key, t("graphs.map"), window, shapes, axes=False)


def hops_chart(mapped: Mapped, piece: Piece, steps: Floats) -> w.View:
    """Every pair of one piece. Pairs that would share a pixel are drawn once."""
    gaps = pairwise(piece.coordinates)
    pairs = np.triu_indices(len(gaps), 1)
    most, longest = gaps.max() or 1, int(steps[np.ix_(piece.nodes, piece.nodes)].max())
    across = steps[np.ix_(piece.nodes, piece.nodes)][pairs]
    distinct = np.unique(across + 1j * (gaps[pairs] / most).round(2))  # far quicker than by rows
    points = np.column_stack([distinct.real, distinct.imag * most])
    shapes = [w.segments(points[:, None] + [(-0.12, 0), (0.12, 0)], "blue", width=1.5, answer=True)]
    if np.isin(mapped.pair, piece.nodes).all():
        a, b = np.searchsorted(piece.nodes, mapped.pair)
        shapes.append(w.dots([(steps[mapped.pair], gaps[a, b])], "purple", size=7, hollow=True, answer=True))
    ticks = {float(hop): str(hop) for hop in range(1, longest + 1, 1 + longest // 10)}
    window = (0.4, longest + 0.6, -0.08 * most, 1.08 * most)
    titles = (t("graphs.hops_axis"), t("graphs.distance_axis"))
    return w.chart("hops", t("graphs.chart"), window, shapes, titles=titles, x_ticks=ticks)
