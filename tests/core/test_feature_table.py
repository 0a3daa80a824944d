import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from core import InputError
from core.distances.feature_table import Feature, dendrogram, feature_scores, table_distances


def test_case_spaces_and_width_make_no_difference():
    assert not feature_scores(Feature("hair", ["Tall  blue", " tall blue ", "ＴＡＬＬ　BLUE"])).any()


@pytest.mark.parametrize("numeric", [False, True])
def test_an_empty_cell_matches_only_an_empty_cell(numeric):
    assert feature_scores(Feature("f", ["", " ", "0"], numeric=numeric)).tolist() == [
        [0, 0, 1],
        [0, 0, 1],
        [1, 1, 0],
    ]


def test_a_number_scores_its_gap_over_the_range():
    assert feature_scores(Feature("age", ["10", "20", "50"], numeric=True))[0].tolist() == [0, 0.25, 1]
    assert not feature_scores(Feature("age", ["0.1", ".1"], numeric=True)).any()


@pytest.mark.parametrize("cell", ["tall", "nan", "inf", "1,500"])
def test_a_word_among_numbers_is_named(cell):
    with pytest.raises(InputError, match=f"for 2 it is '{cell}'"):
        feature_scores(Feature("age", ["1", cell], numeric=True))


@given(st.lists(st.tuples(*[st.integers(0, 2)] * 3), min_size=2, max_size=6))
def test_agrees_with_scipys_weighted_hamming(rows):
    weights = [1, 2.5, 0.5]
    columns = zip(*rows, strict=True)
    features = [
        Feature("", list(map(str, cells)), weight) for cells, weight in zip(columns, weights, strict=True)
    ]
    np.testing.assert_allclose(table_distances(features), 4 * cdist(rows, rows, "hamming", w=weights))


def test_the_dendrogram_joins_at_mean_distances():
    order, branches = dendrogram(np.array([[0, 5, 4], [5, 0, 3], [4, 3, 0]], dtype=float))
    assert order == [0, 1, 2]
    assert branches == [((1, 1, 2, 2), (0, 3, 3, 0)), ((0, 0, 1.5, 1.5), (0, 4.5, 4.5, 3))]
