"""Inputs on which distance libraries are known to go wrong, through both `distance` and `pairwise`."""

import math
import pickle
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from core import METRICS, InputError, distance, pairwise


def by_table(a, b, metric="euclidean", **params):
    return pairwise([a, a], [b, b], metric, **params)[1, 0]


def by_wide_table(a, b, metric="euclidean", **params):
    """Zeros change no distance, and enough features send `pairwise` down its matrix-product path."""
    return pairwise(
        [[*a, *[0] * 16], [1] * (len(a) + 16)], [[*b, *[0] * 16], [2] * (len(b) + 16)], metric, **params
    )[0, 0]


each_way = pytest.mark.parametrize("measure", [distance, by_table, by_wide_table])
plain_ways = pytest.mark.parametrize("measure", [distance, by_table])
SIMPLE = [name for name, metric in METRICS.items() if metric.takes != "text" and not metric.parameters]


@each_way
@pytest.mark.parametrize("metric", ["cosine", "angular"])
def test_a_zero_vector_has_no_angle(measure, metric):
    with pytest.raises(InputError, match="undefined"):
        measure((0, 0), (5, 12), metric)


@each_way
@pytest.mark.parametrize("metric", ["cosine", "angular"])
@pytest.mark.parametrize("scale", [1, 2, 1e-200, 1e200])
def test_parallel_vectors_are_at_exactly_zero(measure, metric, scale):
    assert measure((2 * scale, 4 * scale), (1, 2), metric) == 0
    assert measure((2, 3), (2, 3), metric) == 0


@each_way
def test_a_tiny_angle_keeps_its_digits(measure):
    assert measure((1, 0), (1, 1e-10), "angular") == pytest.approx(1e-10, rel=1e-9, abs=0)
    assert measure((1, 0), (1, 1e-10), "cosine") == pytest.approx(5e-21, rel=1e-9, abs=0)


@each_way
@pytest.mark.parametrize("far", [1e9, 1e15, 2**60, -(2**62), 10**30])
def test_close_points_far_from_the_origin(measure, far):
    assert measure((far, far), (far + 3, far + 4)) == 5
    assert measure((far, far), (far + 3, far), "hamming") == 1


@pytest.mark.parametrize("dtype", [np.int64, np.uint64])
def test_the_ends_of_the_integer_types(dtype):
    low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
    assert distance(np.array([high], dtype), np.array([high - 1], dtype), "manhattan") == 1
    assert distance(np.array([low], dtype), np.array([high], dtype)) == 2.0**64


def test_unsigned_pixels_do_not_wrap():
    a, b = np.array([[10, 20], [13, 24]], dtype=np.uint8)
    assert (distance(a, b), distance(a, b, "manhattan")) == (5, 7)


@each_way
def test_extreme_p_and_magnitudes(measure):
    assert measure((0, 0), (30, 40), "minkowski", p=200) == pytest.approx(40)
    assert measure((0, 0), (0.003, 0.004), "minkowski", p=200) == pytest.approx(0.004)
    assert measure((0, 0), (4, 9), "minkowski", p=0.5) == 25
    for scale in (1e-200, 1e200):
        assert measure((0, 0), (3 * scale, 4 * scale)) == pytest.approx(5 * scale, abs=0)


@each_way
@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev", "sqeuclidean"])
def test_a_result_past_the_largest_float_is_refused(measure, metric):
    with pytest.raises(InputError, match="larger than"):
        measure((1e308, 0), (-1e308, 0), metric)


def test_only_p_of_one_or_more_is_called_a_metric():
    assert [METRICS["minkowski"].is_metric(p=p) for p in (0.5, 1, math.inf)] == [False, True, True]


@plain_ways
def test_hamming_is_a_count_of_characters(measure):
    assert measure("10110010", "11100010", "hamming") == 2
    assert measure("𠮷野家", "吉野家", "hamming") == 1
    assert measure("m\u0101", "ma\u0304", "hamming") == 0
    assert measure(("1", 2), (1, 2), "hamming") == 1


@plain_ways
def test_edits_count_characters_as_readers_see_them(measure):
    assert measure("𠮷野家", "吉野家", "levenshtein") == 1
    assert measure("m\u0101", "ma\u0304", "levenshtein") == 0
    assert measure("a👨‍👩‍👧", "a", "levenshtein") == 1


@plain_ways
@pytest.mark.parametrize("metric", SIMPLE)
def test_unequal_lengths_are_both_named(measure, metric):
    with pytest.raises(InputError, match="1 and 3"):
        measure((1,), (1, 2, 3), metric)


def test_unequal_strings_and_ragged_rows_are_both_named():
    with pytest.raises(InputError, match="3 and 5"):
        distance("101", "10111", "hamming")
    with pytest.raises(InputError, match="2 and 1"):
        pairwise([[1, 2], [3]])


@plain_ways
@pytest.mark.parametrize("metric", SIMPLE)
@pytest.mark.parametrize(
    "vector", [(1, math.nan), (1, -math.inf), (), (1, None), (1, 2j), ((1, 2), (3, 4)), 5, None]
)
def test_what_is_not_a_vector_of_numbers_is_refused(measure, metric, vector):
    with pytest.raises(InputError):
        measure(vector, vector, metric)


@pytest.mark.parametrize(
    ("metric", "params", "cause"),
    [
        ("minkowski", {"p": 0}, "greater than 0"),
        ("minkowski", {"p": -1}, "not -1"),
        ("minkowski", {"p": math.nan}, "must be a number"),
        ("minkowski", {"p": "3"}, "must be a number"),
        ("euclidean", {"p": 3}, "no parameter 'p'"),
        ("cityblock", {}, "manhattan"),
        ("mahalanobis", {}, "needs the parameter covariance"),
        ("mahalanobis", {"covariance": np.cov([(1, 0.3), (2, 0.6), (3, 0.9)], rowvar=False)}, "singular"),
        ("mahalanobis", {"covariance": [[1, 0], [0, 0]]}, "singular"),
        ("mahalanobis", {"covariance": [[1, 2], [2, 1]]}, "not positive definite"),
        ("mahalanobis", {"covariance": [[2, 1], [0, 2]]}, "not symmetric"),
        ("mahalanobis", {"covariance": np.eye(3)}, "3 × 3"),
        ("levenshtein", {}, "not a text"),
    ],
)
def test_a_bad_parameter_is_named(metric, params, cause):
    with pytest.raises(InputError, match=cause):
        distance((1, 2), (3, 4), metric, **params)


def test_features_in_very_different_units_are_not_singular():
    assert distance((0, 0), (3e-9, 4e9), "mahalanobis", covariance=[[1e-18, 0], [0, 1e18]]) == pytest.approx(
        5
    )


def test_digits_in_text_are_not_numbers():
    with pytest.raises(InputError, match="'1' is not a real number"):
        distance(("1", "2"), (1, 2))


def test_pandas_objects_and_fractions_are_accepted():
    frame = pd.DataFrame({"x": [1, 4], "y": [1.0, 5.0]})
    assert pairwise(frame)[0, 1] == distance(frame.iloc[0], frame.iloc[1]) == 5
    assert distance([Fraction(1, 3)], [Fraction(4, 3)]) == 1


def test_a_refusal_is_a_value_error_that_survives_pickling():
    error = pickle.loads(pickle.dumps(InputError("errors.lengths", first=1, second=2)))
    assert isinstance(error, ValueError)
    assert "1 and 2" in str(error)
