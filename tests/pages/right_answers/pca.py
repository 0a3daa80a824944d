import statistics

import numpy as np
from sklearn.datasets import load_iris

from tests.pages.visitor import numbers_in


def iris(page):
    variances = np.linalg.eigvalsh(np.corrcoef(load_iris().data.T))
    return f"{min((50, 75, 95), key=lambda option: abs(option - 100 * variances[2:].sum() / 4))}%"


def spread(page):
    *places, (across, up) = np.reshape(numbers_in(page.prompt)[:8], (4, 2)).tolist()
    return statistics.variance(across * x + up * y for x, y in places)


def keep(page):
    *values, count = numbers_in(page.prompt)
    return 100 * sum(sorted(values)[-int(count) :]) / sum(values)


def share(page):
    variance, covariance = numbers_in(page.prompt)
    return 100 * np.linalg.eigvalsh([[variance, covariance], [covariance, variance]]).max() / (2 * variance)


RIGHT = {"iris": iris, "spread": spread, "keep": keep, "share": share}
