"""`core` beside SciPy, FAISS and scikit-learn, each on one thread."""

from functools import partial
from typing import Any

import faiss
import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from scipy.spatial.distance import cdist
from sklearn.datasets import make_moons
from sklearn.neighbors import KNeighborsClassifier
from threadpoolctl import threadpool_limits

from benchmarks.report import report, side_by_side
from core import METRICS, pairwise
from core.images.elastic import nearest_elastic
from core.images.mnist import mnist, nearest_digits
from core.knn.regions import decision_regions, pixel_centres


@threadpool_limits.wrap(limits=1)
def digits() -> None:
    queries = mnist("test").bitmaps(slice(20))
    everything = mnist().bitmaps(slice(None)).reshape(-1, queries[0].size)
    index = faiss.IndexBinaryFlat(512)
    index.add(np.pad(mnist().bits, [(0, 0), (0, 14)]))
    padded = np.pad(mnist("test").bits[: len(queries)], [(0, 0), (0, 14)])
    times = side_by_side(
        lambda: [nearest_digits(query, 5) for query in queries],
        lambda: [index.search(query[None], 5) for query in padded],
        lambda: [nearest_elastic(query, 1) for query in queries],
        lambda: [
            np.argpartition(cdist(query.reshape(1, -1), everything, "hamming")[0], 5) for query in queries
        ],
        repeats=3,
    )
    ours, theirs, elastic, scipy = (taken / len(queries) for taken in times)
    report(
        "5 nearest digits, SciPy",
        f"{ours:.3f} ms against {scipy:.1f}: {scipy / ours:.0f}x faster",
        scipy / ours >= 80,
    )
    report(
        "5 nearest digits, FAISS",
        f"{ours:.3f} ms against {theirs:.3f}: {ours / theirs:.1f}x its time",
        ours <= 3 * theirs,
    )
    report("Elastic, SciPy's plain Hamming", f"{elastic:.1f} ms against {scipy:.1f}", elastic < scipy)


@threadpool_limits.wrap(limits=1)
def regions() -> None:
    points, classes = make_moons(150, noise=0.3, random_state=0)
    window, size = (-2.0, 3.0, -2.25, 2.75), (160, 160)
    pixels = pixel_centres(window, size).reshape(-1, 2)

    def by_scikit_learn(p: int) -> None:
        KNeighborsClassifier(5, p=p).fit(points, classes).predict(pixels)

    for p in (1, 2, 3):
        by_core = partial(decision_regions, points, classes, window, size, 5, "minkowski", p=p)
        ours, theirs = side_by_side(by_core, partial(by_scikit_learn, p), repeats=3)
        report(f"KNN regions, p = {p}", f"{ours:.1f} ms against {theirs:.1f}", ours <= theirs)


@threadpool_limits.wrap(limits=1)
def _tables_of(rows: int, features: int) -> None:
    X, Y = np.random.default_rng(0).normal(size=(2, rows, features))
    covariance = np.cov(X, rowvar=False) + np.eye(features)
    params: dict[str, Any] = {"minkowski": {"p": 3}, "mahalanobis": {"covariance": covariance}}
    in_scipy = params | {"mahalanobis": {"VI": np.linalg.inv(covariance)}}

    def by_scipy(name: str, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        found = cdist(
            x, y, {"manhattan": "cityblock", "angular": "cosine"}.get(name, name), **in_scipy.get(name, {})
        )
        return np.arccos(1 - found) if name == "angular" else found

    for name in (name for name in METRICS if name not in ("levenshtein", "formula")):
        x, y = (X > 0, Y > 0) if name in ("hamming", "jaccard") else (X, Y)
        by_core = partial(pairwise, x, y, name, **params.get(name, {}))
        ours, theirs = side_by_side(
            by_core, partial(by_scipy, name, x, y), repeats=max(1, 2000 // rows), rounds=3
        )
        figures = f"{ours:.2f} ms against {theirs:.2f}: {ours / theirs:.2f}x its time"
        report(f"pairwise, {rows} × {features}, {name}", figures, ours < 1.2 * theirs)


def tables() -> None:
    for shape in ((20, 3), (100, 10), (300, 3), (1000, 8), (2000, 50)):
        _tables_of(*shape)
    random = np.random.default_rng(0)
    for name, letters in (("Latin", "abcdefgh"), ("Chinese", "今天气很好明日雨")):
        words = ["".join(random.choice(list(letters), random.integers(4, 13))) for _ in range(1000)]
        by_rapidfuzz = partial(process.cdist, words, list(words), scorer=Levenshtein.distance)
        ours, theirs = side_by_side(partial(pairwise, words, words, "levenshtein"), by_rapidfuzz, repeats=3)
        figures = f"{ours:.1f} ms against {theirs:.1f}: {ours / theirs:.2f}x its time"
        report(f"pairwise, 1,000 {name} words, levenshtein", figures, ours < 5 * theirs)
