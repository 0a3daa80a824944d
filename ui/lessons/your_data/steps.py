import numpy as np

from core import datasets
from core.compare.neighbours import find_neighbours
from core.compare.verdict import judge
from ui.lessons.your_data.scene import YourData
from ui.lessons.your_data.study import study_of
from ui.stage.jobs import run_now
from ui.stage.lesson import Context, Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    highest,
    whether,
)
from ui.stage.text import listed, number, percent


def _baseline(scene: YourData) -> Figures:
    counts = np.bincount(datasets.load(scene.source).labels)
    shares = {"share": percent(counts.max() / counts.sum()), "even": percent(1 / len(counts))}
    return {"counts": listed(counts), "most": counts.max(), "rows": counts.sum(), **shares}


def _verdict(scene: YourData) -> Figures:
    verdict = judge(run_now(study_of(scene, Context()).ranking_job))
    effects = {"scaling": verdict.scaling_effect, "distance": verdict.distance_effect}
    points = {name: f"{100 * (effect or 0):.1f}" for name, effect in effects.items()}
    return points | {"best": percent(verdict.best.mean), "level": len(verdict.rivals) + 1}


def _pull(scene: YourData) -> Figures:
    study = study_of(scene, Context())
    near = find_neighbours(
        study.data, study.space(study.setting("", "first")), study.place_of_row(scene.row), scene.count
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
_SCORES = "best baseline question"

LESSON = Lesson(
    "your_data",
    YourData,
    {
        "baseline": Step(_WINE, _SCORES, Number("share", ("even",)), _RANKED, _baseline),
        "wine": Step(_WINE, _SCORES, highest(distance="distance", scaling="scaling"), _RANKED, _verdict),
        "proline": Step(
            _WINE.but(row=6),
            "row first second bars",
            highest(alcohol="alcohol", magnesium="magnesium", proline="proline"),
            {"view": "neighbours"},
            _pull,
        ),
        "luck": Step(_WINE, _SCORES, whether(lambda found: found["level"] == 1), _RANKED, _verdict),
        "gower": Step(
            _WINE.but(source="penguins"), _SCORES, Number("answer", ("sum",)), _RANKED, _gower, varies=True
        ),
        "recap": Step(YourData(source="penguins"), _SCORES),
        "mass": Step(YourData(source="penguins", label=5), _SCORES),
        "map": Step(YourData(source="iris", view="map"), "row second"),
    },
    draws_file_controls=True,
)
