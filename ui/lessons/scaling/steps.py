import numpy as np

from core.geometry.scalers import scaled
from core.knn.unit_effects import shares
from ui.lessons.scaling.scene import Scaling
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import listed, number, percent

_BALANCED = (0.4, 0.6)


def _is_balanced(scene: Scaling) -> bool:
    return _BALANCED[0] <= shares(scene.values, "raw")[1] <= _BALANCED[1]


def _balanced_figures(scene: Scaling) -> dict[str, object]:
    return {
        "factor": number(scene.factor),
        "share": percent(shares(scene.values, "raw")[1]),
        "before": scene.but(factor=1).verdicts("raw").is_right.sum(),
        "after": scene.verdicts("raw").is_right.sum(),
    }


def _another_bully(scene: Scaling) -> bool:
    found = shares(scene.values, "raw")
    is_whole_wine = scene.table == "wine" and scene.every_feature
    return is_whole_wine and found.max() > 0.9 and scene.columns[found.argmax()] != _WINE.feature


def _bully_figures(scene: Scaling) -> dict[str, object]:
    found = shares(scene.values, "raw")
    name = scene.name_of(scene.columns[found.argmax()])
    return {"factor": number(scene.factor), "name": name, "share": percent(found.max())}


def _z_score(seed: int) -> Posed:
    column = np.sort(np.random.RandomState(seed).choice(12, 4, replace=False) + 1)
    z = scaled(column[:, None])[-1, 0]
    figures = {"values": listed(column), "last": column[-1], "mean": number(column.mean())}
    return Posed(figures | {"deviation": number(column.std()), "z": number(z)}, z)


_WINE = Scaling(every_feature=True).switch("wine")

LESSON = Lesson(
    "scaling",
    Scaling,
    presets={
        "grams": Scaling(),
        "kilograms": Scaling(factor=0.001),
        "penguins": Scaling(every_feature=True),
        "wine": _WINE,
        "scaled": _WINE.but(scaling="zscore"),
    },
    exercises=(
        Task("balance", Scaling(), _is_balanced, Scaling(factor=0.007), _balanced_figures),
        Task("bully", _WINE, _another_bully, _WINE.but(factor=0.001), _bully_figures),
        Question("z_score", _z_score),
    ),
)
