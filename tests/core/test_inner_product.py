import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import mahalanobis

from core.geometry import inner_product as geometry
from core.geometry.pca import covariance, fit_pca
from core.geometry.turning import frame, seen_from

A = np.array([(1, -0.5), (-0.5, 1)])
degrees = st.floats(-180, 180)
radii = st.tuples(st.floats(0.1, 10), st.floats(0.1, 10)).map(np.array)


def test_lengths_and_angles_by_hand():
    x, y = np.eye(2)
    assert geometry.length(x + y, A) == pytest.approx(1)
    assert geometry.angle(x, y, A) == pytest.approx(120)
    assert geometry.perpendicular(x, A) == pytest.approx(np.array([1, 2]) / 5**0.5)
    assert (geometry.angle(x + y, 3 * (x + y), A), geometry.angle(x + y, -x - y, A)) == (0, 180)


@pytest.mark.parametrize(
    ("matrix", "kind", "curves"),
    [
        (A, "positive", 1),
        ([(1000, 0), (0, 0.0001)], "positive", 1),
        ([(1, 2), (2, 1)], "negative", 2),
        ([(0.1, 0.3), (0.3, 0.9)], "singular", 2),
        ([(0, 0), (0, 0)], "singular", 0),
        ([(-1, 0), (0, 0)], "negative", 0),
    ],
)
def test_each_kind_of_matrix_and_its_curves_of_length_one(matrix, kind, curves):
    matrix = np.array(matrix)
    assert geometry.definiteness(matrix) == kind
    found = geometry.unit_curves(matrix, 10)
    assert len(found) == curves
    assert all(geometry.inner(x, x, matrix) == pytest.approx(1) for curve in found for x in curve)


def test_wedges_end_where_the_squared_length_turns_positive():
    matrix = np.array([(1, 2), (2, 1)])
    for _, first, *inside, last in geometry.negative_wedges(matrix, 5):
        assert [geometry.inner(x, x, matrix) for x in (first, last)] == pytest.approx([0, 0], abs=1e-9)
        assert max(geometry.inner(x, x, matrix) for x in inside) < 0


@given(degrees, radii)
def test_an_ellipse_gives_back_the_axes_it_was_made_from(turn, sizes):
    ends = geometry.semi_axes(geometry.matrix_of_ellipse(turn, sizes), turn)
    assert ends == pytest.approx(frame(turn) * sizes[:, None], abs=1e-6)


@pytest.mark.parametrize(("near", "end"), [(20, (1, 1)), (-170, (-1, -1)), (100, (-(3**-0.5), 3**-0.5))])
def test_the_first_end_is_the_nearest(near, end):
    assert geometry.semi_axes(A, near)[0] == pytest.approx(end)


def test_whitening_makes_the_cloud_round_and_measures_as_scipy_does():
    rows = np.random.RandomState(0).normal(size=(20, 2)) @ [(2, 1), (0, 0.3)] + 5
    cloud, inverse = fit_pca(rows), np.linalg.inv(np.cov(rows.T))
    white = geometry.whitened(rows, cloud)
    assert covariance(white) == pytest.approx(np.eye(2))
    assert geometry.inverse_covariance(cloud) == pytest.approx(inverse)
    assert np.hypot(*(white[0] - white[1])) == pytest.approx(mahalanobis(rows[0], rows[1], inverse))
    assert geometry.whitened(rows, cloud._replace(axes=cloud.axes * [[-1], [1]])) == pytest.approx(white)


def test_space_seen_from_above_and_from_the_side():
    point = np.array([(1, 2, 3)])
    assert seen_from(point, 0, 90)[0] == pytest.approx((1, 2))
    assert seen_from(point, 90, 0)[0] == pytest.approx((-2, 3))
