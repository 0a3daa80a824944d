import numpy as np

from core import datasets
from core.compare.neighbours import find_neighbours
from core.compare.verdict import judge
from ui.lessons.your_data.scene import YourData
from ui.lessons.your_data.sketches import TESTED_K, find_mass_range, rank_wines
from ui.lessons.your_data.study import study_of
from ui.stage.lesson import Context, Lesson
from ui.stage.step import Figures, Number, Step, Task, highest, whether
from ui.stage.text import listed, number, percent

_CLAIMED = 90  # per cent


def _describe_wines(_: YourData) -> Figures:
    wines = datasets.load("wine")
    return {"rows": len(wines.X), "width": len(wines.features), "classes": len(wines.classes), "k": TESTED_K}


def _baseline(scene: YourData) -> Figures:
    most, rows = max(scene.sizes), sum(scene.sizes)
    shares = {"share": most / rows, "even": 1 / len(scene.sizes), "rest": 1 - most / rows}
    counts = {"counts": listed(scene.sizes), "most": most, "fewest": min(scene.sizes), "rows": rows}
    return counts | {"claimed": f"{_CLAIMED}%"} | {name: percent(share) for name, share in shares.items()}


def _matches_the_claim(scene: YourData) -> bool:
    return 100 * max(scene.sizes) == _CLAIMED * sum(scene.sizes)


def _deal_classes(deal: int) -> YourData:
    """Deal three unequal classes, whose total makes the baseline a whole percentage."""
    random = np.random.RandomState(deal)
    rows = random.choice((25, 50, 50))
    least = random.randint(2, rows // 4)
    middle = random.randint(least + 1, (rows - least + 1) // 2)
    return YourData(
        sketch="classes", sizes=random.permutation([least, middle, rows - least - middle]).tolist()
    )


def _deal_folds(deal: int) -> YourData:
    """Deal folds that do not all score alike, and whose mean is a whole percentage."""
    random = np.random.RandomState(deal)
    folds, size = ((5, 10), (5, 20), (4, 25))[random.randint(3)]
    scores = np.arange(size // 2 + 1, size + 1)
    rights = [*random.choice(scores, 2, replace=False), *random.choice(scores, folds - 2)]
    return YourData(sketch="tally", rights=tuple(map(int, rights)), fold_size=size)


def _tally(scene: YourData) -> Figures:
    folds, total = len(scene.rights), sum(scene.rights)
    return {
        "folds": folds,
        "rows": folds * scene.fold_size,
        "counts": listed(scene.rights),
        "total": total,
        "luckiest": percent(max(scene.rights) / scene.fold_size),
        "per_fold": number(total / folds),
    }


def _verdict(_: YourData) -> Figures:
    comparison = rank_wines(Context())
    verdict = judge(comparison)
    effects = {"scaling": verdict.scaling_effect, "distance": verdict.distance_effect}
    points = {name: f"{100 * (effect or 0):.1f}" for name, effect in effects.items()}
    folds = {"split": comparison.folds, "repeats": comparison.repeats, "tests": len(verdict.best.folds)}
    return points | folds | {"best": percent(verdict.best.mean), "level": len(verdict.rivals) + 1}


def _pull(scene: YourData) -> Figures:
    study = study_of(scene, Context())
    near = find_neighbours(
        study.data, study.space(study.setting("", "first")), study.place_of_row(scene.row), scene.count
    )
    return {
        feature.name: percent(share) for feature, share in zip(study.data.features, near.pull, strict=True)
    }


def _deal_pair(deal: int) -> YourData:
    masses = np.random.default_rng(deal).choice(np.arange(3000, 6000, 100), 2, replace=False)
    return _PAIR.but(masses=sorted(masses.tolist()))


def _gower(scene: YourData) -> Figures:
    (light, heavy), span = scene.masses, find_mass_range()
    gap = (heavy - light) / span
    scores = {"gap": number(gap), "sum": number(gap + 1), "answer": number((gap + 1) / 3)}
    return {"light": light, "heavy": heavy, "span": span, **scores}


_WINE = YourData(view="table")
_CULTIVARS = _WINE.but(sketch="classes", sizes=np.bincount(datasets.load("wine").labels).tolist())
_PATIENTS = _WINE.but(sketch="classes")
_PAIR = _WINE.but(source="penguins", sketch="pair")
_SCORES = "best baseline question"

LESSON = Lesson(
    "your_data",
    YourData,
    {
        "label": Step(
            _WINE.but(sketch="rows"),
            "",
            figures=_describe_wines,
            formula=r"\textcolor{blue}{(x_1,\dots,x_n)}\to\textcolor{orange}{y}",
        ),
        "doctor": Step(
            _PATIENTS,
            "",
            whether(lambda found: 100 * found["most"] > _CLAIMED * found["rows"]),
            figures=_baseline,
            is_guess=True,
        ),
        "trivial": Step(_CULTIVARS, "baseline", figures=_baseline, formula=r"\textcolor{purple}{m}/N"),
        "lopsided": Step(
            _PATIENTS.but(sizes=(20, 10)),
            "baseline sizes",
            Task(_matches_the_claim, free="sizes"),
            {"sizes": (45, 5)},
            _baseline,
            live=True,
        ),
        "folds": Step(
            _WINE.but(sketch="folds"),
            "mean",
            figures=_describe_wines,
            formula=r"(\textcolor{orange}{a_1}+\dots+\textcolor{orange}{a_F})/F",
        ),
        "wine": Step(
            _WINE.but(sketch="grid"),
            "",
            highest(distance="distance", scaling="scaling"),
            figures=_verdict,
            is_guess=True,
        ),
        "luck": Step(
            _WINE.but(sketch="leaders"),
            "",
            whether(lambda found: found["level"] == 1),
            {"view": "compare", "sketch": ""},
            _verdict,
            is_guess=True,
        ),
        "ranking": Step(YourData(), "", figures=_verdict),
        "commonest": Step(
            _deal_classes,
            "baseline",
            Number("share", ("even", "most", "rest")),
            figures=_baseline,
            varies=True,
        ),
        "validate": Step(
            _deal_folds, "mean", Number("mean", ("luckiest", "per_fold")), figures=_tally, varies=True
        ),
        "recap": Step(YourData(source="penguins"), "best baseline"),
        "baseline": Step(_CULTIVARS, "baseline", Number("share", ("even",)), figures=_baseline),
        "proline": Step(
            _WINE.but(row=6, sketch="rows"),
            "row first second bars",
            highest(alcohol="alcohol", magnesium="magnesium", proline="proline"),
            {"view": "neighbours", "sketch": ""},
            _pull,
        ),
        "mixed": Step(_PAIR, "", figures=_gower, formula=r"d=(s_1+\dots+s_n)/n"),
        "gower": Step(_deal_pair, "", Number("answer", ("sum",)), figures=_gower, varies=True),
        "mass": Step(YourData(source="penguins", label=5), _SCORES),
        "map": Step(YourData(source="iris", view="map"), "row second"),
    },
    draws_file_controls=True,
)
