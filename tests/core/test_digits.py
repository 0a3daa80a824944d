"""The digit data, the Hamming search and the vote."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from core import knn_predict
from core.bitmaps import shift
from core.errors import InputError
from core.images.mnist import NearestDigits, mnist, nearest_digits, smallest
from core.images.recognition import RUNGS, Vote, confusion, electorate, neighbours, recognise_digits, vote

EMPTY = np.zeros((20, 20), dtype=bool)


def test_the_data_is_mnist_in_its_original_order():
    assert mnist().bits.shape == (60_000, 50)
    assert mnist().labels[:5].tolist() == [5, 0, 4, 1, 9]
    assert mnist("test").bits.shape == (10_000, 50)
    assert mnist("test").labels[:5].tolist() == [7, 2, 1, 0, 4]


@pytest.mark.parametrize(
    "bitmap",
    [EMPTY, ~EMPTY, mnist("test").bitmaps(0), ~mnist().bitmaps(1), mnist().bitmaps(2).T],
    ids=["empty", "full", "digit", "400 from a digit", "transposed"],
)
def test_the_search_agrees_with_scipy(bitmap):
    training = mnist().bitmaps(slice(None)).reshape(-1, 400)
    expected = np.rint(400 * cdist(bitmap.reshape(1, 400), training, "hamming")[0])
    order = np.argsort(expected, kind="stable")[:25]
    found = nearest_digits(bitmap, 25)
    assert np.array_equal(found.index, order)
    assert np.array_equal(found.distance, expected[order])
    assert np.array_equal(found.label, mnist().labels[order])


@given(st.lists(st.integers(0, 9), min_size=1, max_size=200), st.integers(1, 12))
def test_smallest_is_the_start_of_a_stable_sort(values, k):
    assert smallest(np.array(values), k).tolist() == sorted(range(len(values)), key=values.__getitem__)[:k]


@pytest.mark.parametrize(("columns", "right"), [(0, 9462), (1, 9227), (2, 7972), (3, 6288), (4, 4996)])
def test_hamming_reads_fewer_test_digits_as_they_shift(columns, right):
    test = mnist("test")
    assert (recognise_digits(shift(test.bitmaps(slice(None)), columns)) == test.labels).sum() == right


@pytest.mark.parametrize(
    ("labels", "distances", "expected"),
    [
        ([4], [0], Vote(4, 1, 1, False)),
        ([4, 9, 9, 9, 4], [1, 2, 3, 4, 5], Vote(9, 3, 5, False)),
        ([7, 9, 4, 4, 9], [1, 2, 3, 4, 5], Vote(9, 2, 5, True)),
        ([3, 2, 1], [1, 2, 3], Vote(3, 1, 3, True)),
        ([7, 7, 9, 9, 7, 9, 9, 9], [1, 2, 3, 4, 5, 5, 5, 5], Vote(9, 2.75, 8, False)),
    ],
)
def test_the_vote(labels, distances, expected):
    found = NearestDigits(np.arange(len(labels)), np.array(distances), np.array(labels, dtype=np.uint8))
    assert vote(found, min(5, len(labels))) == expected


@pytest.mark.parametrize("index", [257, 0, 3000])
def test_the_vote_is_knns_on_all_the_training_digits(index):
    bitmap, training = mnist("test").bitmaps(index), mnist()
    rows = training.bitmaps(slice(None)).reshape(-1, 400)
    expected = knn_predict(rows, training.labels, [bitmap.ravel()], 5, "hamming")
    assert vote(electorate(bitmap, "hamming")).label == expected[0]


def test_fitting_undoes_a_shift():
    one = mnist().bitmaps(3)
    assert neighbours(shift(one, 3), "hamming").distance[0] > 0
    found = neighbours(shift(one, 3), "fitted")
    assert (found.index[0], found.distance[0]) == (3, 0)


def test_confusion_has_the_true_label_in_rows():
    from sklearn.metrics import confusion_matrix

    test = mnist("test")
    expected = confusion_matrix(test.labels[:300], recognise_digits(test.bitmaps(slice(300))))
    assert not np.array_equal(expected, expected.T)
    assert np.array_equal(confusion("hamming", range(300)), expected)
    assert np.array_equal(confusion("hamming", []), np.zeros((10, 10)))


@pytest.mark.parametrize("rung", RUNGS)
def test_lists_and_image_values_are_read_like_booleans(rung):
    bitmaps = mnist().bitmaps(slice(3))
    assert recognise_digits((bitmaps * 255).tolist(), rung).tolist() == [5, 0, 4]
    assert recognise_digits(bitmaps[:0], rung).shape == (0,)


@pytest.mark.parametrize(
    ("bitmaps", "method", "message"),
    [
        (EMPTY, "hamming", r"\(20, 20\)"),
        (np.zeros((1, 28, 28)), "elastic", "28"),
        (np.full((1, 20, 20), 0.5), "elastic", "0.5"),
        (np.full((1, 20, 20), np.nan), "hamming", "nan"),
        (EMPTY[None], "tangent", "tangent"),
        (EMPTY[None], ["elastic"], "method"),
    ],
)
def test_a_refusal_names_its_cause(bitmaps, method, message):
    with pytest.raises(InputError, match=message):
        recognise_digits(bitmaps, method)
