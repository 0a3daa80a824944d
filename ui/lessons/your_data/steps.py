from typing import TYPE_CHECKING

import numpy as np

from core import datasets
from ui.lessons.your_data.scene import YourData
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    highest,
    whether,
)
from ui.stage.text import listed, number, percent

if TYPE_CHECKING:
    from ui.lessons.your_data.study import Study


def study_of(scene: YourData) -> "Study":
    # Imported here because it brings pandas and Streamlit, which the stage does not need.
    from ui.lessons.your_data.study import example_study

    return example_study(scene.source, scene.label, scene.roles)


def _baseline(scene: YourData) -> Figures:
    counts = np.bincount(datasets.load(scene.source).labels)
    shares = {"share": percent(counts.max() / counts.sum()), "even": percent(1 / len(counts))}
    return {"counts": listed(counts), "most": counts.max(), "rows": counts.sum(), **shares}


def _verdict(scene: YourData) -> Figures:
    from core.compare.verdict import judge

    verdict = judge(study_of(scene).comparison(lambda _: None))
    effects = {"scaling": verdict.scaling_effect, "distance": verdict.distance_effect}
    points = {name: f"{100 * (effect or 0):.1f}" for name, effect in effects.items()}
    return points | {"best": percent(verdict.best.mean), "level": len(verdict.rivals) + 1}


def _pull(scene: YourData) -> Figures:
    from core.compare.neighbours import find_neighbours

    study = study_of(scene)
    near = find_neighbours(
        study.data, study.space(study.setting("", "first")), study.place_of(scene.row), scene.count
    )
    return {
        feature.name: percent(share) for feature, share in zip(study.data.features, near.pull, strict=True)
    }


def _gower(scene: YourData) -> Figures:
    random = np.random.default_rng(scene.deal)
    light, heavy = np.sort(random.choice(np.arange(3000, 6000, 100), 2, replace=False))
    span = np.ptp(datasets.load("penguins").X[:, -1])
    gap = (heavy - light) / span
    sizes = {
        "light": light,
        "heavy": heavy,
        "span": span,
        "gap": gap,
        "sum": gap + 1,
        "answer": (gap + 1) / 3,
    }
    return {name: number(size) for name, size in sizes.items()}


_WINE = YourData(view="table")
_RANKED = {"view": "compare"}

LESSON = Lesson(
    "your_data",
    YourData,
    {
        "baseline": Step(_WINE, "", Number("share", ("even",)), _RANKED, _baseline),
        "wine": Step(_WINE, "", highest(distance="distance", scaling="scaling"), _RANKED, _verdict),
        "proline": Step(
            _WINE.but(row=6),
            "",
            highest(alcohol="alcohol", magnesium="magnesium", proline="proline"),
            {"view": "neighbours"},
            _pull,
        ),
        "luck": Step(_WINE, "", whether(lambda found: found["level"] == 1), _RANKED, _verdict),
        "gower": Step(
            _WINE.but(source="penguins"), "", Number("answer", ("sum",)), _RANKED, _gower, afresh=True
        ),
        "recap": Step(YourData(source="penguins"), ""),
        "mass": Step(YourData(source="penguins", label=5), ""),
        "map": Step(YourData(source="iris", view="map"), ""),
    },
)
