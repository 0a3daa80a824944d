import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cosine

from core import InputError
from core.geometry.angles import compare, laid_flat, normalised, read_vector

vectors = st.lists(st.integers(-50, 50), min_size=5, max_size=5).filter(any)


def test_a_right_angle_by_hand():
    assert compare((3, 4), (-4, 3)) == (0, (5, 5), pytest.approx(math.sqrt(50)), 0, pytest.approx(90))


def test_typed_decimals_that_cancel_give_exactly_zero():
    assert compare(read_vector("100000.1, 0.3"), read_vector("0.9, -300000.3")).dot == 0


def test_a_zero_vector_has_a_distance_but_no_angle():
    assert compare((0, 0), (5, 12)) == (0, (0, 13), 13, None, None)
    assert normalised((0, 0)).tolist() == [0, 0]


@given(vectors, vectors)
def test_laying_flat_keeps_lengths_angle_and_gap(a, b):
    found = compare(a, b)
    flat = compare(*laid_flat(found))
    assert found.cosine == pytest.approx(1 - cosine(a, b), abs=1e-9)
    assert (*flat.lengths, flat.l2, flat.dot) == pytest.approx(
        (*found.lengths, found.l2, np.dot(a, b)), abs=1e-8
    )


@given(vectors, vectors)
def test_on_the_unit_circle_cosine_is_the_dot_product(a, b):
    found = compare(normalised(a), normalised(b))
    assert (found.dot, found.l2**2) == pytest.approx((found.cosine, 2 - 2 * found.cosine), abs=1e-9)


@pytest.mark.parametrize(
    "text", ["1,-2,.5", " (1, −2, 0.5) ", "（１，－２，０。５）", "[1 -2\t5E-1]", "+1、-2;0.5,"]
)
def test_vectors_are_read_as_people_type_them(text):
    assert read_vector(text).tolist() == [1, -2, 0.5]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("()", "Type some"),
        ("1, nan", "'nan'"),
        ("1_0", "'1_0'"),
        ("2e9", "range"),
        ("1e-9", "range"),
        ("-", "'-'"),
    ],
)
def test_bad_text_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_vector(text)
