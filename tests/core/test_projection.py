import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from core.datasets import load
from core.geometry.projection import projected, score_covariance


def test_covariance_on_turned_axes_by_hand():
    rows = np.array([(-1, -1), (0, 0), (1, 1)])
    assert score_covariance(rows, 0).tolist() == [[1, 1], [1, 1]]
    assert score_covariance(rows, 45).tolist() == [[pytest.approx(2), 0], [0, 0]]


@pytest.mark.parametrize("name", ["iris", "wine", "penguins"])
def test_distances_before_and_after_match_scikit_learn(name):
    rows = scale(load(name).X)
    before, after = pdist(rows), pdist(PCA(2).fit_transform(rows))
    result = projected(name, True, 2)
    np.testing.assert_allclose(result.before, before[before > 0])
    np.testing.assert_allclose(result.after, after[before > 0])
