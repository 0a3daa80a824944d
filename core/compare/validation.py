"""Scores every distance, scaling and k on the same seeded folds."""

import math
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..errors import InputError
from ..inputs import Floats
from .features import SEED, Data, Indices
from .spaces import Setting, Space, settings, widest
from .voting import predict

KS = (1, 3, 5, 7, 11, 15, 21)
FOLDS = 5
MIN_ROWS = 10
MAX_ROWS = 4_000

_MAX_WORK = MAX_ROWS**2 * 20  # rows² × coordinates × repeats
_BLOCK_PAIRS = 300_000  # where nearly all rows tie, voting keeps several numbers for each pair
_REPEATS = 3
_REPEAT_UP_TO = 1_000  # rows; above this the luck of one split matters little


@dataclass(frozen=True, eq=False)
class Score:
    setting: Setting
    k: int
    folds: Floats  # accuracy, or mean absolute error, on each held-out fold
    ties: int  # predictions in which neighbours or votes were tied

    @property
    def mean(self) -> float:
        return float(self.folds.mean())

    @property
    def spread(self) -> float:
        return float(self.folds.std(ddof=1))


@dataclass(frozen=True, eq=False)
class Comparison:
    data: Data  # the rows that were compared
    labelled: int  # how many rows they were drawn from
    folds: int
    repeats: int
    scores: tuple[Score, ...]  # best first
    baseline: Floats  # on each fold, of always guessing the commonest class or the median
    undefined: tuple[Setting, ...]  # cosine, where a row is a zero vector
    rare_classes: tuple[str, ...]  # too few rows to be in every fold

    @property
    def ranking(self) -> list[Score]:
        """Each setting at its best k, best first."""
        best: dict[Setting, Score] = {}
        for score in self.scores:
            best.setdefault(score.setting, score)
        return list(best.values())


def compare(data: Data, progress: Callable[[float], object] = lambda _: None) -> Comparison:
    """Cross-validate k nearest neighbours. `progress` is told the share of the work that is done."""
    sample, y, labelled = _sample(data)
    levels = sample.label.levels if sample.label else ()
    counts = (
        np.bincount(y.astype(np.intp), minlength=len(levels)) if sample.classifying else np.array([len(y)])
    )
    folds = min(FOLDS, int(counts.max()))
    if folds < 2:
        raise InputError("compare.no_class_repeats")
    affordable = _REPEATS * len(y) ** 2 * widest(sample) <= _MAX_WORK
    repeats = _REPEATS if len(y) <= _REPEAT_UP_TO and affordable else 1
    splits = _splits(y, sample.classifying, folds, repeats)
    ks = [k for k in KS if k < min(len(train) for train, _ in splits)]

    scores: list[Score] = []
    undefined = []
    candidates = settings(sample)
    for done, setting in enumerate(candidates):
        results = []
        try:
            for fold, (train, test) in enumerate(splits):
                progress((done + fold / len(splits)) / len(candidates))
                results.append(_score_fold(sample, y, setting, ks, train, test))
        except InputError as refusal:
            if refusal.key != "errors.zero_vector":
                raise
            undefined.append(setting)
            continue
        merits, ties = np.array(results).transpose(1, 2, 0)
        scores += [Score(setting, k, merits[at], int(ties[at].sum())) for at, k in enumerate(ks)]
    progress(1.0)

    # Rounded, so that equal scores keep the order of the settings whatever their last bit.
    scores.sort(key=lambda score: float(f"{score.mean:.12g}") * (-1 if sample.classifying else 1))
    baseline = np.array([_baseline(y[train], y[test], sample.classifying) for train, test in splits])
    rare = tuple(level for level, count in zip(levels, counts, strict=False) if count < folds)
    return Comparison(sample, labelled, folds, repeats, tuple(scores), baseline, tuple(undefined), rare)


def _sample(data: Data) -> tuple[Data, Floats, int]:
    """The labelled rows, or as many of them as can be compared in seconds."""
    if data.y is None or data.label is None:
        raise InputError("compare.no_label")
    labelled = np.flatnonzero(~np.isnan(data.y))
    if len(labelled) < MIN_ROWS:
        raise InputError("compare.too_few_rows", count=len(labelled), limit=MIN_ROWS)
    size = min(MAX_ROWS, math.isqrt(_MAX_WORK // widest(data)))
    labels_only = replace(data, X=data.X[:, :0]).take(labelled)  # sampling needs no copy of the features
    rows = labelled[labels_only.stratified(size)]
    if np.ptp(data.y[rows]) == 0:
        raise InputError("compare.one_class")
    return data.take(rows), data.y[rows], len(labelled)


def _splits(y: Floats, classifying: bool, folds: int, repeats: int) -> list[tuple[Indices, Indices]]:
    # Imported here because it takes a second to load, and only this needs it.
    from sklearn.model_selection import RepeatedKFold, RepeatedStratifiedKFold

    splitter = RepeatedStratifiedKFold if classifying else RepeatedKFold
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # rare classes are reported instead
        return list(splitter(n_splits=folds, n_repeats=repeats, random_state=SEED).split(y, y))


def _score_fold(
    data: Data, y: Floats, setting: Setting, ks: list[int], train: Indices, test: Indices
) -> tuple[Floats, Indices]:
    space = Space(data.take(train), setting)
    known = space.embed(data.X[train])
    blocks = [
        predict(space.between(space.embed(data.X[rows]), known), y[train], ks, data.classifying)
        for rows in np.array_split(test, math.ceil(len(test) * len(train) / _BLOCK_PAIRS))
    ]
    guesses, tied = (np.hstack(parts) for parts in zip(*blocks, strict=True))
    return _merit(guesses, y[test], data.classifying), tied.sum(axis=1)


def _merit(guesses: Floats, truth: Floats, classifying: bool) -> Floats:
    return (guesses == truth if classifying else np.abs(guesses - truth)).mean(axis=-1)


def _baseline(known: Floats, truth: Floats, classifying: bool) -> float:
    guess = np.bincount(known.astype(np.intp)).argmax() if classifying else np.median(known)
    return float(_merit(np.full(len(truth), guess), truth, classifying))
