import tracemalloc
from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from core import METRICS, InputError, knn_predict, pairwise
from core.datasets import load
from core.knn import leave_one_out
from core.knn.accuracy import accuracy_by_k, error_by_k
from core.knn.model import Model

RANDOM = np.random.RandomState(0)
X, QUERIES, LABELS = RANDOM.normal(size=(60, 3)), RANDOM.normal(size=(80, 3)), RANDOM.randint(0, 2, 60)

crowded = st.lists(
    st.tuples(st.integers(1, 4), st.integers(1, 3), st.integers(0, 2)), min_size=2, max_size=12
)


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev", "cosine", "minkowski"])
def test_agrees_with_scikit_learn_where_nothing_ties(metric, weighted):
    params = {"p": 3} if metric == "minkowski" else {}
    peer = KNeighborsClassifier(7, metric=metric, weights="distance" if weighted else "uniform", **params)
    ours = knn_predict(X, LABELS, QUERIES, 7, metric, weighted=weighted, **params)
    assert ours.tolist() == peer.fit(X, LABELS).predict(QUERIES).tolist()


@pytest.mark.parametrize("metric", METRICS.values(), ids=METRICS)
def test_every_distance_finds_the_identical_row(metric):
    rows = ["ab", "ba", "bb"] if metric.takes == "text" else [(1, 0), (0, 1), (2, 2)]
    params = {parameter.name: parameter.example for parameter in metric.parameters}
    assert knn_predict(rows, "pqr", rows[::-1], 1, metric.name, **params).tolist() == list("rqp")


def test_hamming_reads_strings():
    assert knn_predict(["0000", "1111"], [0, 1], ["1101"], 1, "hamming").tolist() == [1]


@pytest.mark.parametrize("labels", ["az", "za"])
def test_a_tied_vote_goes_to_the_nearer_point(labels):
    assert knn_predict([[1], [-3]], labels, [[0]], k=2).tolist() == [labels[0]]


@pytest.mark.parametrize("labels", [("b", "a"), (2, "2"), (None, (1, 2)), (10, 9.5)])
def test_tied_neighbours_give_one_answer_in_either_order(labels):
    forward, backward = (knn_predict([[2], [-2]][::way], labels[::way], [[0]], k=1)[0] for way in (1, -1))
    assert forward == backward
    assert any(forward == label and isinstance(forward, type(label)) for label in labels)


def test_a_crowd_tied_for_the_last_place_has_one_vote():
    assert knn_predict([[1], [1.5], *[[2]] * 5], "aabbbbb", [[0]], k=3).tolist() == ["a"]


def test_rounding_does_not_decide_a_tie():
    assert knn_predict([[0.1], [0.3]], "ab", [[0.2]], k=1) == knn_predict([[0.1], [0.3]], "ba", [[0.2]], k=1)


@given(crowded, st.randoms(use_true_random=False), st.booleans(), st.sampled_from(["manhattan", "cosine"]))
def test_the_order_of_rows_never_matters(rows, chance, weighted, metric):
    k, queries = chance.randint(1, len(rows)), [(x, y) for x in range(1, 5) for y in range(4)]
    first, second = (
        knn_predict(table[:, :2], table[:, 2], queries, k, metric, weighted=weighted).tolist()
        for table in (np.array(rows), np.array(chance.sample(rows, len(rows))))
    )
    assert first == second


def test_weights_that_add_up_differently_by_order_still_tie():
    rows = [(1, "b"), (3, "b"), (7, "b"), (-1, "a"), (-3, "a"), (-7, "a")]
    answers = {
        knn_predict([[x] for x, _ in order], [label for _, label in order], [[0]], 6, weighted=True)[0]
        for order in list(permutations(rows))[::12]
    }
    assert answers == {"a"}


def test_frames_are_read_by_position():
    frame = pd.DataFrame({"x": [0, 9], "label": ["low", "high"]}, index=[1, 0])
    assert knn_predict(frame[["x"]], frame["label"], [[8]], k=1).tolist() == ["high"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"k": 0}, "from 1 to 2"),
        ({"k": 3}, "not 3"),
        ({"k": 1.5}, "whole number"),
        ({"y": [0]}, "2 rows and 1 labels"),
        ({"y": [0, np.nan]}, "missing"),
        ({"y": [[0], [1]]}, "flat list"),
        ({"queries": [[0, 1]]}, "2 and 1"),
        ({"queries": []}, "empty"),
        ({"queries": [[np.nan]]}, "finite"),
        ({"metric": "formula", "expression": "sum(x - y)", "weighted": True}, "negative"),
    ],
)
def test_bad_input_is_refused(change, words):
    with pytest.raises(InputError, match=words):
        knn_predict(**{"X": [[0], [1]], "y": [0, 1], "queries": [[0]], "k": 1} | change)


def test_memory_stays_far_below_the_whole_table():
    line = np.arange(4000.0)[:, None]
    tracemalloc.start()
    found = leave_one_out(line, np.arange(4000) // 2000, k=3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6  # the table is 128 MB
    assert found[:1990].sum() == 0 and found[2010:].all()


def test_leave_one_out_agrees_with_scikit_learn():
    peer = cross_val_predict(KNeighborsClassifier(3), X, LABELS, cv=LeaveOneOut())
    assert leave_one_out(X, LABELS, 3).tolist() == peer.tolist()


@pytest.mark.parametrize(("name", "shape", "right"), [("wine", (178, 13), 137), ("penguins", (342, 4), 298)])
def test_the_bundled_tables_score_as_measured(name, shape, right):
    table = load(name)
    assert table.X.shape == shape and len(table.classes) == 3
    assert (leave_one_out(table.X, table.labels, 1) == table.labels).sum() == right


@given(crowded, st.booleans())
def test_the_curves_match_predicting_afresh_at_each_k_ties_included(rows, weighted):
    points, labels, ks = np.array(rows)[:, :2], np.array(rows)[:, 2], range(1, len(rows))
    table = pairwise(points)
    trained = [(knn_predict(points, labels, points, k, weighted=weighted) == labels).mean() for k in ks]
    left_out = [(leave_one_out(points, labels, k, weighted=weighted) == labels).mean() for k in ks]
    assert accuracy_by_k(table, labels, ks, weighted=weighted, leave_out=False).tolist() == trained
    assert accuracy_by_k(table, labels, ks, weighted=weighted, leave_out=True).tolist() == left_out


@pytest.mark.parametrize("weights", ["uniform", "distance"])
def test_regression_errors_agree_with_scikit_learn(weights):
    values = X[:, 0] ** 2
    guesses = KNeighborsRegressor(4, weights=weights).fit(X, values).predict(None)
    ours = error_by_k(pairwise(X), values, [4], weighted=weights == "distance", leave_out=True)
    assert ours == pytest.approx([np.abs(guesses - values).mean()])


def test_the_points_that_leave_one_out_misses_are_scikit_learns():
    rows = tuple((x, y, label) for (x, y), label in zip(X[:, :2].tolist(), LABELS.tolist(), strict=True))
    theirs = cross_val_predict(KNeighborsClassifier(3), X[:, :2], LABELS, cv=LeaveOneOut()) != LABELS
    assert Model(rows, 3, False, False, "euclidean", ()).left_out_misses().tolist() == theirs.tolist()
