"""What useless features do to KNN, and three remedies, each learnt from the training rows alone."""

import numpy as np

from .. import datasets
from ..cache import cached
from ..distances.evaluate import pairwise
from ..geometry.pca import fit_pca
from ..geometry.scalers import fit_scaler
from ..inputs import Floats
from . import Ints, classify

NOISE_COUNTS = (0, 1, 2, 5, 10, 20, 50, 100, 200, 500)
REMEDIES = ("none", "selection", "pca", "weighting")
K, FOLDS = 5, 5
KEPT, COMPONENTS = 4, 2


def relevance(rows: Floats, labels: Ints) -> Floats:
    """For each z-scored feature, the share of its variance that lies between the classes."""
    between = [
        np.mean(labels == label) * rows[labels == label].mean(axis=0) ** 2 for label in np.unique(labels)
    ]
    shares: Floats = np.sum(between, axis=0)
    return shares


def remedied(train: Floats, labels: Ints, test: Floats) -> dict[str, tuple[Floats, Floats]]:
    """The training and test rows after each remedy. The test rows have no say in any of them."""
    scaler = fit_scaler(train)
    train, test = scaler.apply(train), scaler.apply(test)
    weights, pca = relevance(train, labels), fit_pca(train)
    best = np.argsort(-weights, kind="stable")[:KEPT]
    return {
        "none": (train, test),
        "selection": (train[:, best], test[:, best]),
        "pca": (pca.project(train, COMPONENTS), pca.project(test, COMPONENTS)),
        "weighting": (train * weights, test * weights),
    }


def stratified_folds(labels: Ints, random: np.random.RandomState) -> Ints:
    """Each row's fold, dealt round class by class."""
    order = np.lexsort((random.random_sample(len(labels)), labels))
    return np.argsort(order) % FOLDS


def held_out_accuracy(X: Floats, labels: Ints, folds: Ints) -> dict[str, float]:
    right = dict.fromkeys(REMEDIES, 0)
    for fold in range(FOLDS):
        held = folds == fold
        for remedy, (train, test) in remedied(X[~held], labels[~held], X[held]).items():
            right[remedy] += int(np.sum(classify(pairwise(test, train), labels[~held], K) == labels[held]))
    return {remedy: count / len(X) for remedy, count in right.items()}


@cached(megabytes=0.2)
def decay(table: str, seed: int) -> dict[int, dict[str, float]]:
    """The accuracy of each remedy, by the number of Gaussian noise features added to a bundled table."""
    data, random = datasets.load(table), np.random.RandomState(seed)
    folds = stratified_folds(data.labels, random)
    noise = random.standard_normal((len(data.X), NOISE_COUNTS[-1]))
    return {
        count: held_out_accuracy(np.hstack([data.X, noise[:, :count]]), data.labels, folds)
        for count in NOISE_COUNTS
    }
