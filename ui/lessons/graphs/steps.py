import numpy as np

from core import distance
from core.graphs.weights import hops
from ui.lessons.graphs.scene import Graphs
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
    versus,
    whether,
)
from ui.stage.text import listed, number

_SAME_SPOT = 1e-9


def _is_split(scene: Graphs) -> bool:
    return scene.source == "karate" and sum(len(piece.nodes) >= 3 for piece in scene.mapped().pieces) >= 2


def _split_figures(scene: Graphs) -> dict[str, object]:
    smallest = min(scene.mapped().pieces, key=lambda piece: len(piece.nodes))
    cuts = listed(f"{a + 1}–{b + 1}" for a, b in scene.flips)
    return {"cuts": cuts, "members": listed(smallest.nodes + 1)}


def _are_twins(scene: Graphs) -> bool:
    mapped = scene.mapped()
    places = mapped.pair_places
    return len(set(mapped.pair)) == 2 and places is not None and distance(*places) < _SAME_SPOT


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


_PLAIN = Graphs(weighted=False)

LESSON = Lesson(
    "graphs",
    Graphs,
    {
        "hops": Step(Graphs(), "hops", Number("hops", ("visited",)), figures=_members),
        "ring": Step(
            Graphs(source="ring", pair=(0, 1)), "hops beside", Task(_is_opened), {"flips": ((0, 1),)}
        ),
        "karate": Step(Graphs(), "matched beside", estimate("matched", "17", "25", "33"), figures=_members),
        "shortcut": Step(
            _PLAIN,
            "hops distance beside",
            whether(lambda found: float(found["distance"]) < float(found["before_distance"]) / 4),
            {"flips": ((16, 26),)},
            _members,
        ),
        "twins": Step(_PLAIN, "hops distance beside", Task(_are_twins), {"pair": (14, 15)}, _twin_figures),
        "recap": Step(Graphs(), "beside"),
        "plain": Step(
            Graphs(), "matched weighted beside", versus("matched", "before_matched"), {"weighted": False}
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
