import numpy as np

from core.geometry.inner_product import angle, definiteness, inner, whitened
from core.geometry.pca import fit_pca
from ui.lessons.metric_matrix.scene import IDENTITY, MetricMatrix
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
    unmoved = (scene.tip_u, scene.tip_v) == (_SLANTED.tip_u, _SLANTED.tip_v)
    return unmoved and definiteness(A) == "positive" and abs(angle(u, v, A) - 90) <= 2


def _from_mean(scene: MetricMatrix) -> dict[str, float]:
    cloud, ends = fit_pca(scene.points), np.array([scene.p, scene.q])
    (white_p, white_q), (l2_p, l2_q) = np.hypot(*whitened(ends, cloud).T), np.hypot(*(ends - cloud.mean).T)
    return {"white_p": white_p, "white_q": white_q, "l2_p": l2_p, "l2_q": l2_q}


def _is_hidden_outlier(scene: MetricMatrix) -> bool:
    found = _from_mean(scene)
    return found["l2_q"] < 2 and found["white_q"] > 3


def _worked(deal: int) -> MetricMatrix:
    x, y = (np.random.RandomState(deal).randint(1, 4, 2) * (1, (-1) ** deal)).tolist() if deal else (1, 1)
    half = ((1, -1.5), (1, 0.5), (1, 1.5), (2, 1.5))
    return _CLOUD.but(points=(*half, *((-a, -b) for a, b in half)), p=(x, y), q=(x, -y))


def _changed_by_turning(found: Figures) -> str:
    return next(metric for metric in _TURNED if found[f"{metric}_p"] != found[f"before_{metric}_p"])


def _matrix_figures(scene: MetricMatrix) -> Figures:
    u, v, A = scene.arrows
    paper = number(angle(u, v, np.eye(2)), 1)
    return {"inner": number(inner(u, v, A)), "square": number(inner(v, v, A)), "paper": paper}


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
        ),
        "perpendicular": Step(
            _SLANTED,
            "angle matrix formulas",
            Task(_arrows_are_perpendicular),
            {"matrix": ((1, -1), (-1, 2))},
            _matrix_figures,
        ),
        "broken": Step(
            MetricMatrix(matrix=((1, 2), (2, 1)), tip_v=(-1, 1)),
            "matrix formulas",
            Number("square"),
            figures=_matrix_figures,
        ),
        "odd": Step(
            _CLOUD, "mahalanobis_p mahalanobis_q beside", highest(P="mahalanobis_p", Q="mahalanobis_q")
        ),
        "outlier": Step(
            _CLOUD.but(q=(1.5, 0.7)),
            "euclidean_q mahalanobis_q",
            Task(_is_hidden_outlier, blind=True),
            {"q": _CLOUD.q},
            live=True,
        ),
        "rotate": Step(
            MetricMatrix(mode="rotate", p=(3, 0), q=(2, 2)),
            "euclidean_p manhattan_p mahalanobis_p angle",
            Choice(_TURNED, _changed_by_turning),
            {"angle": 45},
        ),
        "recap": Step(MetricMatrix(), "angle"),
        "by_hand": Step(
            _worked,
            "mahalanobis_p mahalanobis_q formulas",
            Number("mahalanobis_p", ("euclidean_p",)),
            varies=True,
        ),
    },
)
