import numpy as np

from core import distance
from core.graphs.weights import hops
from ui.lessons.graphs.scene import Graphs
from ui.stage.lesson import Lesson, Task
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


_PLAIN = Graphs(weighted=False)

LESSON = Lesson(
    "graphs",
    Graphs,
    presets={
        "karate": Graphs(),
        "plain": _PLAIN,
        "shortcut": _PLAIN.but(flips=((16, 26),)),
        "ring": Graphs(source="ring", pair=(0, 1)),
        "triangles": Graphs(source="triangles", pair=(0, 3)),
    },
    exercises=(
        Task("twins", _PLAIN, _are_twins, _PLAIN.but(pair=(14, 15)), _twin_figures),
        Task("split", Graphs(), _is_split, Graphs(flips=((0, 4), (0, 5), (0, 6), (0, 10))), _split_figures),
    ),
)
