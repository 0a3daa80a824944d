import numpy as np

from core.geometry.scalers import scaled
from core.knn.unit_effects import shares
from ui.lessons.scaling.scene import Scaling
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
    highest,
    versus,
)
from ui.stage.text import listed, number, percent

_BALANCED = (0.4, 0.6)


def _is_balanced(scene: Scaling) -> bool:
    return _BALANCED[0] <= shares(scene.values, "raw")[1] <= _BALANCED[1]


def _balanced_figures(scene: Scaling) -> dict[str, object]:
    return {
        "factor": number(scene.factor),
        "share": percent(shares(scene.values, "raw")[1]),
        "before": scene.but(factor=1).predictions("raw").is_right.sum(),
        "after": scene.predictions("raw").is_right.sum(),
    }


def _another_bully(scene: Scaling) -> bool:
    found = shares(scene.values, "raw")
    is_whole_wine = scene.table == "wine" and scene.every_feature
    return is_whole_wine and found.max() > 0.9 and scene.columns[found.argmax()] != _WINE.feature


def _bully_figures(scene: Scaling) -> dict[str, object]:
    found = shares(scene.values, "raw")
    name = scene.name_of(scene.columns[found.argmax()])
    return {"factor": number(scene.factor), "name": name, "share": percent(found.max())}


def _z_score(scene: Scaling) -> Figures:
    column = np.sort(np.random.RandomState(scene.deal).choice(12, 4, replace=False) + 1)
    figures = {"values": listed(column), "last": column[-1], "mean": number(column.mean())}
    return figures | {"deviation": number(column.std()), "z": number(scaled(column[:, None])[-1, 0])}


def _sizes(scene: Scaling) -> Figures:
    found = shares(scene.values, "raw")
    return {"count": len(scene.values), "width": len(found), "across": found[0], "up": found[1]}


_WINE = Scaling(every_feature=True).switch("wine")

LESSON = Lesson(
    "scaling",
    Scaling,
    {
        "grams": Step(Scaling(), "beside", highest(bill="across", mass="up"), figures=_sizes),
        "kilograms": Step(
            Scaling(),
            "scores raw factor",
            versus("raw", "before_raw", ("fewer", "same", "better")),
            {"factor": 0.001},
            _sizes,
        ),
        "balance": Step(
            Scaling(),
            "factor table",
            Task(_is_balanced),
            {"factor": 0.007},
            _balanced_figures,
            live=True,
        ),
        "scaled": Step(
            Scaling(scaling="zscore"),
            "scores zscore factor",
            versus("zscore", "before_zscore", ("fewer", "same", "better")),
            {"factor": 1000},
        ),
        "wine": Step(
            _WINE,
            "scores raw zscore scaling table",
            estimate("share_raw", "8%", "50%", "99%"),
            figures=_sizes,
        ),
        "recap": Step(Scaling(every_feature=True), "scores raw zscore minmax scaling beside"),
        "bully": Step(_WINE, "factor table", Task(_another_bully), {"factor": 0.001}, _bully_figures),
        "z_score": Step(Scaling(), "", Number("z"), figures=_z_score, varies=True, pictured=False),
    },
)
