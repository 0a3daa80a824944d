import numpy as np

from core import InputError
from core.graphs.weights import edges
from ui.lessons.graphs.scene import Graphs
from ui.stage.lesson import Context
from ui.stage.text import literal


def snippet(scene: Graphs, context: Context) -> str:
    """For the component of the first of the pair, numbered from 0."""
    mapped = scene.shown.mapped()
    if scene.variant == "line":
        return f"""
y = {literal(scene.seating)}
edges = {literal(edges(mapped.weights))}
print("cost:", sum((y[i] - y[j]) ** 2 for i, j in edges))
"""
    piece = next(piece for piece in mapped.pieces if mapped.pair[0] in piece.nodes)
    if len(piece.nodes) == 1:
        raise InputError("graphs.error.no_edges")
    weights = mapped.weights[np.ix_(piece.nodes, piece.nodes)]
    code = f"""
import numpy as np
from scipy.linalg import eigh

W = np.zeros(({len(weights)}, {len(weights)}))
for i, j, weight in {literal((i, j, weights[i, j]) for i, j in edges(weights))}:
    W[i, j] = W[j, i] = weight

D = np.diag(W.sum(axis=1))
values, vectors = eigh(D - W, D)
print("lambda:", values[1])
"""
    if mapped.pair_places is None or not piece.is_unique:
        return code
    a, b = np.searchsorted(piece.nodes, mapped.pair)
    return code + f'places = vectors[:, 1:3]\nprint("distance:", np.linalg.norm(places[{a}] - places[{b}]))'
