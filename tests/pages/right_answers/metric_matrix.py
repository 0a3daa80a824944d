import math
import re

import numpy as np
from scipy.spatial.distance import mahalanobis

from tests.pages.visitor import numbers_in


def from_mean(scene, point):
    cloud = np.array(scene.points)
    return mahalanobis(point, cloud.mean(axis=0), np.linalg.inv(np.cov(cloud.T)))


def measure(page):
    x, y, a, c, _, b = numbers_in(re.sub(r"[&\\]", " ", page.prompt))[:6]
    return math.sqrt(a * x * x + b * y * y + 2 * c * x * y)


def spread(page):
    mean_x, mean_y, variance_x, variance_y, covariance, x, y = numbers_in(page.prompt)[:7]
    S = [[variance_x, covariance], [covariance, variance_y]]
    assert np.allclose(np.cov(np.transpose(page.plane("cloud")["clouds"][0]["points"])), S)
    return mahalanobis((x, y), (mean_x, mean_y), np.linalg.inv(S))


RIGHT = {
    "length": "less" if 0.25 * 2**2 < 1 * 2**2 else "more",
    "odd": lambda page: (
        "P" if from_mean(page.scene, page.scene.p) > from_mean(page.scene, page.scene.q) else "Q"
    ),
    "measure": measure,
    "spread": spread,
    "broken": 1 + 1 + 2 * 2 * -1 * 1,
    "rotate": "manhattan",  # (3, 0) turns to (2.12, 2.12)
    "by_hand": lambda page: mahalanobis(
        numbers_in(page.prompt)[4:6], (0, 0), np.linalg.inv([[2, 1], [1, 2]])
    ),
}
