import numpy as np

from core.geometry.pca import fit_pca
from core.geometry.projection import has_first_axis, score_covariance
from core.geometry.turning import heading
from ui.lessons.pca.scene import Pca
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number, percent


def _has_most_variance(scene: Pca) -> bool:
    fit = fit_pca(scene.points)
    along = score_covariance(np.array(scene.points), scene.angle)[0, 0]
    return scene.data == "cloud" and has_first_axis(fit) and along >= 0.999 * fit.variances[0]


def _first_axis(scene: Pca) -> dict[str, str]:
    fit = fit_pca(scene.points)
    return {"angle": number(heading(fit.axes[0]) % 180, 1), "variance": number(fit.variances[0], 2)}


def _one_point_tips_the_axis(scene: Pca) -> bool:
    x, y = fit_pca(scene.points).axes[0]
    moved = [now != before for now, before in zip(scene.points, _FEW.points, strict=False)]
    return len(scene.points) == len(_FEW.points) and sum(moved) == 1 and x * y < 0


def _share_by_hand(seed: int) -> Posed:
    variance = 5 + seed % 5
    covariance = 1 + (seed + 2) % 4
    first, second = variance + covariance, variance - covariance
    share = first / (first + second)
    figures = {"variance": variance, "covariance": covariance, "first": first, "second": second}
    return Posed({**figures, "share": percent(share, 2)}, 100 * share, tolerance=0.051)


_FEW = Pca(points=((-2, -1), (-1, -1), (-1, 0), (0, 0.5), (1, 0), (1, 1), (2, 1)), principal=True)

LESSON = Lesson(
    "pca",
    Pca,
    presets={
        "turn": Pca(),
        "outlier": _FEW,
        "line": Pca(points=((0, 0), (1, 2), (3, 6)), angle=0, principal=True),
        "iris": Pca(data="iris"),
        "wine": Pca(data="wine", standardise=False),
    },
    exercises=(
        Task("most", Pca(), _has_most_variance, Pca().turn_to_best(), _first_axis),
        Task("tip", _FEW, _one_point_tips_the_axis, _FEW.edited({"points.3": (-4, 4)}), _first_axis),
        Question("share", _share_by_hand),
    ),
)
