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


def _describe_unit(scene: Scaling) -> Figures:
    return {"name": scene.name_of(scene.feature), "weight": number(scene.factor**2, 8)}


def _scale_q(scene: Scaling) -> Figures:
    """Work both scalings on Q's upward feature, in the chosen unit."""
    column = scene.values[:, 1]
    x, mean, deviation, least, greatest = (
        column[scene.row],
        column.mean(),
        column.std(),
        min(column),
        max(column),
    )
    sizes = {"x": x, "mean": mean, "deviation": deviation, "least": least, "greatest": greatest}
    results = {"z": number((x - mean) / deviation, 2), "part": number((x - least) / (greatest - least), 2)}
    return {name: number(float(f"{size:.4g}"), 8) for name, size in sizes.items()} | results


def _deal_z_score(deal: int) -> Scaling:
    """Deal a mass that is off the mean, by at most two standard deviations."""
    random = np.random.RandomState(deal)
    mean, deviation = random.randint(37, 51), random.choice((2, 4, 5))
    mass = mean + random.choice((-1, 1)) * random.randint(1, 2 * deviation + 1)
    return Scaling(scaling="zscore", given=(100 * mass, 100 * mean, 100 * deviation))


def _deal_min_max(deal: int) -> Scaling:
    """Deal a mass that is clear of both ends of the range."""
    random = np.random.RandomState(deal)
    least, span = random.randint(27, 37), random.choice((20, 25))
    mass = least + random.randint(2, span - 1)
    return Scaling(scaling="minmax", given=(100 * mass, 100 * least, 100 * span))


def _scale_given(scene: Scaling) -> Figures:
    assert scene.given
    x, zero, divisor = scene.given
    gap, top = x - zero, zero + divisor
    results = {
        "result": gap / divisor,
        "flipped": -gap / divisor,
        "unshifted": x / divisor,
        "over_top": gap / top,
        "of_top": x / top,
    }
    sizes = {"x": x, "zero": zero, "divisor": divisor, "top": top, "gap": gap}
    return sizes | {name: number(result) for name, result in results.items()}


_WINE = Scaling(every_feature=True).switch("wine")
_Q = 178  # a penguin well above the mean, so that it stands clear of the lines that mark the scale

LESSON = Lesson(
    "scaling",
    Scaling,
    {
        "grams": Step(Scaling(), "beside", highest(bill="across", mass="up"), figures=_sizes, is_guess=True),
        "kilograms": Step(
            Scaling(),
            "scores raw",
            versus("raw", "before_raw", ("fewer", "same", "better")),
            {"factor": 0.001},
            _sizes,
            is_guess=True,
        ),
        "units": Step(
            Scaling(factor=0.1),
            "factor",
            figures=_describe_unit,
            live=True,
            formula=r"d^2=a^2+(\textcolor{purple}{c}\,b)^2=a^2+\textcolor{purple}{c^2}b^2",
        ),
        "balance": Step(
            Scaling(),
            "factor portion",
            Task(_is_balanced, free="factor row"),
            {"factor": 0.007},
            _balanced_figures,
            live=True,
        ),
        "standardising": Step(
            Scaling(scaling="zscore", row=_Q),
            "factor",
            figures=_scale_q,
            live=True,
            formula=r"z=(\textcolor{purple}{x}-\textcolor{gold}{\mu})/\textcolor{teal}{\sigma}",
        ),
        "min_max": Step(
            Scaling(scaling="minmax", row=_Q),
            "factor",
            figures=_scale_q,
            live=True,
            formula=r"x'=(\textcolor{purple}{x}-\textcolor{gold}{\min})"
            r"/(\textcolor{teal}{\max}-\textcolor{gold}{\min})",
        ),
        "wine": Step(
            _WINE,
            "portion",
            estimate("share_raw", "8%", "50%", "99%"),
            figures=_sizes,
            is_guess=True,
        ),
        "standardise": Step(
            _deal_z_score,
            "",
            Number("result", ("flipped", "gap", "unshifted")),
            figures=_scale_given,
            varies=True,
        ),
        "rescale": Step(
            _deal_min_max,
            "",
            Number("result", ("over_top", "of_top", "unshifted")),
            figures=_scale_given,
            varies=True,
        ),
        "recap": Step(Scaling(every_feature=True), "scaling beside"),
        "scaled": Step(
            Scaling(scaling="zscore"),
            "scores zscore factor",
            versus("zscore", "before_zscore", ("fewer", "same", "better")),
            {"factor": 1000},
        ),
        "four": Step(Scaling(every_feature=True), "scores raw zscore minmax scaling", figures=_sizes),
        "bully": Step(_WINE, "factor table", Task(_another_bully), {"factor": 0.001}, _bully_figures),
        "z_score": Step(Scaling(), "", Number("z"), figures=_z_score, varies=True, pictured=False),
    },
)
