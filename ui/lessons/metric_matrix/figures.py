"""The metric matrix that a cloud suggests: Mahalanobis distance, and what rotating everything does."""

import numpy as np

from core.distances.evaluate import paired
from core.geometry.balls import nearest, unit_ball
from core.geometry.inner_product import inverse_covariance, whitened
from core.geometry.pca import PCA, covariance, fit_pca
from core.geometry.turning import CIRCLE, frame
from core.inputs import Floats
from ui.lessons.metric_matrix.scene import MetricMatrix
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Look, look_of
from ui.stage.text import equals, number, power, t, tex

MAHALANOBIS = look_of("mahalanobis")
_ARM = 4
_SIGMAS = (1, 2, 3)
_POINTS = {"P": Look("purple", marker="square"), "Q": Look("red", marker="triangle")}


def tex_matrix(matrix: Floats) -> str:
    rows = ("&".join(map(tex, row)) for row in matrix)
    return r"\begin{pmatrix}" + r"\\".join(rows) + r"\end{pmatrix}"


def _contours(centre: Floats, outline: Floats) -> list[w.Shape]:
    return [
        w.line(centre + size * outline, *MAHALANOBIS[:2], width=1.3, fill=0.05, closed=True, answer=True)
        for size in _SIGMAS
    ]


def _from_mean(metric: str, rows: Floats, cloud: PCA) -> Floats:
    if metric == "mahalanobis":
        return np.hypot(*whitened(rows, cloud).T)
    return paired(rows, cloud.mean, metric)


def _readouts(metrics: list[str], ends: Floats, cloud: PCA) -> w.View:
    return w.readouts(
        *(
            w.readout(
                f"{metric}_{name.lower()}",
                t(f"metric_matrix.to.{metric}", name=name),
                number(found) if cloud.rank or metric != "mahalanobis" else "—",
                look_of(metric),
            )
            for metric in metrics
            for name, found in zip(_POINTS, _from_mean(metric, ends, cloud), strict=True)
        )
    )


def _flatness(cloud: PCA) -> w.View | None:
    if cloud.rank == 2:
        return None
    return w.note(
        t("metric_matrix.flat" if cloud.rank else "metric_matrix.coincident"), "orange", answer=False
    )


def _points_in_view(context: Context) -> list[str]:
    """Name both points, unless a step measures only one of them."""
    return [name for name in _POINTS if context.shows(f"mahalanobis_{name.lower()}")] or list(_POINTS)


def _draw_axes(scene: MetricMatrix, cloud: PCA) -> list[w.Shape]:
    """Draw the cloud's own two axes, and the way from the mean to P along one and then the other."""
    along, aside = cloud.axes @ (scene.p - cloud.mean)
    corner = cloud.mean + along * cloud.axes[0]
    # Each label stands on the outer side of its leg.
    first, second = -np.sign(aside) * cloud.axes[1], np.sign(along) * cloud.axes[0]
    return [
        w.segments(
            [(cloud.mean - 20 * axis, cloud.mean + 20 * axis) for axis in cloud.axes], "ink", "dashed"
        ),
        w.line([cloud.mean, corner], "blue", width=3.5),
        w.line([corner, "P"], "orange", width=3.5),
        w.label(0.4 * cloud.mean + 0.6 * corner + 0.8 * first, f"d₁ = {number(abs(along), 2)}", "blue"),
        w.label((corner + scene.p) / 2 + 0.8 * second, f"d₂ = {number(abs(aside), 2)}", "orange"),
    ]


def _original(scene: MetricMatrix, cloud: PCA, names: list[str], has_circle: bool, has_axes: bool) -> w.View:
    outline = CIRCLE @ (cloud.axes.T * np.sqrt(cloud.variances) @ cloud.axes)
    shapes = [
        *_contours(cloud.mean, outline),
        w.line(CIRCLE, "blue", width=1.3, closed=True, around=cloud.mean, through="Q")
        if has_circle
        else None,
        w.segments([(cloud.mean, name) for name in names], width=1.5),
        *(_draw_axes(scene, cloud) if has_axes else ()),
        w.dots([cloud.mean], hollow=True),
    ]
    handles = [
        w.handle(name, at, name.lower(), tone=look.tone, marker=look.marker)
        for (name, look), at in zip(_POINTS.items(), (scene.p, scene.q), strict=True)
        if name in names
    ]
    points = w.cloud("points", scene.points, prefix="C", looks=[Look("muted")], remove=scene.remove_action)
    words = t("metric_matrix.cloud")
    plane = w.plane("cloud", words, (-4.2, 4.2, -3.6, 3.6), shapes, handles, clouds=[points], add="add")
    return w.column(w.part("beside", w.heading(words)), plane)


def _whitened(rows: Floats, ends: Floats, cloud: PCA) -> w.View:
    white, white_ends = whitened(rows, cloud), whitened(ends, cloud)
    reach = max(4.2, 1.15 * np.abs([*white, *white_ends]).max())
    shapes = [*_contours(np.zeros(2), CIRCLE), w.dots(white, "muted", size=5, answer=True)]
    for (name, look), at in zip(_POINTS.items(), white_ends, strict=True):
        shapes += [
            w.line([(0, 0), at], "muted", width=1.5, answer=True),
            w.dots([at], look.tone, look.marker, size=8, answer=True),
            w.label(at, name, look.tone, offset=(0.9, 0.9), answer=True),
        ]
    words = t("metric_matrix.whitened")
    plane = w.plane("whitened", words, (-reach, reach, -reach, reach), shapes)
    return w.answer(
        w.heading(words), plane, w.caption(t("metric_matrix.whitened_caption"), None), part="beside"
    )


def cloud_stage(scene: MetricMatrix, picker: w.View, context: Context) -> w.Stage:
    rows, ends = np.array(scene.points), np.array([scene.p, scene.q])
    cloud = fit_pca(rows)
    further = {
        metric: int((_from_mean(metric, rows, cloud) > _from_mean(metric, ends, cloud)[1] + 1e-9).sum())
        for metric in ("euclidean", "mahalanobis")
    }
    white_p, white_q = whitened(ends, cloud)
    inverse = "S^{-1}" if cloud.rank == 2 else "S^{+}"
    names = _points_in_view(context)
    # A step that works out P alone needs the axes of a tilted cloud. An upright one has x and y.
    has_axes = names == ["P"] and cloud.rank == 2 and abs(covariance(rows)[0, 1]) > 1e-9
    original = _original(scene, cloud, names, "Q" in names and context.shows("euclidean_q"), has_axes)
    return w.Stage(
        picture=[w.row(original, _whitened(rows, ends, cloud))],
        side=[
            picker,
            _readouts(["euclidean", "mahalanobis"], ends, cloud),
            w.caption(t("metric_matrix.cloud_hint")),
            w.note(t("metric_matrix.further", count=len(rows), **further), "teal") if cloud.rank else None,
            _flatness(cloud),
        ],
        formulas=[
            f"S={tex_matrix(covariance(rows))}",
            f"A={inverse}={tex_matrix(inverse_covariance(cloud))}",
            rf"d_A(P,Q){equals(float(np.hypot(*(white_p - white_q))))}",
        ][: 3 if cloud.rank else 1],
    )


def _rotated(scene: MetricMatrix, rows: Floats, ends: Floats, mean: Floats) -> w.View:
    l1 = look_of("manhattan")
    arm = mean + _ARM * frame(scene.angle)[0]
    shapes = [
        w.line(mean + _ARM * CIRCLE, "muted", "dotted", width=1, closed=True),
        w.dots(rows, "muted", opacity=0.5),
        w.line(CIRCLE, "blue", width=1.3, closed=True, around=mean, through="P"),
        w.line(unit_ball("manhattan"), *l1[:2], width=1.3, closed=True, around=mean, through="P"),
        *(w.line([mean, name], "blue", width=2.5) for name in _POINTS),
        *(w.line([mean, (name, mean[1]), name], *l1[:2], width=2.5) for name in _POINTS),
        w.dots([mean], hollow=True),
    ]
    handles = [
        w.handle(name, at, move=("place", name.lower()), tone=look.tone, marker=look.marker)
        for (name, look), at in zip(_POINTS.items(), ends, strict=True)
    ]
    turn = w.handle(
        "turn", arm, move=("turn",), label=t("metric_matrix.turn"), circle=(mean[0], mean[1], _ARM)
    )
    return w.plane("rotated", t("metric_matrix.rotated"), (-4.7, 4.7, -4.7, 4.7), shapes, [turn, *handles])


def rotation_stage(scene: MetricMatrix, picker: w.View) -> w.Stage:
    mean = np.mean(scene.points, axis=0)
    turned = (np.array([scene.p, scene.q, *scene.points]) - mean) @ frame(scene.angle) + mean
    ends, rows = turned[:2], turned[2:]
    # Turning the fitted axes is the same as fitting the turned cloud, and keeps a flat cloud exactly flat.
    cloud = fit_pca(scene.points)
    cloud = cloud._replace(axes=cloud.axes @ frame(scene.angle))
    winners = {
        metric: nearest(_from_mean(metric, ends, cloud).round(10)) for metric in ("euclidean", "manhattan")
    }
    nearer = {
        metric: "PQ"[found[0]] if len(found) == 1 else t("metric_matrix.tie")
        for metric, found in winners.items()
    }
    gap = np.abs(ends[0] - mean)
    x, y = map(tex, gap)
    return w.Stage(
        picture=[_rotated(scene, rows, ends, mean)],
        side=[
            picker,
            _readouts(["euclidean", "manhattan", "mahalanobis"], ends, cloud),
            w.slider("angle", scene.angle, t("metric_matrix.degrees"), range(-180, 181, 3)),
            w.note(t("metric_matrix.nearer", **nearer)),
            _flatness(cloud),
        ],
        formulas=[
            rf"L_2(\mu,P)=\sqrt{{{power(gap[0])}+{power(gap[1])}}}{equals(np.hypot(*gap))}",
            rf"L_1(\mu,P)={x}+{y}{equals(gap.sum())}",
        ],
    )
