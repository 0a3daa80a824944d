"""One matrix fixes every length and angle. Its unit ball is an ellipse, which can be dragged."""

import numpy as np

from core.geometry import inner_product as geometry
from core.geometry.turning import CIRCLE
from core.inputs import Floats
from ui.lessons.metric_matrix.figures import MAHALANOBIS, cloud_stage, rotation_stage, tex_matrix
from ui.lessons.metric_matrix.scene import IDENTITY, MetricMatrix
from ui.lessons.metric_matrix.terms import products_stage, weights_stage
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import equals, number, t, tex, vector


def right_angle(u: Floats, A: Floats, reach: float) -> list[w.Shape]:
    """The line of all that is perpendicular to u, and the corner between them: a square, as A sees it."""
    if not u.any():
        return []
    across = geometry.perpendicular(u, A)
    first, second = (0.3 * side / geometry.length(side, A) for side in (u, across))
    return [
        w.line(np.outer((-reach, reach), across), "blue", "dashed", width=1.3, answer=True),
        w.label(-2.1 * across, "⊥ u", "blue", offset=(1.3, 0), answer=True),
        w.line(np.array([first, first + second, second]), "blue", width=1.3, answer=True),
    ]


def picture(scene: MetricMatrix, kind: str, marks_right_angle: bool) -> w.View:
    u, v, A = scene.arrows
    is_valid = kind == "positive"
    ends = geometry.semi_axes(A, scene.grip) if is_valid else np.zeros((0, 2))
    reach = 12 + 5 * np.abs([u, v, *ends]).max()
    wedges = geometry.negative_wedges(A, reach) if kind == "negative" else []
    shapes = [
        *(w.line(wedge, "red", width=0, fill=0.14, closed=True, answer=True) for wedge in wedges),
        w.line(CIRCLE, "muted", "dotted", width=1, closed=True),
        *(
            w.line(curve, MAHALANOBIS.tone, width=2.5, fill=0.1 * is_valid, closed=is_valid)
            for curve in geometry.unit_curves(A, reach)
        ),
        *(right_angle(u, A, reach) if is_valid and marks_right_angle else ()),
        w.line(["u", "v"], "muted", "dotted"),
        w.line([(0, 0), "u"], "blue", width=3, arrow=True),
        w.line([(0, 0), "v"], "orange", width=3, arrow=True),
    ]
    grips = [
        w.handle(f"E{i + 1}", end, move=("stretch", i), label="", tone=MAHALANOBIS.tone, marker="diamond")
        for i, end in enumerate(ends)
    ]
    tips = [
        w.handle("u", u, "tip_u", tone="blue", hollow=True),
        w.handle("v", v, "tip_v", tone="orange", hollow=True),
    ]
    window = (-2.8, 2.8, -2.4, 2.6)
    return w.plane("matrix", t("metric_matrix.picture"), window, shapes, [*grips, *tips], snap=0.1)


def remark(scene: MetricMatrix, kind: str) -> w.View:
    u, v, A = scene.arrows
    if kind != "positive":
        values, vectors = np.linalg.eigh(A)
        figures = {"direction": vector(vectors[:, 0]), "value": number(values[0])}
        return w.note(t(f"metric_matrix.{kind}", **figures), "red")
    if not (u.any() and v.any()):
        return w.note(t("errors.zero_vector"), "orange", answer=False)
    is_right = abs(geometry.angle(u, v, A) - 90) < 1e-9
    on_paper = t("metric_matrix.on_paper", angle=number(geometry.angle(u, v, np.eye(2)), 2))
    return w.note(t("metric_matrix.perpendicular") * is_right + on_paper, "green" if is_right else "muted")


def draw(scene: MetricMatrix, context: Context) -> w.Stage:
    modes = {
        mode: t(f"metric_matrix.modes.{mode}")
        for mode in ("weights", "matrix", "products", "cloud", "rotate")
    }
    picker = w.choice("mode", scene.mode, t("metric_matrix.mode"), modes, bare=True)
    if scene.mode in ("weights", "cloud"):
        return (cloud_stage if scene.mode == "cloud" else weights_stage)(scene, picker, context)
    if scene.mode != "matrix":
        return (products_stage if scene.mode == "products" else rotation_stage)(scene, picker)
    u, v, A = scene.arrows
    kind = geometry.definiteness(A)
    sides = {"u": u, "v": v, "gap": v - u}
    lengths = {
        name: number(geometry.length(x, A)) if kind == "positive" else "—" for name, x in sides.items()
    }
    has_angle = kind == "positive" and u.any() and v.any()
    degrees = number(geometry.angle(u, v, A), 2) if has_angle else "—"
    product = geometry.inner(u, v, A)
    (ux, uy), (vx, vy) = map(tex, u), map(tex, v)
    return w.Stage(
        picture=[picture(scene, kind, context.parts is None)],
        side=[
            picker,
            w.readouts(
                w.readout("angle", t("metric_matrix.angle"), degrees, "teal", unit="°" if has_angle else ""),
                w.readout("distance", t("metric_matrix.distance"), lengths["gap"]),
                w.readout("length_u", t("metric_matrix.length", name="u"), lengths["u"], "blue"),
                w.readout("length_v", t("metric_matrix.length", name="v"), lengths["v"], "orange"),
            ),
            w.wrap(
                w.matrix_input("matrix", scene.matrix, "A"),
                w.tools(w.button(t("metric_matrix.identity"), edits={"matrix": IDENTITY})),
            ),
            remark(scene, kind),
        ],
        formulas=[
            rf"u^\top Av=({ux},\,{uy}){tex_matrix(A)}\binom{{{vx}}}{{{vy}}}{equals(product)}",
            rf"u^\top Au{equals(geometry.inner(u, u, A))}",
            rf"v^\top Av{equals(geometry.inner(v, v, A))}",
        ],
    )
