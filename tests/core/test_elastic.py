"""The elastic distance: its arithmetic, its preparation of a drawing, and what it recognises."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from benchmarks.digit_accuracy import HELD_OUT, drawings
from core.bitmaps import crop, shift
from core.images import elastic
from core.images.elastic import edges, elastic_distance, match, prepare
from core.images.mnist import mnist
from core.images.recognition import RUNGS, neighbours, recognise_digits


def ink(rows, columns):
    bitmap = np.zeros((20, 20), dtype=bool)
    bitmap[rows, columns] = True
    return bitmap


def distance(a, b):
    return elastic_distance(edges(a[None]), edges(b[None]))[0]


def costs_by_definition(a, b):
    """The cost of each move of each pixel, as (row, column, 2 + down, 2 + right), in 64 bits."""
    a, b = (
        np.lib.stride_tricks.sliding_window_view(edges(x[None]).astype(np.int64), (3, 3), axis=(1, 2))
        for x in (a, b)
    )
    costs = np.zeros((20, 20, 5, 5))
    for row, column, i, j in np.ndindex(costs.shape):
        unlike = ((a[:, row + 2, column + 2] - b[:, row + i, column + j]) ** 2).sum()
        costs[row, column, i, j] = unlike / 30**2 + 0.03 * ((i - 2) ** 2 + (j - 2) ** 2)
    return costs


STRIPES = ink(slice(None), np.arange(20) % 8 < 4)
AWKWARD = {
    "empty": ink([], []),
    "full": ~ink([], []),
    "dot": ink(19, 19),
    "dash": ink(0, slice(None)),
    "corners": ink([0, 19], [19, 0]),
    "chequers": np.indices((20, 20)).sum(axis=0) % 2 == 0,
}


def test_edges_are_damped_sobel_gradients():
    digit = mnist().bitmaps(0)
    blurred = ndimage.gaussian_filter(np.pad(digit, 3).astype(float), 0.7, radius=2, mode="constant")
    gradient = np.array([ndimage.sobel(blurred, axis, mode="constant") for axis in (0, 1)])
    expected = 30 * gradient / np.sqrt((gradient**2).sum(axis=0) + 4)
    assert edges(digit[None])[..., 0] == pytest.approx(expected, abs=0.501)


@pytest.mark.parametrize("pair", [mnist().bitmaps([0, 1]), (STRIPES, ~STRIPES)], ids=["digits", "opposites"])
def test_the_distance_follows_its_definition(pair):
    assert distance(*pair) == pytest.approx(costs_by_definition(*pair).min(axis=(2, 3)).sum())


def test_no_cost_can_overflow():
    assert np.hypot(*edges(np.array([STRIPES, np.tri(20, dtype=bool)]))).max() <= elastic._EDGE_UNIT
    assert 9 * (2 * elastic._EDGE_UNIT) ** 2 + elastic._MOVE_PRICE * 2 * elastic.REACH**2 < 2**15


def test_a_shift_is_cheap_only_within_reach():
    bar = ink(slice(4, 16), slice(5, 8))
    assert distance(bar, bar) == 0
    assert 0 < 10 * distance(bar, shift(bar, 2)) < distance(bar, shift(bar, 6))


def test_the_match_shows_the_moves_behind_the_reported_distance():
    drawing = mnist().bitmaps(7).T
    found = neighbours(drawing, "elastic")
    shown = match(drawing, mnist().bitmaps(found.index[2]))
    rows, columns = np.indices((20, 20))
    costs = costs_by_definition(shown.drawing, shown.digit)
    taken = costs[rows, columns, shown.moves[..., 0] + 2, shown.moves[..., 1] + 2]
    assert shown.drawing.dtype == shown.digit.dtype == bool
    assert taken.sum() == pytest.approx(found.distance[2])


@pytest.mark.parametrize("index", [0, 3, 250, 31_415, 59_999])
def test_a_training_digit_matches_itself_without_moving(index):
    digit = mnist().bitmaps(index)
    found = neighbours(digit, "elastic")
    assert (found.index[0], found.distance[0]) == (index, 0)
    assert not match(digit, mnist().bitmaps(found.index[0])).moves.any()


def test_a_thin_slanted_line_is_thickened_and_stood_up():
    line = ink(np.arange(20), 12 - np.arange(20) // 2)
    upright = prepare(line[None])[0]
    centres = upright @ np.arange(20) / upright.sum(axis=1)
    assert abs(centres - 9.5).max() <= 1.5
    assert upright.sum() >= 2 * line.sum()


@given(st.integers(0, 11), st.integers(0, 11))
def test_where_a_drawing_is_makes_no_difference(right, down):
    seven = ink(0, slice(6)) | ink(np.arange(9), 5 - np.arange(9) // 3)
    corner, moved = prepare(np.array([seven, shift(seven, right, down)]))
    assert np.array_equal(corner, moved)
    assert len(crop(moved)) == 20


@pytest.mark.parametrize("rung", RUNGS)
@pytest.mark.parametrize("name", AWKWARD)
def test_any_drawing_has_neighbours_in_order_and_is_left_unchanged(name, rung):
    bitmap = AWKWARD[name].copy()
    found = neighbours(bitmap, rung, 201)
    assert len(set(found.index)) == 201
    assert np.isfinite(found.distance).all()
    assert found.distance.tolist() == sorted(found.distance)
    assert np.array_equal(bitmap, AWKWARD[name])


def test_visitors_arriving_together_share_one_library_and_get_their_own_answers():
    elastic._library.cache.discard()
    with ThreadPoolExecutor(4) as pool:
        libraries = list(pool.map(lambda _: elastic._library(), range(4)))
        found = list(pool.map(elastic.nearest_elastic, mnist().bitmaps(slice(12))))
    assert [each.index[0] for each in found] == list(range(12))
    assert len(set(map(id, libraries))) == 1


def test_held_out_digits_are_read_far_better_than_by_hamming():
    def errors(rung):
        second = [neighbours(mnist().bitmaps(index), rung, 2).label[1] for index in HELD_OUT[:500]]
        return (second != mnist().labels[HELD_OUT[:500]]).sum()

    assert errors("elastic") <= 5 < errors("hamming") / 2


@pytest.mark.parametrize(("height", "pen"), [(9, 1), (13, 2), (18, 1)])
def test_mouse_strokes_are_read_better_on_each_rung(height, pen):
    bitmaps, labels = drawings(height, pen, repeats=1)
    hamming, fitted, best = ((recognise_digits(bitmaps, rung) == labels).mean() for rung in RUNGS)
    assert hamming < fitted < best
    assert best >= 0.95
