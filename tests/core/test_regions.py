import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from core import pairwise
from core.geometry.contours import ball_outline
from core.knn.model import Model, map_size
from core.knn.point_sets import WINDOW, point_set
from core.knn.regions import TIED, decision_regions, pixel_centres, value_regions

RANDOM = np.random.RandomState(1)
POINTS = RANDOM.uniform(-2, 2, (150, 2))
CLASSES = (POINTS.sum(axis=1) + RANDOM.normal(size=150) > 0).astype(int)


def test_row_zero_is_the_top():
    assert pixel_centres((0, 4, 0, 2), (2, 2)).tolist() == [[[1, 1.5], [3, 1.5]], [[1, 0.5], [3, 0.5]]]


@pytest.mark.parametrize("weights", ["uniform", "distance"])
@pytest.mark.parametrize("p", [1, 2, 3])
def test_every_pixel_agrees_with_scikit_learn(p, weights):
    ours = decision_regions(
        POINTS, CLASSES, WINDOW, (160, 160), 5, "minkowski", p=p, weighted=weights != "uniform"
    )
    peer = KNeighborsClassifier(5, p=p, weights=weights).fit(POINTS, CLASSES)
    assert (ours.ravel() == peer.predict(pixel_centres(WINDOW, (160, 160)).reshape(-1, 2))).all()


@pytest.mark.parametrize("weights", ["uniform", "distance"])
@pytest.mark.parametrize("k", [1, 4, 30])
def test_regression_agrees_with_scikit_learn(k, weights):
    points, values = POINTS[:30], POINTS[30:60, 0]
    ours = value_regions(points, values, WINDOW, (50, 34), k, weighted=weights != "uniform")
    peer = KNeighborsRegressor(k, weights=weights).fit(points, values)
    assert np.allclose(ours.ravel(), peer.predict(pixel_centres(WINDOW, (50, 34)).reshape(-1, 2)))


@given(
    st.lists(st.tuples(st.integers(-3, 3), st.integers(-2, 2), st.integers(0, 2)), min_size=1, max_size=20),
    st.integers(1, 20),
    st.booleans(),
    st.sampled_from([("manhattan", "sum(abs(x - y))"), ("chebyshev", "max(abs(x - y))")]),
)
def test_skipping_tiles_changes_no_pixel_even_among_ties(rows, k, weighted, names):
    table = np.array(rows)
    scene = (table[:, :2].astype(float), table[:, 2], WINDOW, (66, 44), min(k, len(rows)))
    skipping = decision_regions(*scene, names[0], weighted=weighted)
    assert (skipping == decision_regions(*scene, "formula", weighted=weighted, expression=names[1])).all()


def test_a_level_vote_is_marked():
    points, classes = np.array([(-1.0, 0), (1, 0)]), np.array([0, 1])
    assert decision_regions(points, classes, WINDOW, (3, 1), k=1).tolist() == [[0, TIED, 1]]
    assert (decision_regions(points, classes, WINDOW, (30, 20), k=2) == TIED).all()


@pytest.mark.parametrize("radius", [0.02, 1.5])
@pytest.mark.parametrize("metric", ["euclidean", "manhattan", "chebyshev"])
def test_a_ball_of_any_size_surrounds_its_centre_at_its_radius(metric, radius):
    outline = ball_outline((0.3, 0.2), radius, WINDOW, metric).reshape(-1, 2)
    assert pairwise([(0.3, 0.2)], outline, metric) == pytest.approx(radius, rel=0.01)
    assert np.ptp(outline, axis=0) == pytest.approx(2 * radius, rel=0.01)


def test_a_costly_distance_gets_a_coarser_map():
    def rows(metric, **params):
        return map_size(Model(point_set("moons", 0), 5, False, False, metric, tuple(params.items())))[1]

    assert rows("euclidean") > rows("cosine") > rows("formula", expression="norm(x - y) + " * 20 + "0") >= 16


def test_a_map_keeps_its_size_wherever_the_points_go_and_however_they_vote():
    def size(points, weighted):
        rows = tuple((*point, label) for point, label in zip(points, CLASSES, strict=True))
        return map_size(Model(rows, 40, weighted, False, "euclidean", ()))

    assert size(POINTS, False) == size(POINTS, True) == size(POINTS[::-1], False)


def test_a_third_of_each_penguin_species_is_used():
    assert np.bincount([row[2] for row in point_set("penguins", 3)]).tolist() == [51, 22, 41]
