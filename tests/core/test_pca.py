import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.decomposition import PCA

from core import InputError, pairwise
from core.geometry.pca import covariance, fit_pca, pca_by_steps

ROWS = np.random.RandomState(1).normal(size=(60, 4)) @ np.random.RandomState(2).normal(size=(4, 4)) + 7

tenths = st.integers(-500, 500).map(lambda value: value / 10)
clouds = st.lists(st.tuples(tenths, tenths, tenths), min_size=1, max_size=8).map(np.array)


def test_held_out_rows_are_projected_as_scikit_learn_projects_them():
    ours, theirs = fit_pca(ROWS[:40]), PCA().fit(ROWS[:40])
    assert ours.variances == pytest.approx(theirs.explained_variance_)
    assert ours.shares == pytest.approx(theirs.explained_variance_ratio_)
    assert ours.project(ROWS[40:], 2) == pytest.approx(theirs.transform(ROWS[40:])[:, :2])


def test_the_steps_and_the_svd_agree():
    for by_steps, by_svd in zip(pca_by_steps(ROWS), fit_pca(ROWS), strict=True):
        assert by_steps == pytest.approx(by_svd)


def test_fewer_rows_than_features_give_real_variances():
    variances = fit_pca([(0, 0, 0, 0, 0), (1, 2, 3, 4, 5)]).variances
    assert variances[0] == pytest.approx(27.5)
    assert variances[1:].tolist() == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("rows", "axis"),
    [([(0, 0), (1, 2), (3, 6)], (0.4472, 0.8944)), ([(0.1, -0.1), (0.7, -0.7), (3, -3)], (0.7071, -0.7071))],
)
def test_the_sign_does_not_depend_on_the_order_of_rows(rows, axis):
    for ordered in (rows, rows[::-1]):
        assert fit_pca(ordered).axes[0] == pytest.approx(axis, abs=5e-5)


@pytest.mark.parametrize("shift", [0, 0.1, 997.3])
def test_a_flat_cloud_is_whitened_along_its_line_only(shift):
    rows = np.array([(1, 0.3), (2, 0.6), (3, 0.9)]) + shift
    fit = fit_pca(rows)
    assert fit.rank == 1
    assert pairwise(fit.whiten(rows))[np.triu_indices(3, 1)] == pytest.approx([1, 2, 1])


@pytest.mark.parametrize("count", [1, 3, 7])
def test_coincident_rows_have_no_variance(count):
    fit = fit_pca([(0.1, 0.7)] * count)
    assert (fit.rank, fit.shares.tolist()) == (0, [0, 0])


def test_a_tiny_feature_beside_a_huge_constant_still_varies():
    assert fit_pca([(1e18, 0), (1e18, 2e-9)]).variances.tolist() == [pytest.approx(2e-18, abs=1e-24), 0]


@given(clouds)
def test_scores_are_uncorrelated_and_keep_every_distance(rows):
    fit = fit_pca(rows)
    scores = fit.project(rows)
    assert covariance(scores) == pytest.approx(np.diag(fit.variances[: len(fit.axes)]), abs=1e-8)
    assert pairwise(scores) == pytest.approx(pairwise(rows), abs=1e-9)
    assert fit.rank < len(rows)


def test_refusals_name_the_cause():
    with pytest.raises(InputError, match="4 and 2"):
        fit_pca(ROWS).project([(1, 2)])
    with pytest.raises(InputError, match="larger than"):
        fit_pca([(0,), (1e200,)])
