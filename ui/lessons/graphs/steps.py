import numpy as np

from core import distance
from core.graphs.weights import edges, hops, shortest_route
from ui.lessons.graphs.checks import deal_line, deal_route
from ui.lessons.graphs.friends import NAMES, measure_edges
from ui.lessons.graphs.scene import Graphs
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
    lowest,
    versus,
    whether,
)
from ui.stage.text import listed, number, t

_MOST_HOPS = 3
_MOST_COST = 18


def _is_split(scene: Graphs) -> bool:
    return scene.source == "karate" and sum(len(piece.nodes) >= 3 for piece in scene.mapped().pieces) >= 2


def _split_figures(scene: Graphs) -> dict[str, object]:
    smallest = min(scene.mapped().pieces, key=lambda piece: len(piece.nodes))
    cuts = listed(f"{a + 1}–{b + 1}" for a, b in scene.flips)
    return {"cuts": cuts, "members": listed(smallest.nodes + 1)}


def _are_twins(scene: Graphs) -> bool:
    """Compare the friends themselves, since mirror images such as 5 and 11 also share a spot on the map."""
    mapped = scene.mapped()
    first, second = mapped.weights[list(mapped.pair)] > 0
    return len(set(mapped.pair)) == 2 and first.any() and np.array_equal(first, second)


def _twin_figures(scene: Graphs) -> dict[str, object]:
    (a, b), weights = scene.pair, scene.mapped().weights
    friends = listed(np.flatnonzero(weights[a]) + 1)
    return {"a": a + 1, "b": b + 1, "friends": friends, "hops": number(hops(weights)[a, b])}


def _members(scene: Graphs) -> Figures:
    (a, b), weights = scene.pair, scene.mapped().weights
    return {"a": a + 1, "b": b + 1, "count": len(weights), "visited": number(hops(weights)[a, b] + 1)}


def _is_opened(scene: Graphs) -> bool:
    mapped = scene.mapped()
    return (
        scene.source == "ring"
        and len(mapped.pieces) == 1
        and mapped.weights.sum() < mapped.graph.weights.sum()
    )


def _trace_route(scene: Graphs) -> Figures:
    mapped = scene.mapped()
    names, route = mapped.graph.names, shortest_route(mapped.weights, *mapped.pair)
    spelled = " → ".join(names[node] for node in route) or t("graphs.no_route")
    return {"a": names[mapped.pair[0]], "b": names[mapped.pair[1]], "route": spelled, "visited": len(route)}


def _trace_rivals(scene: Graphs) -> Figures:
    found: dict[str, object] = {}
    for name in "EH":
        route = _trace_route(scene.but(pair=(NAMES.index("C"), NAMES.index(name))))
        found |= {f"route_{name.lower()}": route["route"], f"to_{name.lower()}": route["visited"] - 1}
    return found


def _is_bridged(scene: Graphs) -> bool:
    mapped = scene.mapped()
    is_one_change = len(edges(np.abs(mapped.weights - mapped.graph.weights))) == 1
    return scene.source == "friends" and is_one_change and hops(mapped.weights).max() <= _MOST_HOPS


def _add_up(scene: Graphs) -> Figures:
    mapped = scene.mapped()
    lengths, names = measure_edges(mapped.weights, scene.seating), mapped.graph.names
    return {
        "edges": listed(f"{names[a]}–{names[b]}" for a, b in edges(mapped.weights)),
        "squares": " + ".join(str(length**2) for length in lengths) or "0",
        "lengths": listed(lengths),
        "unsquared": sum(lengths),
        "squared_last": sum(lengths) ** 2,
        "most": _MOST_COST,
    }


def _is_tidy(scene: Graphs) -> bool:
    lengths = measure_edges(scene.graph.weights, scene.seating)
    return scene.variant == "line" and sum(length**2 for length in lengths) <= _MOST_COST


def _measure_friends(scene: Graphs) -> Figures:
    a, b, c, _, e, *_ = scene.mapped().largest.coordinates
    return {"close": number(distance(a, b), 2), "far": number(distance(c, e), 2)}


_PLAIN = Graphs(weighted=False)
_FRIENDS = Graphs(source="friends", pair=(2, 4))
_LINE = _FRIENDS.but(mode="line")

LESSON = Lesson(
    "graphs",
    Graphs,
    {
        "message": Step(_FRIENDS, "", lowest(E="to_e", H="to_h"), figures=_trace_rivals, is_guess=True),
        "paths": Step(
            _FRIENDS,
            "hops",
            figures=_trace_route,
            live=True,
            formula=r"d(a,b)=\min_{P:\,a\to b}\textcolor{purple}{|P|}",
        ),
        "bridge": Step(
            _FRIENDS,
            "widest",
            Task(_is_bridged, free="flips pair"),
            {"flips": ((0, 6),)},
            lambda _: {"most": _MOST_HOPS},
        ),
        "cost": Step(
            _LINE,
            "cost",
            figures=_add_up,
            live=True,
            formula=r"S=\sum_{i\sim j}\textcolor{orange}{(y_i-y_j)^2}",
        ),
        "tidy": Step(
            _LINE,
            "cost",
            Task(_is_tidy, free="seats"),
            {"seats": (2, 3, 1, 4, 8, 5, 7, 6)},
            _add_up,
            live=True,
        ),
        "eigenmap": Step(
            _FRIENDS,
            "beside",
            figures=_measure_friends,
            formula=r"\min_y\sum_{i\sim j}\textcolor{muted}{\|y_i-y_j\|^2}",
        ),
        "karate": Step(
            Graphs(), "", estimate("matched", "17", "25", "33"), {"mode": "map"}, _members, is_guess=True
        ),
        "sides": Step(
            Graphs(mode="map"),
            "",
            figures=_members,
            formula=r"\textcolor{blue}{\{i:y_i<0\}}\quad\textcolor{orange}{\{i:y_i>0\}}",
        ),
        "count": Step(deal_route, "hops", Number("hops", ("visited",)), figures=_trace_route, varies=True),
        "score": Step(
            deal_line, "cost", Number("cost", ("unsquared", "squared_last")), figures=_add_up, varies=True
        ),
        "recap": Step(Graphs(), "beside"),
        "hops": Step(Graphs(), "hops", Number("hops", ("visited",)), figures=_members),
        "ring": Step(
            Graphs(source="ring", pair=(0, 1)), "hops beside", Task(_is_opened), {"flips": ((0, 1),)}
        ),
        "shortcut": Step(
            _PLAIN,
            "hops distance beside",
            whether(lambda found: float(found["distance"]) < float(found["before_distance"]) / 4),
            {"flips": ((16, 26),)},
            _members,
            is_guess=True,
        ),
        "twins": Step(
            _PLAIN, "hops distance beside", Task(_are_twins, free="pair"), {"pair": (14, 15)}, _twin_figures
        ),
        "plain": Step(
            Graphs(),
            "matched weighted beside",
            versus("matched", "before_matched"),
            {"weighted": False},
            is_guess=True,
        ),
        "triangles": Step(Graphs(source="triangles", pair=(0, 3))),
        "split": Step(
            Graphs(),
            "pieces pair buttons beside formulas",
            Task(_is_split),
            {"flips": ((0, 4), (0, 5), (0, 6), (0, 10))},
            _split_figures,
        ),
    },
)
