import numpy as np

from core.geometry.pca import fit_pca
from core.geometry.projection import has_first_axis, projected, score_covariance
from core.geometry.turning import frame, heading
from core.inputs import Floats
from ui.lessons.pca.checks import deal_eigenvalues, deal_points, score_points
from ui.lessons.pca.product import work_product
from ui.lessons.pca.scene import Pca
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Figures,
    Number,
    Step,
    Task,
    estimate,
)
from ui.stage.text import listed, number, percent


def _has_most_variance(scene: Pca, share: float = 0.999) -> bool:
    fit = fit_pca(scene.points)
    along = score_covariance(np.array(scene.points), scene.angle)[0, 0]
    return scene.data == "cloud" and has_first_axis(fit) and along >= share * fit.variances[0]


def _first_axis(scene: Pca) -> dict[str, str]:
    fit = fit_pca(scene.points)
    return {"angle": number(heading(fit.axes[0]) % 180, 1), "variance": number(fit.variances[0], 2)}


def _slant(points: Floats) -> float:
    """Give the covariance of x and y, whose sign says whether the first axis rises or falls."""
    return float(score_covariance(points, 0)[0, 1])


def _one_point_tips_the_axis(scene: Pca) -> bool:
    """Tell whether the axis falls although the given points, but for one, still rise.

    Nothing is asked of their exact places, so a nudged or an added point cannot make the task unsolvable.
    """
    points = np.array(scene.points)
    given = points[: len(_FEW.points)]
    rests = (np.delete(given, index, axis=0) for index in range(len(given)))
    return len(given) > 2 and _slant(points) < 0 and any(_slant(rest) > 0 for rest in rests)


def _spread(scene: Pca) -> Figures:
    along = score_covariance(np.array(scene.points), scene.angle)[0, 0]
    return {**score_points(scene), "spread": number(along)}


def _products(scene: Pca) -> Figures:
    divisor = len(scene.points) - 1
    together = score_covariance(np.array(scene.points), scene.angle)[0, 1]
    return {"divisor": divisor, "product_sum": number(divisor * together)}


def _eigenvector(scene: Pca) -> Figures:
    fit = fit_pca(scene.points)
    first, second = fit.variances
    axis = fit.axes[0]
    return {
        **work_product(scene.points, axis),
        "first": number(first, 2),
        "second": number(second, 2),
    }


def _eigenvalues(scene: Pca) -> Figures:
    fit = projected(scene.data, scene.standardise, 1).fit
    values = fit.variances
    return {
        "values": listed(number(value, 2) for value in values),
        "count": min(scene.kept, len(values)),
        "shares": listed(percent(share, 2) for share in fit.shares),
    }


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


# Its eigenvalues are 8 and 2, and its first axis is (0.8, 0.6).
_TILTED = ((3.2, 2.4), (-3.2, -2.4), (-1.2, 1.6), (1.2, -1.6), (0, 0))
_FEW = Pca(points=((-2, -1), (-1, -1), (-1, 0), (0, 0.5), (1, 0), (1, 1), (2, 1)), principal=True)

LESSON = Lesson(
    "pca",
    Pca,
    {
        "aim": Step(
            Pca(),
            "along bars",
            Task(lambda scene: _has_most_variance(scene, 0.95), blind=True, free="angle"),
            _best,
            is_guess=True,
        ),
        "variance": Step(
            Pca(points=((-4, -2), (0, 2.5), (4, -0.5)), angle=heading((0.8, 0.6)), numbered=True),
            "along",
            figures=_spread,
            live=True,
            formula=r"\textcolor{blue}{z_i}=u\cdot(P_i-M),\quad "
            r"s^2=\frac{\sum_i\textcolor{blue}{z_i}^2}{n-1}",
        ),
        "covariance": Step(
            Pca(points=((-4, -2), (-2, 1), (1, -2), (2, 1), (3, 2)), angle=0, products=True),
            "table",
            figures=_products,
            live=True,
            formula=r"\textcolor{purple}{s_{xy}}="
            r"\frac{\sum_i(\textcolor{blue}{x_i-\bar x})(\textcolor{orange}{y_i-\bar y})}{n-1}",
        ),
        "most": Step(Pca(), "table", Task(_has_most_variance, free="angle"), _best, _first_axis),
        "product": Step(
            Pca(points=_TILTED, angle=heading((0.8, -0.6)), multiplied=True),
            "table",
            figures=lambda scene: work_product(scene.points, frame(scene.angle)[0]),
            live=True,
        ),
        "components": Step(
            Pca(points=_TILTED, angle=0, principal=True),
            "table",
            figures=_eigenvector,
            live=True,
            formula=r"S\,\textcolor{green}{u}=\lambda\,\textcolor{green}{u}",
        ),
        "tip": Step(_FEW, "notes", Task(_one_point_tips_the_axis), {"points.3": (-4, 4)}, _first_axis),
        "iris": Step(Pca(data="iris"), "kept bars", estimate("kept", "50%", "75%", "95%"), is_guess=True),
        "explained": Step(
            Pca(data="iris"),
            "kept",
            figures=_eigenvalues,
            live=True,
            formula=r"\frac{\textcolor{green}{\lambda_1+\dots+\lambda_m}}{\lambda_1+\dots+\lambda_d}",
        ),
        "spread": Step(
            deal_points,
            "along",
            Number("along", ("squares", "by_count", "deviation")),
            figures=score_points,
            varies=True,
        ),
        "keep": Step(
            Pca(),
            "",
            Number("share", ("unsorted", "dropped", "alone")),
            figures=deal_eigenvalues,
            varies=True,
            pictured=False,
        ),
        "recap": Step(Pca(principal=True), "along"),
        "wine": Step(
            Pca(data="wine", standardise=False),
            "bars standardise",
            Task(lambda scene: scene.standardise),
            {"standardise": True},
            _leading,
        ),
        "line": Step(
            Pca(points=((0, 0), (1, 2), (3, 6)), angle=0),
            "along across",
            Task(_has_most_variance, free="angle"),
            _best,
        ),
        "share": Step(Pca(), "", Number("share"), figures=_share_by_hand, varies=True, pictured=False),
    },
)
