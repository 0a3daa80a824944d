"""The guide's pictures. Each shows one thing about testing a distance, which a whole table would hide."""

from collections.abc import Callable, Sequence

import numpy as np

from core import datasets
from core.compare.spaces import Setting
from core.compare.validation import Comparison
from core.geometry.scalers import SCALINGS
from ui.lessons.your_data.parts import distance_name, setting_name
from ui.lessons.your_data.scene import MAX_PATIENTS, YourData
from ui.lessons.your_data.study import study_of
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import CLASSES, Tone
from ui.stage.text import number, percent, t

TESTED, TESTED_K = Setting("euclidean", "zscore"), 5

_FEATURES = ("alcohol", "magnesium", "proline")
_WINES = (0, 1, 60, 61, 130, 131)  # two of each cultivar
_LEADERS = 4


def rank_wines(context: Context) -> Comparison:
    comparison: Comparison = context.run(study_of(YourData(), context).ranking_job)
    return comparison


def score_folds(comparison: Comparison) -> list[float]:
    """List one setting's accuracy on each fold of the first split."""
    score = next(each for each in comparison.scores if (each.setting, each.k) == (TESTED, TESTED_K))
    return [float(share) for share in score.folds[: comparison.folds]]


def find_mass_range() -> int:
    return int(np.ptp(datasets.load("penguins").X[:, -1]))


def _draw_rows(scene: YourData, context: Context) -> w.Stage:
    wines = datasets.load("wine")
    values = wines.X[:, [wines.features.index(name) for name in _FEATURES]]
    rows: list[w.Row] = [
        [
            str(place + 1),
            *(w.Cell(number(value), "blue", 0.3) for value in values[place]),
            w.Cell(wines.classes[wines.labels[place]], "orange", 0.6),
        ]
        for place in _WINES
    ]
    header = [t("app.row"), *(t(f"your_data.sketch.{name}") for name in (*_FEATURES, "cultivar"))]
    return w.Stage([w.table(header, rows, answer=False)])


def _draw_classes(scene: YourData, context: Context) -> w.Stage:
    """Draw a dot for each row, in a block for each class, and frame the largest block."""
    sizes, are_patients = scene.sizes, len(scene.sizes) == 2
    names = (
        [t("your_data.sketch.healthy"), t("your_data.sketch.ill")]
        if are_patients
        else [t("your_data.sketch.class", number=place + 1) for place in range(len(sizes))]
    )
    width = 10 if are_patients else 5 if max(sizes) <= 40 else 8
    tallest = -(-max(*sizes, MAX_PATIENTS * are_patients) // width)
    shapes = []
    for place, (size, name, look) in enumerate(zip(sizes, names, CLASSES, strict=False)):
        left, (up, across) = place * (width + 2), np.divmod(np.arange(size), width)
        middle, right, top = left + (min(size, width) - 1) / 2, left + width - 0.3, up[-1] + 0.7
        shapes += [
            w.dots(np.column_stack([left + across, up]), look.tone, look.marker, size=3.5),
            w.label((middle, -0.7), name, look.tone, offset=(0, -0.9)),
            w.label((middle, top), str(size), look.tone, offset=(0, 0.8)),
        ]
        if place == np.argmax(sizes):
            frame = [(left - 0.7, -0.7), (right, -0.7), (right, top), (left - 0.7, top)]
            shapes.append(w.line(frame, "purple", closed=True, answer=True))
    window = (-1.5, len(sizes) * (width + 2) - 1.5, -3, tallest + 2)
    sliders = [
        w.slider(f"sizes.{place}", size, name, range(1, MAX_PATIENTS + 1), tone=look.tone)
        for place, (size, name, look) in enumerate(zip(sizes, names, CLASSES, strict=False))
        if are_patients
    ]
    share = percent(max(sizes) / sum(sizes))
    return w.Stage(
        [w.plane("classes", t("your_data.sketch.classes"), window, shapes, axes=False, fixed=True)],
        [w.readouts(w.readout("baseline", t("your_data.sketch.baseline"), share, "purple")), *sliders],
    )


def _draw_rounds(results: Sequence[str], mean: float) -> w.Stage:
    """Draw the table once for each round, cut into folds, with the result on its held-out fold."""
    shapes, count = [], len(results)
    for turn, result in enumerate(results):
        shapes.append(w.label((-0.2, -turn), t("your_data.sketch.round", number=turn + 1), align="end"))
        for fold in range(count):
            tone: Tone = "orange" if fold == turn else "blue"
            box = np.array([(0, -0.4), (1.85, -0.4), (1.85, 0.4), (0, 0.4)]) + np.array([2 * fold, -turn])
            shapes.append(w.line(box, tone, width=1, closed=True, fill=0.2))
        shapes.append(w.label((2 * turn + 0.925, -turn), result))
    window = (-2.8, 2 * count + 0.1, 0.3 - count, 0.7)
    return w.Stage(
        [
            w.plane("folds", t("your_data.sketch.folds"), window, shapes, axes=False, fixed=True),
            w.wrap(
                w.el("b", "toned blue", t("your_data.sketch.training")),
                w.el("b", "toned orange", t("your_data.sketch.held_out")),
            ),
        ],
        [w.readouts(w.readout("mean", t("your_data.sketch.mean"), percent(mean), "orange"))],
    )


def _draw_folds(scene: YourData, context: Context) -> w.Stage:
    shares = score_folds(rank_wines(context))
    return _draw_rounds([percent(share) for share in shares], float(np.mean(shares)))


def _draw_tally(scene: YourData, context: Context) -> w.Stage:
    size = max(scene.fold_size, *scene.rights)
    return _draw_rounds([f"{right}/{size}" for right in scene.rights], float(np.mean(scene.rights)) / size)


def _draw_grid(scene: YourData, context: Context) -> w.Stage:
    means = {score.setting: score.mean for score in rank_wines(context).ranking}
    least = min(means.values())

    def shade(mean: float) -> w.Cell:
        return w.Cell(percent(mean), "blue", (mean - least) / (1 - least))

    rows: list[w.Row] = [
        [distance_name(distance), *(shade(means[Setting(distance, scaling)]) for scaling in SCALINGS)]
        for distance in ("euclidean", "manhattan", "chebyshev", "cosine")
    ]
    header = [t("your_data.accuracy_axis"), *(t(f"your_data.scaling.{scaling}") for scaling in SCALINGS)]
    return w.Stage([w.table(header, rows)])


def _draw_leaders(scene: YourData, context: Context) -> w.Stage:
    rows: list[w.Row] = [
        [setting_name(score.setting), percent(score.mean)] for score in rank_wines(context).ranking[:_LEADERS]
    ]
    return w.Stage([w.table([t("your_data.setting"), t("your_data.accuracy_axis")], rows, answer=False)])


def _draw_pair(scene: YourData, context: Context) -> w.Stage:
    (light, heavy), span = scene.masses, find_mass_range()
    female = t("your_data.sketch.female")
    given = {
        "mass": (str(light), str(heavy), abs(heavy - light) / span),
        "island": ("Biscoe", "Dream", 1),
        "sex": (female, female, 0),
    }
    rows: list[w.Row] = [
        [t(f"your_data.sketch.{name}"), a, b, w.el("span", "answer", number(score))]
        for name, (a, b, score) in given.items()
    ]
    return w.Stage([w.table(["", "A", "B", t("your_data.sketch.score")], rows, answer=False)])


SKETCHES: dict[str, Callable[[YourData, Context], w.Stage]] = {
    "rows": _draw_rows,
    "classes": _draw_classes,
    "folds": _draw_folds,
    "tally": _draw_tally,
    "grid": _draw_grid,
    "leaders": _draw_leaders,
    "pair": _draw_pair,
}
