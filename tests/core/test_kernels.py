import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics.pairwise import pairwise_kernels
from sklearn.svm import SVC

from core import InputError
from core.geometry.kernels import Kernel, eigenvalues, gram, lift, squared_distance, wrong_side
from core.geometry.svm import fit_svm

POINTS = np.random.RandomState(0).uniform(-2, 2, (40, 2))
LABELS = (np.hypot(*POINTS.T) > 1.4).astype(float)
each_kernel = pytest.mark.parametrize(
    ("name", "theirs"),
    [("linear", "linear"), ("polynomial", "poly"), ("sigmoid", "sigmoid"), ("gaussian", "rbf")],
)
tenths = st.integers(-60, 60).map(lambda value: value / 10)
true_kernels = st.builds(
    Kernel,
    st.sampled_from(["linear", "polynomial", "gaussian"]),
    st.floats(0.01, 5),
    st.floats(0, 3),
    st.integers(1, 5),
)


@each_kernel
def test_gram_matrices_match_scikit_learn(name, theirs):
    expected = pairwise_kernels(POINTS, metric=theirs, filter_params=True, gamma=0.3, coef0=0.5, degree=3)
    assert gram(Kernel(name, 0.3, 0.5, 3), POINTS) == pytest.approx(expected)


@pytest.mark.parametrize("features", [1, 2, 3])
@pytest.mark.parametrize("degree", [1, 2, 3])
@pytest.mark.parametrize("r", [0, 1])
def test_the_polynomial_dimension_is_the_rank_of_a_large_gram_matrix(features, degree, r):
    kernel = Kernel("polynomial", 1, r, degree)
    points = np.random.RandomState(1).normal(size=(40, features))
    assert kernel.dimensions(features) == np.linalg.matrix_rank(gram(kernel, points))


@pytest.mark.parametrize("kernel", [Kernel("sigmoid", 1, 0), Kernel("polynomial", 1, -1, 2)])
def test_kernels_without_a_dimension_do_fail_mercer(kernel):
    assert kernel.dimensions(2) is None
    assert eigenvalues(gram(kernel, POINTS))[-1] < -0.1


@given(true_kernels, st.lists(st.tuples(tenths, tenths), min_size=2, max_size=5).map(np.array))
def test_rounding_never_makes_a_true_kernel_fail(kernel, points):
    assert eigenvalues(gram(kernel, points)).min() >= 0
    assert squared_distance(kernel, points[:, None], points[None]).min() >= 0


def test_the_induced_distance_is_l2_between_explicit_features():
    x, y = POINTS.T
    features = np.column_stack([x * x, 2**0.5 * x * y, y * y])
    expected = ((features - features[0]) ** 2).sum(axis=1)
    assert squared_distance(Kernel("polynomial", 1, 0, 2), POINTS, POINTS[0]) == pytest.approx(expected)


def test_a_point_on_the_plane_is_not_parted_by_it():
    points = np.array([(0.3, 0.4), (0.3, 0.4), (0, 0), (1, 1)])
    assert lift(points)[-1].tolist() == [1, 1, 2]
    assert wrong_side(points, np.array([0, 1, 0, 1]), 0.25).tolist() == [True, True, False, False]


@each_kernel
def test_the_svm_scores_new_points_as_scikit_learn_does(name, theirs):
    machine = fit_svm(Kernel(name, 0.3, 0.5, 3), POINTS[:30], LABELS[:30], 2)
    reference = SVC(kernel=theirs, gamma=0.3, coef0=0.5, degree=3, C=2).fit(POINTS[:30], LABELS[:30])
    assert machine.settled
    assert machine.score(POINTS[30:]) == pytest.approx(reference.decision_function(POINTS[30:]), abs=0.01)


@pytest.mark.filterwarnings("ignore:Solver terminated early")
def test_a_hopeless_problem_stops_and_says_so():
    assert not fit_svm(Kernel("polynomial", 5, 3, 5), 3 * POINTS, np.arange(40.0) % 2, 100).settled


def test_refusals_name_the_cause():
    with pytest.raises(InputError, match="both classes"):
        fit_svm(Kernel("linear"), POINTS, np.ones(40), 1)
    with pytest.raises(InputError, match="too large"):
        fit_svm(Kernel("linear"), POINTS * 1e30, LABELS, 1)
