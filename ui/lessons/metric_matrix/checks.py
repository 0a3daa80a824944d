"""The problems that are dealt, with the figures of their answers and of the usual mistakes."""

import math

import numpy as np

from ui.lessons.metric_matrix.scene import MetricMatrix
from ui.lessons.metric_matrix.terms import split_square
from ui.stage.step import Figures
from ui.stage.text import number, vector

# With their quarter turns and the origin, these have both variances exactly 1 and no covariance.
_SPOKES = np.array([(1.6, 0.6), (1.2, 1.2), (1.3, -0.1), (0.5, 0.5)])
_ROUND = np.vstack([(0, 0), _SPOKES, -_SPOKES, _SPOKES[:, ::-1] * (-1, 1), _SPOKES[:, ::-1] * (1, -1)])
_SPREADS = ((2, 1), (2, 0.5), (1, 0.5), (0.5, 1), (1, 2), (0.5, 2))
UPRIGHT = MetricMatrix(mode="cloud", points=(_ROUND * (2, 1) - (0, 1)).tolist(), p=(3, 1))
# The same cloud, turned by the angle of a 3-4-5 triangle so that P's gaps along its axes stay whole.
_TURN = np.array([(0.8, 0.6), (-0.6, 0.8)])
TILTED = MetricMatrix(mode="cloud", points=(_ROUND * (2, 1) @ _TURN).tolist(), p=((3, -2) @ _TURN).tolist())


def deal_arrow(deal: int) -> MetricMatrix:
    """Deal a positive definite matrix with a cross term, and an arrow off both axes."""
    random = np.random.RandomState(deal)
    a, b = random.choice(range(1, 5), 2, replace=False).tolist()
    c = int(random.choice([c for c in (-2, -1, 1, 2) if c * c < a * b]))
    tip = random.choice((-3, -2, -1, 1, 2, 3)), random.choice((-2, -1, 1, 2))
    return MetricMatrix(mode="weights", matrix=((a, c), (c, b)), tip_v=tip)


def measure_arrow(scene: MetricMatrix) -> Figures:
    ((a, c), (_, b)), (across, up, cross) = scene.matrix, split_square(scene)
    found = {
        "a": a,
        "b": b,
        "c": c,
        "across": across,
        "up": up,
        "mixed": cross,
        "square": across + up + cross,
    }
    roots = {"uncrossed": across + up, "once": across + up + cross / 2, "flipped": across + up - cross}
    found |= {name: math.sqrt(max(square, 0)) for name, square in roots.items()}
    return {name: number(value) for name, value in (found | {"ruler": math.hypot(*scene.tip_v)}).items()}


def deal_upright_cloud(deal: int) -> MetricMatrix:
    """Deal a cloud with no covariance, so that no matrix has to be inverted by hand."""
    random = np.random.RandomState(deal)
    spread = np.array(_SPREADS[random.randint(len(_SPREADS))])
    gap = random.choice((-3, -2, -1, 1, 2, 3)), random.choice((-2, -1, 1, 2))
    mean = -np.sign(gap) * (spread < spread.max())  # off the origin, yet with everything in view
    return MetricMatrix(mode="cloud", points=(mean + _ROUND * spread).tolist(), p=(mean + gap).tolist())


def measure_from_mean(scene: MetricMatrix) -> Figures:
    mean, variances = np.mean(scene.points, axis=0), np.var(scene.points, axis=0, ddof=1)
    squares = (scene.p - mean) ** 2
    across, up = squares / variances
    found = {
        "variance_x": variances[0],
        "variance_y": variances[1],
        "across": across,
        "up": up,
        "square": across + up,
        "multiplied": math.sqrt(squares @ variances),
        "by_deviation": math.sqrt(squares @ variances**-0.5),
        "uncentred": math.sqrt(np.square(scene.p) @ (1 / variances)),
    }
    return {"mean": vector(mean), "gap": vector(scene.p - mean)} | {
        name: number(value) for name, value in found.items()
    }


def deal_tilted_cloud(deal: int) -> MetricMatrix:
    """Deal P and its mirror image beside a cloud whose S has the rows (2, 1) and (1, 2)."""
    x, y = (np.random.RandomState(deal).randint(1, 4, 2) * (1, (-1) ** deal)).tolist() if deal else (1, 1)
    half = ((1, -1.5), (1, 0.5), (1, 1.5), (2, 1.5))
    return MetricMatrix(mode="cloud", points=(*half, *((-a, -b) for a, b in half)), p=(x, y), q=(x, -y))
