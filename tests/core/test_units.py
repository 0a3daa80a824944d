import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from core.datasets import load
from core.geometry.scalers import SCALINGS
from core.knn.unit_effects import held_out_distances, judge, shares


@pytest.mark.parametrize(("table", "raw", "zscore"), [("wine", 137, 170), ("penguins", 298, 336)])
def test_leave_one_out_counts(table, raw, zscore):
    data = load(table)
    assert [judge(data.X, data.labels, scaling).is_right.sum() for scaling in SCALINGS[:2]] == [raw, zscore]


@pytest.mark.parametrize(("scaling", "scaler"), [("zscore", StandardScaler), ("minmax", MinMaxScaler)])
def test_verdicts_are_those_of_a_pipeline_refitted_for_each_row(scaling, scaler):
    X, labels = load("wine").X[::4, :4], load("wine").labels[::4]
    theirs = cross_val_predict(make_pipeline(scaler(), KNeighborsClassifier(1)), X, labels, cv=LeaveOneOut())
    assert np.array_equal(judge(X, labels, scaling).is_right, theirs == labels)


def test_a_row_has_no_say_in_the_scale_it_is_measured_by():
    assert held_out_distances(np.array([[0.0], [2], [100]]), "zscore")[2].tolist() == [100, 98, np.inf]


def test_a_share_is_the_part_of_the_squared_distance_over_all_pairs():
    X = load("wine").X
    proline = pdist(X[:, -1:], "sqeuclidean").sum() / pdist(X, "sqeuclidean").sum()
    assert shares(X, "raw")[-1] == pytest.approx(proline)
    assert round(100 * proline, 1) == 99.8
    assert shares(X, "zscore") == pytest.approx(np.full(13, 1 / 13))


@pytest.mark.parametrize("scaling", SCALINGS)
def test_a_constant_column_has_no_share(scaling):
    assert shares(np.array([(0.1, 1), (0.1, 2), (0.1, 4)]), scaling).tolist() == [0, 1]
    assert shares(np.full((3, 2), 0.1), scaling).tolist() == [0, 0]


@pytest.mark.parametrize("scaling", SCALINGS)
def test_a_unit_changes_the_neighbours_only_without_scaling(scaling):
    X, labels = load("penguins").X[:, [0, 3]], load("penguins").labels
    grams, kilograms = (judge(X * (1, factor), labels, scaling).links for factor in (1, 0.001))
    assert np.array_equal(grams, kilograms) == (scaling != "raw")
