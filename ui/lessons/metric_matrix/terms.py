"""Two sums with a colour for each term: a squared length under weights, and a cloud's covariance."""

import numpy as np

from core.geometry import inner_product as geometry
from core.geometry.pca import covariance
from core.geometry.turning import CIRCLE
from core.inputs import Floats
from ui.lessons.metric_matrix.figures import MAHALANOBIS, tex_matrix
from ui.lessons.metric_matrix.scene import MetricMatrix
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Look, Tone
from ui.stage.text import equals, number, power, t, tex

_WEIGHTS = (0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5)
_CROSSES = tuple(tenths / 10 for tenths in range(-15, 16))
_MOST_LABELLED = 8


def split_square(scene: MetricMatrix) -> tuple[float, float, float]:
    """Split the squared length of v into ax², by² and the cross term 2cxy."""
    ((a, c), (_, b)), (x, y) = scene.matrix, scene.tip_v
    return a * x * x, b * y * y, 2 * c * x * y


def multiply_gaps(scene: MetricMatrix) -> Floats:
    """Multiply each point's two differences from the mean."""
    products: Floats = (np.array(scene.points) - np.mean(scene.points, axis=0)).prod(axis=1)
    return products


def _draw_arrow(scene: MetricMatrix, is_valid: bool, has_cross: bool) -> w.View:
    _, v, A = scene.arrows
    shapes = [
        w.line([(0, 0), ("v", 0), "v", (0, "v")], "red", width=0, fill=0.12, closed=True)
        if has_cross
        else None,
        w.line(CIRCLE, "muted", "dotted", width=1, closed=True),
        *(
            w.line(curve, MAHALANOBIS.tone, width=2.5, fill=0.1 * is_valid, closed=is_valid)
            for curve in geometry.unit_curves(A, 12 + 5 * np.abs(v).max())
        ),
        w.line([(0, 0), ("v", 0)], "blue", width=3),
        w.line([("v", 0), "v"], "purple", width=3),
        w.label((0, "v"), "xy", "red", towards="v", offset=(0, 0.6 if v[1] >= 0 else -0.6))
        if has_cross
        else None,
        w.label((0, 0), "x", "blue", towards=("v", 0), offset=(0, -0.6 if v[1] >= 0 else 0.6)),
        w.label(("v", 0), "y", "purple", towards="v", offset=(0.7 if v[0] >= 0 else -0.7, 0)),
        w.line([(0, 0), "v"], "orange", width=3, arrow=True),
    ]
    tip = w.handle("v", v, "tip_v", tone="orange", hollow=True)
    return w.plane("weights", t("metric_matrix.weighed"), (-3.6, 3.6, -2.5, 2.5), shapes, [tip], snap=0.5)


def weights_stage(scene: MetricMatrix, picker: w.View, context: Context) -> w.Stage:
    _, v, A = scene.arrows
    ((a, c), (_, b)), (x, y) = scene.matrix, scene.tip_v
    is_valid, has_cross = geometry.definiteness(A) == "positive", bool(c) or context.shows("cross")
    terms = [
        rf"\textcolor{{blue}}{{{tex(a)}\cdot{power(x)}}}",
        rf"\textcolor{{purple}}{{{tex(b, bracket=True)}\cdot{power(y)}}}",
        r"\textcolor{red}{" + r"\cdot".join(tex(factor, bracket=True) for factor in (2, c, x, y)) + "}",
    ]
    length = number(geometry.length(v, A)) if is_valid else "—"
    return w.Stage(
        picture=[_draw_arrow(scene, is_valid, has_cross)],
        side=[
            picker,
            w.readouts(w.readout("length_v", t("metric_matrix.length", name="v"), length, "orange")),
            w.slider("matrix.0.0", a, "a", _WEIGHTS, tone="blue"),
            w.slider("matrix.1.1", b, "b", _WEIGHTS, tone="purple"),
            w.slider("cross", c, "c", _CROSSES, tone="red", call=("tilt",)),
            None if is_valid else w.note(t("metric_matrix.broken_open"), "red", answer=False),
        ],
        formulas=[rf"\|v\|^2={'+'.join(terms[: 2 + has_cross])}{equals(sum(split_square(scene)))}"],
    )


def products_stage(scene: MetricMatrix, picker: w.View) -> w.Stage:
    rows = np.array(scene.points)
    mean, S = rows.mean(axis=0), covariance(rows)
    shapes = []
    for (x, y), product in zip(rows, multiply_gaps(scene), strict=True):
        tone: Tone = "green" if product >= 0 else "red"
        corners = np.array([mean, (x, mean[1]), (x, y), (mean[0], y)])
        shapes.append(w.line(corners, tone, width=1, fill=0.1, closed=True, answer=True))
        if len(rows) <= _MOST_LABELLED:
            offset = (0, 1 if y >= mean[1] else -1)
            shapes.append(w.label((x, y), number(product, 2), tone, offset=offset, answer=True))
    shapes.append(w.dots([mean], hollow=True))
    points = w.cloud("points", scene.points, prefix="C", looks=[Look("ink")], remove=scene.remove_action)
    words, window = t("metric_matrix.rectangles"), (-4.2, 4.2, -3, 3)
    return w.Stage(
        picture=[w.plane("products", words, window, shapes, clouds=[points], add="add")],
        side=[
            picker,
            w.readouts(w.readout("covariance", t("metric_matrix.covariance"), number(S[0, 1]), "teal")),
        ],
        formulas=[f"S={tex_matrix(S)}"],
    )
