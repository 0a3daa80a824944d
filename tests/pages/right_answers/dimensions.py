import math

import numpy as np
from sklearn.datasets import load_iris
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.pages.visitor import numbers_in


def nearest(value, *options):
    return min(options, key=lambda option: abs(float(option.rstrip("%")) - value))


def contrast(d):
    random = np.random.default_rng(0)
    trials = [np.linalg.norm(random.random((500, d)) - random.random(d), axis=1) for _ in range(31)]
    return np.median([trial.max() / trial.min() for trial in trials])


def noise(page):
    X, y = load_iris(return_X_y=True)
    X = np.hstack([X, np.random.default_rng(0).standard_normal((len(X), int(numbers_in(page.prompt)[-1])))])
    accuracy = cross_val_score(make_pipeline(StandardScaler(), KNeighborsClassifier(5)), X, y).mean()
    return nearest(100 * accuracy, "95%", "80%", "55%")


def narrowing(page):
    d, *_, times = numbers_in(page.prompt)
    return next(more for more in range(1, 9999) if math.isclose(more**-0.5, d**-0.5 / times))


def selecting(page):
    useful, useless, dropped = map(int, numbers_in(page.prompt))
    return 100 * np.mean([1] * useful + [0] * (useless - dropped))


def box(page):
    d, percent = numbers_in(page.prompt)
    return math.exp(math.log(percent / 100) / d)


RIGHT = {
    "two": lambda page: nearest(contrast(2), "2", "5", "50"),
    "thousand": lambda page: nearest(contrast(1000), "1.1", "50", "1000"),
    "noise": noise,
    "narrowing": narrowing,
    "selecting": selecting,
    "box": box,
}
