import numpy as np

from core.geometry.pca import fit_pca
from core.geometry.projection import has_first_axis, projected, score_covariance
from core.geometry.turning import heading
from ui.lessons.pca.scene import Pca
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
)
from ui.stage.text import number, percent


def _has_most_variance(scene: Pca, share: float = 0.999) -> bool:
    fit = fit_pca(scene.points)
    along = score_covariance(np.array(scene.points), scene.angle)[0, 0]
    return scene.data == "cloud" and has_first_axis(fit) and along >= share * fit.variances[0]


def _first_axis(scene: Pca) -> dict[str, str]:
    fit = fit_pca(scene.points)
    return {"angle": number(heading(fit.axes[0]) % 180, 1), "variance": number(fit.variances[0], 2)}


def _one_point_tips_the_axis(scene: Pca) -> bool:
    x, y = fit_pca(scene.points).axes[0]
    moved = [now != before for now, before in zip(scene.points, _FEW.points, strict=False)]
    return len(scene.points) == len(_FEW.points) and sum(moved) == 1 and x * y < 0


def _share_by_hand(scene: Pca) -> Figures:
    variance, covariance = 5 + scene.deal % 5, 1 + (scene.deal + 2) % 4
    first, second = variance + covariance, variance - covariance
    return {
        "variance": variance,
        "covariance": covariance,
        "first": first,
        "second": second,
        "share": percent(first / (first + second), 2),
    }


def _leading(scene: Pca) -> Figures:
    return {"lead": percent(projected(scene.data, scene.standardise, 1).fit.shares[0])}


def _best(scene: Pca) -> Pca:
    return scene.turn_to_best().but(principal=False)


_FEW = Pca(points=((-2, -1), (-1, -1), (-1, 0), (0, 0.5), (1, 0), (1, 1), (2, 1)), principal=True)

LESSON = Lesson(
    "pca",
    Pca,
    {
        "aim": Step(
            Pca(),
            "along bars",
            Task(lambda scene: _has_most_variance(scene, 0.95), blind=True),
            _best,
            _first_axis,
        ),
        "most": Step(Pca(), "along across table", Task(_has_most_variance), _best, _first_axis),
        "tip": Step(_FEW, "notes", Task(_one_point_tips_the_axis), {"points.3": (-4, 4)}, _first_axis),
        "iris": Step(Pca(data="iris"), "kept bars", estimate("kept", "50%", "75%", "95%")),
        "wine": Step(
            Pca(data="wine", standardise=False),
            "bars standardise",
            Task(lambda scene: scene.standardise),
            {"standardise": True},
            _leading,
        ),
        "recap": Step(Pca(principal=True), "along"),
        "line": Step(
            Pca(points=((0, 0), (1, 2), (3, 6)), angle=0),
            "along across",
            Task(_has_most_variance),
            _best,
        ),
        "share": Step(Pca(), "", Number("share"), figures=_share_by_hand, varies=True, pictured=False),
    },
)
