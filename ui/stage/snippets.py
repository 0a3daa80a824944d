"""Pieces of "This in Python" that several lessons share."""

from ui.stage.distance_picker import Measure
from ui.stage.text import literal

COSINE = """
def dot(x, y):
    return sum(p * q for p, q in zip(x, y))


cosine = dot(a, b) / (dot(a, a) * dot(b, b)) ** 0.5
"""

_COSINE = "x @ y / np.sqrt((x @ x) * (y @ y))"
_BODIES = {
    "euclidean": "np.sqrt(np.sum((x - y) ** 2))",
    "manhattan": "np.sum(np.abs(x - y))",
    "chebyshev": "np.max(np.abs(x - y))",
    "sqeuclidean": "np.sum((x - y) ** 2)",
    "minkowski": "np.linalg.norm(x - y, {p})",
    "cosine": f"1 - {_COSINE}",
    "angular": f"np.arccos(np.clip({_COSINE}, -1, 1))",
    "mahalanobis": "np.sqrt((x - y) @ np.linalg.pinv({covariance}) @ (x - y))",
}


def distance_function(measure: Measure) -> str:
    """Imports, then ``d(x, y)``. A typed formula goes to the library as text, and is never run as code."""
    values = {name: literal(value) for name, value in measure.params.items()}
    if measure.metric in _BODIES:
        library, body = "", _BODIES[measure.metric].format(**values)
    else:
        arguments = "".join(f", {name}={value}" for name, value in values.items())
        library = "from distance_playground.core import distance\n"
        body = f"distance(x, y, {literal(measure.metric)}{arguments})"
    return f"import numpy as np\n{library}\n\ndef d(x, y):\n    return {body}\n\n"
