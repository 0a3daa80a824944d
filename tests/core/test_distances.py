"""Every distance in the table, against hand-derived values, SciPy, exact arithmetic and its own axioms."""

import doctest
import math
import pkgutil
import subprocess
import sys
import tracemalloc
from decimal import Decimal, localcontext
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.distance import cdist

import core
from core import METRICS, distance, pairwise
from core.geometry.balls import nearest, unit_ball

VECTOR_METRICS = [name for name, metric in METRICS.items() if metric.takes != "text"]
each_metric = pytest.mark.parametrize("metric", VECTOR_METRICS)


def params_for(metric, width):
    params = {parameter.name: parameter.example for parameter in METRICS[metric].parameters}
    return params | {"covariance": np.eye(width) + 0.5} if "covariance" in params else params


@pytest.mark.parametrize(
    ("a", "b", "metric", "params", "expected"),
    [
        ((1, 1), (4, 5), "euclidean", {}, 5),
        ((1, 1), (4, 5), "manhattan", {}, 7),
        ((1, 1), (4, 5), "chebyshev", {}, 4),
        ((1, 1), (4, 5), "sqeuclidean", {}, 25),
        ((1, 1), (4, 5), "minkowski", {"p": 3}, 91 ** (1 / 3)),
        ((1, 1), (4, 5), "minkowski", {"p": math.inf}, 4),
        ((3, 4), (-4, 3), "cosine", {}, 1),
        ((3, 4), (-3, -4), "cosine", {}, 2),
        ((1, 0), (1, 1), "angular", {}, math.pi / 4),
        ((0, 0), (1, 1), "mahalanobis", {"covariance": [[2, 1], [1, 2]]}, math.sqrt(2 / 3)),
        ((0, 0), (1, -1), "mahalanobis", {"covariance": [[2, 1], [1, 2]]}, math.sqrt(2)),
        ("110011", "101010", "hamming", {}, 3),
        (("red", "tall", 1), ("red", "short", 1.0), "hamming", {}, 1),
        ((1, 1, 0, 0), (1, 0, 1, 0), "jaccard", {}, 2 / 3),
        ((0, 0), (0, 0), "jaccard", {}, 0),
        ("kitten", "sitting", "levenshtein", {}, 3),
        ("", "abc", "levenshtein", {"insert": 2}, 6),
        ((0, 0), (4, 9), "formula", {"expression": "sum(abs(x - y) ^ 0.5)"}, 5),
    ],
)
def test_hand_derived_values(a, b, metric, params, expected):
    found = distance(a, b, metric, **params)
    assert type(found) is float
    assert found == pytest.approx(expected, rel=1e-14)


@pytest.mark.parametrize("shape", [(7, 5, 2), (3, 4, 300), (450, 420, 12), (450, 420, 20), (2, 30_000, 3)])
def test_agrees_with_scipy_across_block_boundaries(shape):
    n, m, width = shape
    rng = np.random.default_rng(0)
    X, Y = rng.normal(size=(n, width)), rng.normal(size=(m, width))
    covariance = np.eye(width) + 0.5
    references = {
        "euclidean": cdist(X, Y),
        "manhattan": cdist(X, Y, "cityblock"),
        "chebyshev": cdist(X, Y, "chebyshev"),
        "sqeuclidean": cdist(X, Y, "sqeuclidean"),
        "minkowski": cdist(X, Y, "minkowski", p=3),
        "cosine": cdist(X, Y, "cosine"),
        "angular": np.arccos(1 - cdist(X, Y, "cosine")),
        "mahalanobis": cdist(X, Y, "mahalanobis", VI=np.linalg.inv(covariance)),
    }
    for metric, expected in references.items():
        np.testing.assert_allclose(
            pairwise(X, Y, metric, **params_for(metric, width)), expected, atol=1e-11, err_msg=metric
        )
    np.testing.assert_allclose(pairwise(X > 0, Y > 0, "hamming"), width * cdist(X > 0, Y > 0, "hamming"))
    np.testing.assert_allclose(pairwise(X > 0, Y > 0, "jaccard"), cdist(X > 0, Y > 0, "jaccard"))


@each_metric
@given(st.integers(1, 24).flatmap(lambda width: arrays(np.int8, (4, width), elements=st.integers(1, 9))))
def test_a_table_matches_its_single_pairs_and_keeps_the_axioms_it_claims(metric, X):
    params = params_for(metric, X.shape[1])
    table = pairwise(X, metric=metric, **params)
    np.testing.assert_allclose(table, [[distance(a, b, metric, **params) for b in X] for a in X], atol=1e-12)
    assert (table >= 0).all()
    assert not np.diag(table).any()
    np.testing.assert_allclose(table, table.T, atol=1e-14)
    if METRICS[metric].is_metric(**params):
        assert (table[:, None] <= table[:, :, None] + table[None] + 1e-9).all()


@each_metric
@pytest.mark.parametrize(
    "dtype", [np.uint8, np.int8, np.uint64, np.float16, np.float32, np.longdouble, object]
)
def test_the_dtype_makes_no_difference(metric, dtype):
    X = np.array([[10, 120, 3, 0, 7, 100], [127, 24, 0, 5, 7, 1]])
    params = params_for(metric, 6)
    expected = pairwise(X.astype(float), metric=metric, **params)
    np.testing.assert_array_equal(pairwise(X.astype(dtype), metric=metric, **params), expected)


@given(
    arrays(float, (2, 7), elements=st.floats(-1e300, 1e300, allow_subnormal=False)),
    st.sampled_from([0.5, 1, 1.5, 2, 3, 200, 5000]),
)
def test_norms_match_exact_arithmetic_at_any_magnitude(X, p):
    with localcontext(prec=60, Emax=10**9, Emin=-(10**9)):
        gaps = [abs(Decimal(a) - Decimal(b)) for a, b in zip(*X, strict=True)]
        expected = float(sum(gap ** Decimal(p) for gap in gaps) ** (1 / Decimal(p)))
    assert distance(*X, "minkowski", p=p) == pytest.approx(expected, rel=1e-12, abs=1e-320)
    if p == 2:
        assert pairwise(X)[0, 1] == pytest.approx(expected, rel=1e-12, abs=1e-320)


@pytest.mark.parametrize("metric", ["euclidean", "cosine", "mahalanobis"])
@pytest.mark.parametrize("width", [3, 20])
def test_a_large_table_of_rows_with_themselves_is_exactly_symmetric(metric, width):
    X = np.random.default_rng(1).normal(size=(900, width))
    table = pairwise(X, metric=metric, **params_for(metric, width))
    assert not table.diagonal().any()
    np.testing.assert_array_equal(table, table.T)


@pytest.mark.parametrize("correlation", [0, 0.999999])
def test_a_large_mahalanobis_table_keeps_its_digits_far_from_the_origin(correlation):
    random = np.random.default_rng(2)
    covariance = np.array([[1, correlation], [correlation, 1]]) * np.outer((1e-3, 1e4), (1e-3, 1e4))
    X = random.multivariate_normal((1e3, -1e9), covariance, 200)
    X[1] = X[0] * (1 + 1e-15)
    plain = [distance(X[0], row, "mahalanobis", covariance=covariance) for row in X]
    np.testing.assert_allclose(pairwise(X, metric="mahalanobis", covariance=covariance)[0], plain, rtol=1e-10)


@each_metric
def test_memory_stays_near_the_size_of_the_result(metric):
    X = np.random.default_rng(0).random((600, 80))
    tracemalloc.start()
    table = pairwise(X, X[::-1], metric, **params_for(metric, 80))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < table.nbytes + 12_000_000  # all the differences at once would take 230 MB


@pytest.mark.parametrize("p", [0.25, 1, 2, 7, math.inf])
def test_the_unit_ball_is_at_distance_one(p):
    np.testing.assert_allclose(np.linalg.norm(unit_ball("minkowski", p=p), ord=p, axis=1), 1)


def test_the_diamond_and_the_square_are_just_their_corners():
    assert (len(unit_ball("manhattan")), len(unit_ball("chebyshev"))) == (4, 4)


def test_rounding_does_not_break_a_tie():
    assert nearest(np.array([0.1 + 0.2, 0.3, 0.31])) == [0, 1]


def test_every_docstring_example_runs():
    names = [module.name for module in pkgutil.walk_packages(core.__path__, "core.")]
    results = [doctest.testmod(import_module(name)) for name in names]
    written = sum(path.read_text("utf-8").count(">>> ") for path in Path(core.__path__[0]).rglob("*.py"))
    assert (sum(result.failed for result in results), sum(result.attempted for result in results)) == (
        0,
        written,
    )


def test_core_imports_without_the_heavy_libraries():
    code = "import sys, core; core.knn_predict, core.recognise_digits; print(*sys.modules)"
    root = Path(__file__).resolve().parents[2]
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=root, capture_output=True, text=True, check=True
    )
    assert not {"streamlit", "plotly", "pandas", "scipy", "sklearn"} & set(loaded.stdout.split())
