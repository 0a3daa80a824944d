"""The curse of dimensionality: distances crowd together, and useless features drown the useful ones."""

import numpy as np

from core import datasets
from core.distances.concentration import DIMENSIONS, POINTS, TRIALS, crowds
from core.knn.noise_features import (
    COMPONENTS,
    FOLDS,
    KEPT,
    NOISE_COUNTS,
    K,
)
from ui.lessons.dimensions.figures import (
    COLUMN_LOOKS,
    GUESSING,
    P_LOOKS,
    REMEDY_LOOKS,
    contrast_curve,
    decay_chart,
    draw_columns,
    histograms,
    target,
)
from ui.lessons.dimensions.scene import MOST_USEFUL, MOST_USELESS, Dimensions
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import equals, number, percent, t, tex

COMPARED = (2, 10, 100, 1000)


def modes(scene: Dimensions) -> w.View:
    names = {mode: t(f"dimensions.mode.{mode}") for mode in ("random", "noise", "share")}
    return w.choice("mode", scene.mode, t("dimensions.experiment"), names, bare=True)


def contrast_table(scene: Dimensions) -> w.View:
    found = crowds(scene.seed)

    def cell(d: int, p: float) -> w.Cell:
        return w.Cell(f"{found[d, p].contrast:.2f}", P_LOOKS[p].tone, strong=(d, p) == (scene.d, scene.p))

    rows: list[list[str | w.Cell]] = [[f"p = {number(p)}", *(cell(d, p) for d in COMPARED)] for p in P_LOOKS]
    return w.table(["", *(f"d = {d}" for d in COMPARED)], rows)


def random_points(scene: Dimensions, context: Context) -> w.Stage:
    shown = list(P_LOOKS) if context.shows("p") else [scene.p]
    crowd, look = scene.crowd, P_LOOKS[scene.p]
    nearest, farthest = crowd.sample.min(), crowd.sample.max()
    decimals = 4 if nearest > 0.1 else 6
    return w.Stage(
        picture=[
            w.answer(contrast_curve(scene, shown), part="chart"),
            w.row(
                w.answer(w.heading(t("dimensions.histogram")), histograms(scene, shown), part="beside"),
                w.column(w.heading(t("dimensions.target")), target(scene)),
                stacks=context.parts is None,  # a step's words leave a phone room for only one row
            ),
            w.answer(w.legend({f"p = {number(p)}": P_LOOKS[p] for p in shown}, lines=True), part="p"),
        ],
        side=[
            modes(scene),
            w.readouts(
                w.readout("contrast", t("dimensions.contrast"), f"{crowd.contrast:.2f}", look.tone),
                w.readout("spread", t("dimensions.spread"), percent(crowd.deviation), look.tone),
            ),
            w.slider("d", scene.d, t("dimensions.d"), DIMENSIONS),
            w.choice("p", scene.p, "p", {p: number(p) for p in P_LOOKS}),
            w.part("table", contrast_table(scene)),
            w.caption(t("dimensions.how_random", points=POINTS, trials=TRIALS)),
        ],
        options=[w.tools(w.button(t("dimensions.new_points"), call=("resample",)))],
        formulas=[
            rf"\text{{{t('dimensions.one_trial')}}}\ \frac{{\max}}{{\min}}="
            rf"\frac{{{tex(farthest)}}}{{{tex(nearest, decimals)}}}{equals(farthest / nearest, 2)}"
        ],
    )


def noisy_table(scene: Dimensions, context: Context) -> w.Stage:
    data = datasets.load(scene.table)
    real, sizes = len(data.features), {"kept": KEPT, "components": COMPONENTS}
    scores = [
        w.readout(remedy, t(f"dimensions.remedy.{remedy}", **sizes), percent(scene.accuracy[remedy]), look)
        for remedy, look in REMEDY_LOOKS.items()
    ]
    tables = {table: t(f"pca.data.{table}") for table in datasets.NAMES}
    share = equals(real / (real + scene.noise), 3)
    return w.Stage(
        picture=[
            decay_chart(
                scene,
                np.bincount(data.labels).max() / len(data.labels),
                list(filter(context.shows, REMEDY_LOOKS)),
            ),
            w.legend({t("dimensions.guessing"): GUESSING}, lines=True),
        ],
        side=[
            modes(scene),
            w.readouts(*scores),
            w.slider("noise", scene.noise, t("dimensions.noise"), NOISE_COUNTS),
            w.choice("table", scene.table, t("dimensions.table"), tables),
            w.caption(t("dimensions.how_noise", k=K, folds=FOLDS, rows=len(data.labels), real=real)),
        ],
        options=[w.tools(w.button(t("dimensions.new_noise"), call=("resample",)))],
        formulas=[rf"\text{{{t('dimensions.real_share')}}}=\frac{{{real}}}{{{real}+{scene.noise}}}{share}"],
    )


def draw_shares(scene: Dimensions) -> w.Stage:
    """Count how much of a squared distance the useful features supply, if all features count alike."""
    looks = {name: look for name, look in COLUMN_LOOKS.items() if name != "dropped" or scene.dropped}
    useful, kept = scene.useful, scene.useless_kept
    return w.Stage(
        picture=[
            draw_columns(scene),
            w.legend({t(f"dimensions.column.{name}"): look for name, look in looks.items()}),
        ],
        side=[
            modes(scene),
            w.readouts(w.readout("share", t("dimensions.useful_share"), percent(scene.useful_share), "blue")),
            w.slider("useful", useful, t("dimensions.column.useful"), range(1, MOST_USEFUL + 1), tone="blue"),
            w.slider(
                "useless", scene.useless, t("dimensions.column.useless"), range(MOST_USELESS + 1), tone="red"
            ),
            w.slider("dropped", scene.dropped, t("dimensions.column.dropped"), range(MOST_USELESS + 1)),
        ],
        formulas=[rf"\frac{{{useful}}}{{{useful}+{kept}}}{equals(scene.useful_share, 3)}"],
    )


def draw(scene: Dimensions, context: Context) -> w.Stage:
    if scene.mode == "share":
        return draw_shares(scene)
    return random_points(scene, context) if scene.mode == "random" else noisy_table(scene, context)
