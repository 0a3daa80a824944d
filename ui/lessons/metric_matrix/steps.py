import numpy as np

from core import InputError
from core.geometry.inner_product import angle, definiteness, inner, whitened
from core.geometry.pca import fit_pca
from ui.lessons.metric_matrix import checks
from ui.lessons.metric_matrix.scene import IDENTITY, MetricMatrix
from ui.lessons.metric_matrix.terms import multiply_gaps
from ui.stage.lesson import Lesson
from ui.stage.step import (
    Choice,
    Figures,
    Number,
    Step,
    Task,
    highest,
    versus,
)
from ui.stage.text import number


def _arrows_are_perpendicular(scene: MetricMatrix) -> bool:
    u, v, A = scene.arrows
    is_slanted = abs(angle(u, v, np.eye(2)) - 90) > 2
    return is_slanted and definiteness(A) == "positive" and abs(angle(u, v, A) - 90) <= 2


def _from_mean(scene: MetricMatrix) -> dict[str, float]:
    cloud, ends = fit_pca(scene.points), np.array([scene.p, scene.q])
    (white_p, white_q), (l2_p, l2_q) = np.hypot(*whitened(ends, cloud).T), np.hypot(*(ends - cloud.mean).T)
    return {"white_p": white_p, "white_q": white_q, "l2_p": l2_p, "l2_q": l2_q}


def _is_hidden_outlier(scene: MetricMatrix) -> bool:
    found = _from_mean(scene)
    return found["l2_q"] < 2 and found["white_q"] > 3


def _changed_by_turning(found: Figures) -> str:
    return next(metric for metric in _TURNED if found[f"{metric}_p"] != found[f"before_{metric}_p"])


def _matrix_figures(scene: MetricMatrix) -> Figures:
    u, v, A = scene.arrows
    paper = number(angle(u, v, np.eye(2)), 1)
    return {"inner": number(inner(u, v, A)), "square": number(inner(v, v, A)), "paper": paper}


def _require_lengths(scene: MetricMatrix) -> None:
    """Stop a takeaway from following the picture to where there are no lengths to speak of."""
    if definiteness(np.array(scene.matrix)) != "positive":
        raise InputError("metric_matrix.broken_open")


def _weigh_arrow(scene: MetricMatrix) -> Figures:
    _require_lengths(scene)
    return checks.measure_arrow(scene)


def _split_inner(scene: MetricMatrix) -> Figures:
    _require_lengths(scene)
    u, v, A = scene.arrows
    if not (u.any() and v.any()):
        raise InputError("errors.zero_vector")
    (across, first), (second, up) = A * np.outer(u, v)
    return {
        **_matrix_figures(scene),
        "across": number(across),
        "up": number(up),
        "mixed": number(first + second),
    }


def _add_products(scene: MetricMatrix) -> Figures:
    products = multiply_gaps(scene)
    return {
        "rising": number(products[products > 0].sum(), 2),
        "falling": number(products[products < 0].sum(), 2),
        "divisor": len(products) - 1,
    }


def _require_spread(scene: MetricMatrix) -> None:
    """Stop a takeaway from following the picture to a flat cloud, with no variance to divide by."""
    if fit_pca(scene.points).rank < 2:
        raise InputError("metric_matrix.flat")


def _divide_along_axes(scene: MetricMatrix) -> Figures:
    """Work out P's distance along the cloud's own two axes."""
    _require_spread(scene)
    cloud = fit_pca(scene.points)
    gaps = np.abs(cloud.axes @ (scene.p - cloud.mean))
    terms = gaps**2 / cloud.variances
    names = ("along", "aside", "variance_along", "variance_aside", "first", "second", "square")
    values = (*gaps, *cloud.variances, *terms, terms.sum())
    return {name: number(value, 2) for name, value in zip(names, values, strict=True)}


def _divide_by_variances(scene: MetricMatrix) -> Figures:
    """Work out P's distance axis by axis, which is right only while the covariance is 0."""
    _require_spread(scene)
    if abs(multiply_gaps(scene).sum()) > 1e-9:
        raise InputError("metric_matrix.tilted")
    return checks.measure_from_mean(scene)


_WEIGHED = MetricMatrix(mode="weights", matrix=((0.25, 0), (0, 1)), tip_v=(3, 2))
_SLANTED = MetricMatrix(matrix=IDENTITY, tip_u=(2, 0), tip_v=(2, 2))
_CLOUD = MetricMatrix(mode="cloud")
_TURNED = ("euclidean", "manhattan", "mahalanobis")

LESSON = Lesson(
    "metric_matrix",
    MetricMatrix,
    {
        "length": Step(
            MetricMatrix(matrix=((0.25, 0), (0, 1)), tip_v=(0, 2)),
            "length_u length_v",
            versus("length_u", "length_v"),
            is_guess=True,
        ),
        "axes": Step(
            _WEIGHED,
            "matrix formulas",
            figures=_weigh_arrow,
            live=True,
            formula=r"\textcolor{orange}{\|v\|}=\sqrt{\textcolor{blue}{ax^2}+\textcolor{purple}{by^2}}",
        ),
        "cross": Step(
            _WEIGHED.but(matrix=((1, -0.5), (-0.5, 1))),
            "cross formulas",
            figures=_weigh_arrow,
            live=True,
            formula=r"\textcolor{orange}{\|v\|}="
            r"\sqrt{\textcolor{blue}{ax^2}+\textcolor{purple}{by^2}+\textcolor{red}{2cxy}}",
        ),
        "matrix": Step(
            MetricMatrix(matrix=((1, -0.5), (-0.5, 2)), tip_u=(2, 1)),
            "matrix",
            figures=_split_inner,
            live=True,
            formula=r"\textcolor{teal}{A}=\begin{pmatrix}a&c\\c&b\end{pmatrix}"
            "\n"
            r"\textcolor{blue}{u}^\top A\textcolor{orange}{v}"
            r"=au_xv_x+bu_yv_y+c(u_xv_y+u_yv_x)",
        ),
        "perpendicular": Step(
            _SLANTED,
            "angle matrix",
            Task(_arrows_are_perpendicular, free="matrix grip"),
            {"matrix": ((1, -1), (-1, 2))},
            _split_inner,
            live=True,
        ),
        "odd": Step(_CLOUD, "", highest(P="mahalanobis_p", Q="mahalanobis_q"), is_guess=True),
        "covariance": Step(
            MetricMatrix(mode="products", points=((3, 2), (1, 2), (1, -1), (-2, -2), (-3, -1))),
            "covariance",
            figures=_add_products,
            live=True,
            formula=r"\textcolor{teal}{s_{xy}}=\frac{1}{n-1}\sum_i"
            r"\textcolor{green}{(x_i-\bar x)(y_i-\bar y)}",
        ),
        "upright": Step(
            checks.UPRIGHT,
            "mahalanobis_p",
            figures=_divide_by_variances,
            live=True,
            formula=r"\textcolor{teal}{d}=\sqrt{\frac{(x-\bar x)^2}{s_x^2}+\frac{(y-\bar y)^2}{s_y^2}}",
        ),
        "mahalanobis": Step(
            checks.TILTED,
            "mahalanobis_p",
            figures=_divide_along_axes,
            live=True,
            formula=r"\textcolor{teal}{d}="
            r"\sqrt{\textcolor{blue}{\frac{d_1^2}{s_1^2}}+\textcolor{orange}{\frac{d_2^2}{s_2^2}}}",
        ),
        "measure": Step(
            checks.deal_arrow,
            "length_v formulas",
            Number("length_v", ("square", "once", "uncrossed", "flipped", "ruler")),
            figures=checks.measure_arrow,
            varies=True,
        ),
        "spread": Step(
            checks.deal_upright_cloud,
            "mahalanobis_p",
            Number("mahalanobis_p", ("square", "euclidean_p", "uncentred", "multiplied", "by_deviation")),
            figures=checks.measure_from_mean,
            varies=True,
        ),
        "recap": Step(MetricMatrix(), "angle"),
        "outlier": Step(
            _CLOUD.but(q=(1.5, 0.7)),
            "euclidean_q mahalanobis_q",
            Task(_is_hidden_outlier, blind=True, free="q"),
            {"q": (1, -1)},
            live=True,
        ),
        "definite": Step(
            _WEIGHED.but(matrix=((1, -0.5), (-0.5, 1))),
            "cross formulas",
            figures=_weigh_arrow,
            live=True,
            formula=r"a>0,\qquad\textcolor{red}{c}^2<ab",
        ),
        "broken": Step(
            MetricMatrix(matrix=((1, 2), (2, 1)), tip_v=(-1, 1)),
            "matrix formulas",
            Number("square"),
            figures=_matrix_figures,
        ),
        "rotate": Step(
            MetricMatrix(mode="rotate", p=(3, 0), q=(2, 2)),
            "euclidean_p manhattan_p mahalanobis_p angle",
            Choice(_TURNED, _changed_by_turning),
            {"angle": 45},
        ),
        "by_hand": Step(
            checks.deal_tilted_cloud,
            "mahalanobis_p mahalanobis_q formulas",
            Number("mahalanobis_p", ("euclidean_p",)),
            varies=True,
        ),
        "whitening": Step(_CLOUD, "mahalanobis_p mahalanobis_q beside"),
    },
)
