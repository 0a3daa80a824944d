"""The pictures of the dimensions page."""

import numpy as np

from core.distances.concentration import DIMENSIONS, EXPONENTS, POINTS, crowds
from core.knn.noise_features import NOISE_COUNTS, REMEDIES, decay
from ui.lessons.dimensions.scene import Dimensions
from ui.stage import widgets as w
from ui.stage.palette import CLASSES, Look, look_of
from ui.stage.text import number, percent, t

P_LOOKS = dict(
    zip(EXPONENTS, map(look_of, ("minkowski", "manhattan", "euclidean", "chebyshev")), strict=True)
)
REMEDY_LOOKS = dict(zip(REMEDIES, (Look("red"), *CLASSES[1:]), strict=True))
GUESSING = Look("muted", "dashed")
COLUMN_LOOKS = {
    "useful": Look("blue"),
    "useless": Look("red", marker="square"),
    "dropped": Look("muted", marker="diamond"),
}

_COLUMNS_IN_A_ROW = 15

_TURNS = np.arange(POINTS) * np.pi * (3 - np.sqrt(5))  # the golden angle spreads any number of dots evenly
_DIRECTIONS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_CIRCLE = np.column_stack([wave(np.linspace(0, 2 * np.pi, 73)) for wave in (np.cos, np.sin)])


def histograms(scene: Dimensions, shown: list[float]) -> w.View:
    shapes = []
    for p in sorted(shown, key=lambda p: p == scene.p):
        crowd, look, is_chosen = crowds(scene.seed)[scene.d, p], P_LOOKS[p], p == scene.p
        heights = crowd.counts / crowd.counts.max()
        if is_chosen:
            outline = np.column_stack([crowd.edges.repeat(2), [0, *heights.repeat(2), 0]])
        else:
            outline = np.column_stack([(crowd.edges[:-1] + crowd.edges[1:]) / 2, heights])
        shapes.append(
            w.line(outline, *look[:2], width=2 if is_chosen else 1.5, fill=0.25 * is_chosen, answer=True)
        )
    titles = (t("dimensions.relative"), t("dimensions.how_many"))
    ticks = {step / 2: number(step / 2) for step in range(6)}
    return w.chart(
        "histogram",
        t("dimensions.histogram"),
        (0, 2.6, 0, 1.08),
        shapes,
        titles=titles,
        x_ticks=ticks,
        y_ticks={},
    )


def target(scene: Dimensions) -> w.View:
    """Each point at its true distance from the query. The directions are made up."""
    radii, tone = scene.crowd.sample / scene.crowd.sample.max(), P_LOOKS[scene.p].tone
    shapes = [
        w.dots((_DIRECTIONS * radii[:, None]).round(3), tone, size=2, opacity=0.8),
        w.line(_CIRCLE, "muted", width=1),
        w.line(_CIRCLE * radii.min(), "muted", "dashed", width=1),
        w.dots([(0, 0)], "red", "diamond", size=5),
    ]
    return w.plane("target", t("dimensions.target"), (-1.08, 1.08, -1.08, 1.08), shapes, axes=False)


def draw_columns(scene: Dimensions) -> w.View:
    """Draw a mark for each feature of a table: the useful, then the useless, then those that were dropped."""
    count = scene.useful + scene.useless
    down, across = np.divmod(np.arange(count), _COLUMNS_IN_A_ROW)
    groups = np.split(np.column_stack([across, -down]), [scene.useful, scene.useful + scene.useless_kept])
    shapes = [
        w.dots(places, look.tone, look.marker, size=7, hollow=name == "dropped")
        for places, (name, look) in zip(groups, COLUMN_LOOKS.items(), strict=True)
        if len(places)
    ]
    window = (-1, _COLUMNS_IN_A_ROW, -float(down[-1]) - 1, 1)
    return w.plane("columns", t("dimensions.columns"), window, shapes, axes=False)


def contrast_curve(scene: Dimensions, shown: list[float]) -> w.View:
    found = crowds(scene.seed)
    shapes = [
        w.line(
            np.array([(d, np.log10(found[d, p].contrast)) for d in DIMENSIONS]),
            *P_LOOKS[p][:2],
            width=3 if p == scene.p else 1.5,
            answer=True,
        )
        for p in shown
    ]
    top = max(3.2, np.log10(found[1, scene.p].contrast) + 0.1)
    stops = [(d, top / 2) for d in DIMENSIONS]
    return w.chart(
        "contrast",
        t("dimensions.contrast"),
        (1, DIMENSIONS[-1], 0, top),
        [*shapes, w.line([("d", 0), ("d", top)], "ink", width=1.5)],
        [w.handle("d", (scene.d, top / 2), move=("slide_d",), stops=stops, label=f"d = {scene.d}", lock="y")],
        titles=(t("dimensions.d"), t("dimensions.contrast")),
        x_ticks={d: str(d) for d in (1, 3, 10, 30, 100, 300, 1000)},
        y_ticks={power: str(10**power) for power in range(4)},
        log_x=True,
    )


def decay_chart(scene: Dimensions, guessing: float, remedies: list[str]) -> w.View:
    found, last = decay(scene.table, scene.seed), len(NOISE_COUNTS) - 1
    stop, bottom = NOISE_COUNTS.index(scene.noise), 0.2
    shapes = [
        w.line([(-1, guessing), (last + 1, guessing)], *GUESSING[:2], width=1),
        w.line([("noise", bottom), ("noise", 1)], "ink", width=1.5),
    ]
    for remedy in remedies:
        look = REMEDY_LOOKS[remedy]
        curve = np.array([(place, found[count][remedy]) for place, count in enumerate(NOISE_COUNTS)])
        shapes += [
            w.line(curve, *look[:2], width=2.5, answer=True),
            w.dots(curve[[stop]], look.tone, look.marker, size=7, answer=True),
        ]
    shapes.append(w.dots([(0, found[0]["none"])], REMEDY_LOOKS["none"].tone))
    stops = [(place, bottom + 0.05) for place in range(last + 1)]
    grip = w.handle(
        "noise", stops[stop], move=("slide_noise",), stops=stops, label=f"+{scene.noise}", lock="y"
    )
    return w.chart(
        "decay",
        t("dimensions.decay"),
        (-0.3, last + 0.3, bottom, 1.02),
        shapes,
        [grip],
        titles=(t("dimensions.noise_axis"), t("dimensions.accuracy")),
        x_ticks={place: str(count) for place, count in enumerate(NOISE_COUNTS)},
        y_ticks={step / 5: percent(step / 5, 0) for step in range(1, 6)},
    )
