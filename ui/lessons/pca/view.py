"""Turn an axis through a cloud until it holds the most variance; then the same on real tables."""

import numpy as np

from core.datasets import NAMES
from core.geometry import pca
from core.geometry.projection import has_first_axis, score_covariance
from core.geometry.turning import CIRCLE, frame
from core.inputs import Floats
from ui.lessons.pca.figures import steps, table_stage
from ui.lessons.pca.scene import Pca
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Look, Tone
from ui.stage.text import equals, number, percent, t, tex, vector

ARM = 4.3
LONG_ARM = 5.6  # beyond every shadow whose score a step writes
PRINCIPAL = Look("green", "dashed")


def principal_axes(fit: pca.PCA) -> list[w.Shape]:
    """Drawn outwards and named at both ends, so that the picture does not depend on an axis's sign."""
    spreads = 2 * np.sqrt(fit.variances)[:, None] * fit.axes
    outline = fit.mean + CIRCLE @ fit.axes.T @ spreads
    shapes = [w.line(outline, "green", width=1, fill=0.06, closed=True, answer=True)]
    for i in range(fit.rank if has_first_axis(fit) else 0):
        ends = fit.mean + spreads[i], fit.mean - spreads[i]
        spokes = np.array([(fit.mean, end) for end in ends])
        shapes.append(w.segments(spokes, *PRINCIPAL[:2], width=2.5, answer=True))
        for end, (x, y) in zip(ends, (fit.axes[i], -fit.axes[i]), strict=True):
            shapes.append(w.label(end, f"PC{i + 1}", "green", offset=(1.3 * x, 0.8 * y), answer=True))
    return shapes


def rectangles(rows: Floats, degrees: float) -> list[w.Shape]:
    """Span a rectangle from the mean to each point. Its signed area is a term of the covariance."""
    mean, axes = rows.mean(axis=0), frame(degrees)
    shapes = []
    for x, y in (rows - mean) @ axes.T:
        corners = mean + np.array([(0, 0), (x, 0), (x, y), (0, y)]) @ axes
        shapes.append(w.line(corners, "green" if x * y >= 0 else "red", width=1, fill=0.16, closed=True))
    return shapes


def written_scores(rows: Floats, degrees: float) -> list[w.Shape]:
    """Write each score by its shadow, on the side of the axis that is away from its point."""
    mean, axes = rows.mean(axis=0), frame(degrees)
    shapes = []
    for score, height in (rows - mean) @ axes.T:
        x, y = axes[1] * (-1 if height >= 0 else 1)
        shapes.append(
            w.label(mean + score * axes[0], number(score, 2), "blue", offset=(1.4 * x, y), answer=True)
        )
    return shapes


def shows_axis(scene: Pca, context: Context) -> bool:
    return context.shows("along") or scene.products or (context.shows("table") and not scene.principal)


def named_arrow(start: Floats, step: Floats, name: str, tone: Tone, side: Floats) -> list[w.Shape]:
    return [
        w.line([start, start + step], tone, width=2.5, arrow=True),
        w.label(start + step, name, tone, offset=(0.9 * side[0], 0.8 * side[1])),
    ]


def matrix_table(scene: Pca, rows: Floats, context: Context) -> tuple[w.View, w.View]:
    """Tabulate the covariances on the visitor's axes, or on x and y. A step says which are variances."""
    is_in_step = context.parts is not None
    is_turned = shows_axis(scene, context) and not (is_in_step and scene.multiplied)
    (first, both), (_, second) = score_covariance(rows, scene.angle if is_turned else 0).tolist()
    joint = w.Cell(number(both), "purple", abs(both) / (first + second or 1) * 2, strong=both == 0)
    is_named = is_turned and not (is_in_step and scene.products)
    names = [t("pca.along"), t("pca.across")] if is_named else ["x", "y"]
    word = t("pca.variance") + " " if is_in_step else ""
    cells: list[list[str | w.Cell]] = [
        [names[0], word + number(first), joint._replace(readout="covariance")],
        [names[1], joint, word + number(second)],
    ]
    return w.heading(t("pca.matrix" if is_in_step else "pca.score_covariance")), w.table(["", *names], cells)


def picture(scene: Pca, rows: Floats, fit: pca.PCA, context: Context) -> w.View:
    """Draw the cloud. In a step a tap adds no point, since one that misses a handle would spoil the task."""
    has_axis = shows_axis(scene, context)
    along, across = frame(scene.angle)
    shadows = fit.mean + np.outer((rows - fit.mean) @ along, along)
    reach = 4 * ARM + 3 * np.abs(rows).max()
    shapes = [
        w.line(fit.mean + np.outer((-ARM, ARM), across), "orange", "dotted", width=1.5),
        w.segments(np.stack([rows, shadows], axis=1), "orange", opacity=0.55),
        w.line(fit.mean + np.outer((-reach, reach), along), "blue", width=2.5),
        w.dots(shadows, "blue", "diamond", size=4.5),
    ]
    if scene.products:
        shapes = rectangles(rows, scene.angle) + shapes
    if scene.numbered:
        shapes += written_scores(rows, scene.angle)
    if scene.multiplied:
        shapes = [w.line(fit.mean + np.outer((-reach, reach), along), "blue", width=1)]
        shapes += named_arrow(fit.mean, pca.covariance(rows) @ along, "Su", "red", across)
    if scene.multiplied or (scene.numbered and scene.step != "spread"):  # the check's points crowd the mean
        shapes += named_arrow(fit.mean, along, "u", "ink", -across if scene.multiplied else across)
    if scene.numbered and scene.step != "spread":
        shapes += [w.dots([fit.mean], "ink", size=3), w.label(fit.mean, "M", offset=(-0.9, 0.4))]
    radius, edge = (LONG_ARM, 6.3) if scene.numbered or scene.multiplied else (ARM, 5)
    shapes = shapes * has_axis + (principal_axes(fit) if scene.principal else [])
    arm = w.handle(
        "axis",
        fit.mean + radius * along,
        move=("turn",),
        label=t("pca.handle"),
        tone="blue",
        circle=(fit.mean[0], fit.mean[1], radius),
    )
    cloud = w.cloud("points", scene.points, looks=[Look("ink")], remove=scene.remove_action)
    return w.plane(
        "cloud",
        t("pca.picture"),
        (-edge, edge, -edge, edge),
        shapes,
        [arm] if has_axis else [],
        clouds=[cloud],
        add=None if scene.step and context.parts is not None else "add",
    )


def variance_by_angle(scene: Pca, fit: pca.PCA, along: float) -> w.View:
    directions = CIRCLE[: len(CIRCLE) // 2 + 1]
    curve = np.column_stack(
        [np.linspace(0, 180, len(directions)), (directions @ fit.axes.T) ** 2 @ fit.variances]
    )
    shapes = [
        w.line(curve, "green", answer=True),
        w.dots([(scene.angle % 180, along)], "blue", size=6, answer=True),
    ]
    titles = t("pca.angle"), t("pca.variance")
    ticks: dict[float, str] = {degrees: f"{degrees}°" for degrees in range(0, 181, 45)}
    window = (0, 180, 0, 1.1 * fit.variances[0])
    return w.chart("by_angle", t("pca.variance_along"), window, shapes, titles=titles, x_ticks=ticks)


def remark(scene: Pca, fit: pca.PCA) -> w.View | None:
    if not has_first_axis(fit):
        return w.note(t("pca.round" if fit.rank else "pca.coincident"), "orange", answer=False)
    if not scene.principal:
        return None
    first = t("pca.first_axis", axis=vector(fit.axes[0]), share=percent(fit.shares[0]))
    return w.note(first + (t("pca.flat") if fit.rank == 1 else ""), "green")


def draw(scene: Pca, context: Context) -> w.Stage:
    sources = {name: t(f"pca.data.{name}") for name in ("cloud", *NAMES)}
    picker = w.choice("data", scene.data, t("pca.source"), sources, bare=True)
    if scene.data != "cloud":
        return table_stage(scene, picker)
    rows = np.array(scene.points)
    fit = pca.fit_pca(rows)
    (along, both), (_, across) = score_covariance(rows, scene.angle).tolist()
    (a, b), (_, c) = score_covariance(rows, 0)
    x, y = frame(scene.angle)[0]
    covariance_readout = [w.readout("together", t("pca.covariance"), number(both), "purple")] * scene.products
    return w.Stage(
        picture=[picture(scene, rows, fit, context)],
        side=[
            picker,
            w.readouts(
                w.readout("along", t("pca.variance_along"), number(along), Look("blue")),
                w.readout("across", t("pca.variance_across"), number(across), Look("orange", "dotted")),
                *covariance_readout,
            ),
            w.bars([w.Bar(t("pca.share"), along / (along + across), percent(along / (along + across)))])
            if fit.rank
            else w.bars([w.Bar(t("pca.share"), 0, "—")]),
            w.wrap(
                w.toggle("principal", scene.principal, t("pca.show_principal")),
                w.tools(
                    w.button(t("pca.turn_to_best"), call=("turn_to_best",), disabled=not has_first_axis(fit))
                ),
            ),
            w.part("table", *matrix_table(scene, rows, context)),
            remark(scene, fit),
            w.answer(variance_by_angle(scene, fit, along), part="chart")
            if scene.principal and fit.rank
            else None,
        ],
        formulas=[
            rf"S=\begin{{pmatrix}}{tex(a)}&{tex(b)}\\{tex(b)}&{tex(c)}\end{{pmatrix}}",
            rf"u=({tex(x)},\ {tex(y)})",
            rf"u^\top S\,u{equals(along)}",
        ],
        more=steps(rows, fit, ["x", "y"], t("pca.steps.centre")),
        options=[
            w.toggle("numbered", scene.numbered, t("pca.show_scores")),
            w.toggle("products", scene.products, t("pca.show_products")),
            w.toggle("multiplied", scene.multiplied, t("pca.show_multiplied")),
        ],
    )
