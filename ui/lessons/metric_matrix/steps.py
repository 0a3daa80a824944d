import numpy as np

from core import distance
from core.geometry.inner_product import angle, definiteness, inner, length, whitened
from core.geometry.pca import fit_pca
from ui.lessons.metric_matrix.scene import IDENTITY, MetricMatrix
from ui.stage.lesson import Lesson, Posed, Question, Task
from ui.stage.text import number, vector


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


def _by_hand(seed: int) -> Posed:
    x, y = np.random.RandomState(seed).randint(1, 6, 2) * (1, (-1) ** seed) if seed else (1, 1)
    found = distance((0, 0), (x, y), "mahalanobis", covariance=((2, 1), (1, 2)))
    return Posed({"x": vector((x, y)), "top": 2 * (x * x - x * y + y * y), "distance": number(found)}, found)


_SLANTED = MetricMatrix(matrix=IDENTITY, tip_u=(2, 0), tip_v=(2, 2))
_OUTLIER = MetricMatrix(mode="cloud")
_HALF = ((1, -1.5), (1, 0.5), (1, 1.5), (2, 1.5))

LESSON = Lesson(
    "metric_matrix",
    MetricMatrix,
    presets={
        "perpendicular": MetricMatrix(),
        "broken": MetricMatrix(matrix=((1, 2), (2, 1)), tip_v=(-1, 1)),
        "outlier": _OUTLIER,
        "worked": _OUTLIER.but(points=(*_HALF, *((-x, -y) for x, y in _HALF)), p=(1, 1), q=(1, -1)),
        "rotate": MetricMatrix(mode="rotate", p=(3, 0), q=(2, 2)),
    },
    exercises=(
        Task(
            "perpendicular",
            _SLANTED,
            _arrows_are_perpendicular,
            _SLANTED.but(matrix=((1, -1), (-1, 2))),
            lambda scene: {
                "inner": number(inner(*scene.arrows)),
                "length": number(length(scene.arrows[0], scene.arrows[2])),
                "rows": ", ".join(map(vector, scene.matrix)),
            },
        ),
        Task(
            "outlier",
            _OUTLIER.but(q=(1.5, 0.7)),
            _is_hidden_outlier,
            _OUTLIER,
            lambda scene: {name: number(value, 2) for name, value in _from_mean(scene).items()},
        ),
        Question("by_hand", _by_hand),
    ),
)
