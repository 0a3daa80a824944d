import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.decomposition import PCA
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.datasets import load
from core.distances.concentration import EXPONENTS, POINTS, TRIALS, crowds
from core.geometry.scalers import scaled
from core.knn.noise_features import (
    COMPONENTS,
    KEPT,
    K,
    decay,
    held_out_accuracy,
    relevance,
    remedied,
    stratified_folds,
)


@pytest.mark.parametrize("seed", [0, 7])
def test_farthest_over_nearest_falls_towards_one(seed):
    contrasts = [crowds(seed)[d, 2].contrast for d in (2, 10, 100, 1000)]
    for found, expected, slack in zip(contrasts, (51, 3.4, 1.4, 1.11), (5, 0.1, 0.02, 0.005), strict=True):
        assert found == pytest.approx(expected, abs=slack)


@pytest.mark.parametrize("p", EXPONENTS)
def test_the_running_sums_are_minkowski_distances_and_crowd_for_every_p(p):
    trials = np.random.RandomState(7).random_sample((10, TRIALS, 1 + POINTS)).transpose(1, 2, 0)
    distances = np.array([cdist(points[:1], points[1:], "minkowski", p=p)[0] for points in trials])
    assert crowds(7)[10, p].contrast == pytest.approx(
        np.median(distances.max(axis=1) / distances.min(axis=1))
    )
    assert crowds(7)[10, p].counts.sum() == TRIALS * POINTS
    widths = [np.ptp(crowds(7)[d, p].edges) for d in (1, 10, 100, 1000)]
    assert widths == sorted(widths, reverse=True)


def noisy_wine():
    data, random = load("wine"), np.random.RandomState(1)
    X = np.hstack([data.X, random.standard_normal((len(data.X), 60))])
    return X, data.labels, stratified_folds(data.labels, random)


@pytest.mark.parametrize(
    ("remedy", "step"),
    [("none", "passthrough"), ("selection", SelectKBest(k=KEPT)), ("pca", PCA(COMPONENTS))],
)
def test_accuracy_is_that_of_a_scikit_learn_pipeline(remedy, step):
    X, labels, folds = noisy_wine()
    pipeline = make_pipeline(StandardScaler(), step, KNeighborsClassifier(K))
    votes = cross_val_predict(pipeline, X, labels, cv=PredefinedSplit(folds), method="predict_proba")
    leads = votes == votes.max(axis=1, keepdims=True)
    may_win = leads[np.arange(len(X)), labels]  # the two break a level vote differently
    assert (
        np.mean(may_win & (leads.sum(axis=1) == 1))
        <= held_out_accuracy(X, labels, folds)[remedy]
        <= may_win.mean()
    )


def test_relevance_is_the_f_score_as_a_share():
    X, labels, _ = noisy_wine()
    ratio = f_classif(X, labels)[0] * 2 / (len(X) - 3)
    assert relevance(scaled(X), labels) == pytest.approx(ratio / (1 + ratio))


def test_held_out_rows_have_no_say_in_any_remedy():
    X, labels, _ = noisy_wine()
    first, second = (
        remedied(X[::2], labels[::2], test) for test in (X[1:2], np.vstack([X[1:2], 9 * X[3::2]]))
    )
    for remedy, (train, test) in first.items():
        assert np.array_equal(train, second[remedy][0])
        assert test[0] == pytest.approx(second[remedy][1][0])


def test_no_remedy_finds_anything_in_pure_noise():
    random, labels = np.random.RandomState(0), np.arange(120) % 2
    scores = held_out_accuracy(random.standard_normal((120, 500)), labels, stratified_folds(labels, random))
    assert max(scores.values()) < 0.62


def test_folds_share_out_each_class():
    _, labels, folds = noisy_wine()
    assert all(np.ptp(np.bincount(folds[labels == label])) <= 1 for label in range(3))


def test_noise_wears_knn_down_and_each_remedy_wins_some_back():
    clean, noisy = (decay("iris", 7)[count] for count in (0, 20))
    assert clean["none"] > 0.9 > 0.8 > noisy["none"]
    assert min(noisy[remedy] for remedy in ("selection", "pca", "weighting")) > 0.85
