import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import METRICS, InputError
from core.distances.axioms import check_axioms, find_counterexamples, shortcuts
from core.knn.regions import pixel_centres


def typed(expression):
    return {"metric": "formula", "expression": expression}


BUILT_IN = [
    {"metric": metric.name, **{parameter.name: parameter.example for parameter in metric.parameters}}
    for metric in METRICS.values()
    if metric.planar
]
TRUE_METRICS = [
    *(given for given in BUILT_IN if METRICS[given["metric"]].is_metric(**dict(list(given.items())[1:]))),
    *({"metric": "minkowski", "p": p} for p in (1, 1.05, 200, np.inf)),
    {"metric": "mahalanobis", "covariance": ((1, 0.999999), (0.999999, 1))},
    *map(
        typed,
        [
            "sum(abs(x - y) ** 0.5)",
            "sum(x != y)",
            "min(norm(x - y), 2)",
            "tanh(norm(x - y))",
            "norm(x - y) / (1 + norm(x - y))",
            "1e-20 * norm(x - y)",
            "1e20 * sum(abs(x - y)) / 3",
            "abs(x[0] - y[0]) + 1e-9 * abs(x[1] - y[1])",
            "sqrt(dot(x, x) - 2 * dot(x, y) + dot(y, y))",
            "sum(abs(x / 3 - y / 3))",
        ],
    ),
]
AWKWARD_METRICS = [
    "ceil(sum(abs(0.1 * x - 0.1 * y)) * 10)",
    "acos(dot(x, y) / norm(x) / norm(y)) + abs(norm(x) - norm(y))",
    "sum(abs(x - y) / (abs(x) + abs(y)))",
    "sum(abs(log(x) - log(y)))",
]


@pytest.mark.parametrize(
    ("measure", "broken"),
    [
        ({"metric": "minkowski", "p": 0.5}, ["triangle"]),
        ({"metric": "minkowski", "p": 0.999}, ["triangle"]),
        ({"metric": "sqeuclidean"}, ["triangle"]),
        ({"metric": "cosine"}, ["identity", "triangle"]),
        ({"metric": "angular"}, ["identity"]),
        (typed("norm(x - y) + max(y[1] - x[1], 0)"), ["symmetry"]),
        (typed("-norm(x - y)"), ["non_negativity", "triangle"]),
        (typed("sum(x - y)"), ["symmetry", "identity", "non_negativity"]),
        (typed("norm(x - y) + 1"), ["identity"]),
        (typed("1e9 * norm(x - y) + 1"), ["identity"]),
        (typed("abs(x[0] - y[0])"), ["identity"]),
        (typed("1e-20 * sum((x - y) ** 2)"), ["triangle"]),
        (typed("acos(dot(x, y) / norm(x) / norm(y))"), ["identity"]),
        (typed("1 - dot(x, y) / norm(x) / norm(y)"), ["identity", "triangle"]),
    ],
)
def test_the_search_finds_small_whole_counterexamples(measure, broken):
    found = find_counterexamples(**measure).counterexamples
    assert list(found) == broken
    for axiom, points in found.items():
        assert axiom in check_axioms(points, **measure).broken
        assert set(points.flat) <= {0, 1, 2} and len(np.unique(points, axis=0)) == 3


@pytest.mark.parametrize(
    "expression", ["max(norm(x - y), norm(x - y) ** 2 / 60)", "min(norm(x - y) ** 2, 0.5)"]
)
def test_the_search_looks_at_large_and_small_scales(expression):
    assert list(find_counterexamples(**typed(expression)).counterexamples) == ["triangle"]


@pytest.mark.parametrize("measure", [*TRUE_METRICS, *map(typed, AWKWARD_METRICS)], ids=str)
def test_the_search_never_accuses_a_metric(measure):
    search = find_counterexamples(**measure)
    assert search.counterexamples == {}
    assert search.tries > 100_000


@given(st.sampled_from(TRUE_METRICS), st.tuples(*[st.integers(-300, 300)] * 4), st.integers(0, 5))
def test_rounding_on_a_straight_line_lights_no_lamp(measure, numbers, steps):
    start, step = np.reshape(numbers, (2, 2)) / 100
    assert check_axioms([start, start + step, start + steps * step], **measure).broken == []


def test_the_detours_of_the_lesson():
    half = check_axioms([(0, 0), (1, 0), (1, 1)], "minkowski", p=0.5)
    assert half.verdicts["triangle"] == (False, (0, 1, 2))
    assert half.table[[0, 0, 1], [2, 1, 2]].tolist() == [4, 1, 1]
    cosine = check_axioms([(1, 0), (1, 1), (0, 1)], "cosine")
    assert cosine.broken == ["triangle"]
    assert cosine.table[0, 1] + cosine.table[1, 2] == pytest.approx(2 - np.sqrt(2))
    assert check_axioms([(1, 0), (1, 1), (0, 1)], "angular").broken == []


@pytest.mark.parametrize("measure", [{"metric": "cosine"}, typed("acos(dot(x, y) / norm(x) / norm(y))")])
@pytest.mark.parametrize("pair", [((3, 4), (6, 8)), ((0.1, 0.3), (0.7, 2.1)), ((1, 1), (3, 3))])
def test_parallel_vectors_are_at_zero_despite_rounding(measure, pair):
    assert check_axioms([*pair, (-4, 3)], **measure).broken == ["identity"]


def test_a_formula_that_is_undefined_everywhere_is_refused():
    with pytest.raises(InputError, match="divides by zero"):
        find_counterexamples(**typed("1 / norm(x - y)"))


def test_squared_distance_has_its_shortcuts_inside_the_circle_of_thales():
    places = pixel_centres((-2, 2, -2, 2), (40, 40))
    assert (shortcuts((-1, 0), (1, 0), places, "sqeuclidean") == ((places**2).sum(axis=-1) < 1)).all()
    assert not shortcuts((-1.1, -0.7), (1.3, 0.9), places, "manhattan").any()
