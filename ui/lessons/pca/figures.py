"""PCA on a real table, and the textbook's steps beside the SVD."""

import math

import numpy as np

from core.datasets import load
from core.geometry.pca import PCA, covariance, pca_by_steps
from core.geometry.projection import Projected, projected
from core.inputs import Floats
from ui.lessons.pca.scene import Pca
from ui.stage import widgets as w
from ui.stage.palette import CLASSES
from ui.stage.text import equals, number, percent, t, tex, vector

_PAIRS_DRAWN = 700
_BARS = 4


def steps(rows: Floats, fit: PCA, names: list[str], first_step: str) -> list[w.View]:
    by_steps = pca_by_steps(rows)
    matrix = [
        [name, *(number(value, 2) for value in row)]
        for name, row in zip(names, covariance(rows), strict=True)
    ]
    sorted_axes: list[list[str | w.Cell]] = [
        [
            f"PC{i + 1}",
            "±" + vector(by_steps.axes[i].round(4)),
            w.Cell(number(by_steps.variances[i] if i < fit.rank else 0), readout=f"by_steps_{i + 1}"),
            w.Cell(number(fit.variances[i]), readout=f"by_svd_{i + 1}"),
            percent(fit.shares[i], 2),
        ]
        for i in range(len(names))
    ]
    columns = [t(f"pca.steps.{name}") for name in ("vector", "value", "svd", "share")]
    worked = [
        w.caption(first_step),
        w.caption(t("pca.steps.covariance")),
        w.table(["", *names], matrix),
        w.caption(t("pca.steps.sort")),
        w.table(["", *columns], sorted_axes),
    ]
    return [w.answer(w.fold(t("pca.steps.title"), *worked))]


def _map(scene: Pca, result: Projected, count: int) -> w.View:
    table = load(scene.data)
    scores = result.fit.project(result.rows, 2)
    (left, bottom), (right, top) = 1.1 * scores.min(axis=0), 1.1 * scores.max(axis=0)
    scores[:, count:] = 0
    looks = {t(f"pca.classes.{name}"): look for name, look in zip(table.classes, CLASSES, strict=False)}
    shapes = [
        w.dots(scores[table.labels == label], look.tone, look.marker, size=3, opacity=0.85)
        for label, look in enumerate(looks.values())
    ]
    return w.column(
        w.heading(t("pca.map")),
        w.plane("pca_map", t("pca.map"), (left, right, bottom, top), shapes, titles=("PC1", "PC2")),
        w.legend(looks),
    )


def _pairs(result: Projected) -> w.View:
    pairs = np.column_stack([result.before, result.after])
    drawn = pairs[np.linspace(0, len(pairs) - 1, _PAIRS_DRAWN).astype(int)]
    every = math.comb(len(result.rows), 2)
    same = t("pca.pairs_same", count=every - len(pairs)) if every > len(pairs) else ""
    top = 1.03 * result.before.max()
    shapes = [
        w.line([(0, 0), (top, top)], "muted", "dashed", width=1.5),
        w.dots(drawn, "purple", size=2, opacity=0.7, answer=True),
    ]
    return w.answer(
        w.heading(t("pca.pairs")),
        w.chart(
            "pca_pairs", t("pca.pairs"), (0, top, 0, top), shapes, titles=(t("pca.before"), t("pca.after"))
        ),
        w.wrap(w.caption(t("pca.pairs_drawn", drawn=len(drawn), pairs=every) + same)),
        part="beside",
    )


def _shares(fit: PCA, count: int) -> w.View:
    shares = {f"PC{i + 1}": share for i, share in enumerate(fit.shares[:_BARS])}
    if len(fit.shares) > _BARS:
        shares[f"PC{_BARS + 1}–{len(fit.shares)}"] = fit.shares[_BARS:].sum()
    return w.bars(
        [
            w.Bar(name, share, percent(share, 2), "green" if i < count else "muted")
            for i, (name, share) in enumerate(shares.items())
        ]
    )


def table_stage(scene: Pca, picker: w.View) -> w.Stage:
    width = len(load(scene.data).features)
    count = min(scene.kept, width)
    result = projected(scene.data, scene.standardise, count)
    fit, ratios = result.fit, result.after / result.before
    kept, share = fit.variances[:count].sum(), fit.shares[:count].sum()
    own = result.rows.var(axis=0)
    cause = "pca.one_feature_one_unit" if scene.data == "iris" else "pca.one_feature"
    lone_feature = w.note(t(cause, share=percent(own.max() / own.sum())), "orange")
    first_step = t("pca.steps.standardise" if scene.standardise else "pca.steps.centre")
    return w.Stage(
        picture=[w.row(_map(scene, result, count), _pairs(result))],
        side=[
            picker,
            w.readouts(
                w.readout("kept", t("pca.variance_kept"), percent(share, 2), "green"),
                w.readout("distance", t("pca.distance_kept"), percent(ratios.mean(), 2), "purple"),
            ),
            w.slider("kept", count, t("pca.axes_kept"), range(1, width + 1), tone="green"),
            w.toggle("standardise", scene.standardise, t("pca.standardise")),
            w.answer(w.heading(t("pca.explained")), _shares(fit, count), part="bars"),
            w.note(t("pca.worst_pair", share=percent(ratios.min())) if count < width else t("pca.all_kept")),
            None if scene.standardise else lone_feature,
        ],
        formulas=[
            rf"\frac{{\sum_{{i\le {count}}}\lambda_i}}{{\sum_i\lambda_i}}"
            rf"=\frac{{{tex(kept)}}}{{{tex(fit.variances.sum())}}}{equals(100 * share, 2)}\%"
        ],
        more=steps(result.rows, fit, [f"x{i + 1}" for i in range(width)], first_step),
    )
