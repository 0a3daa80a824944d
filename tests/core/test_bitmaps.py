import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import ndimage

from core import InputError
from core.bitmaps import centre, crop, differing, fit, from_bits, from_rows, ink_lost, shift, shift_curve
from core.images.mnist import mnist

TWO = from_rows("01110 00010 00100 01000 11111")


def test_the_shifted_two_is_ten_from_itself_and_loses_four_pixels():
    assert (differing(TWO, shift(TWO, 2)), ink_lost(TWO, 2)) == (10, 4)
    assert shift_curve(TWO, [0, 2, 5]).tolist() == [0, 10, 11]


@given(arrays(bool, (5, 5)), st.integers(-7, 7), st.integers(-7, 7))
def test_shift_agrees_with_scipy(bitmap, right, down):
    np.testing.assert_array_equal(shift(bitmap, right, down), ndimage.shift(bitmap, (down, right), order=0))


def test_real_digits_are_already_centred():
    digits = mnist("test").bitmaps(np.arange(200))
    np.testing.assert_array_equal([centre(digit) for digit in digits], digits)


def test_fitting_fills_the_grid_and_keeps_the_proportions():
    bitmap = np.zeros((20, 20), dtype=bool)
    bitmap[1:6, 16:18] = True
    assert crop(fit(bitmap)).shape == (20, 8)
    assert fit(bitmap)[:, 6:14].all()


@given(arrays(bool, (20, 20)))
def test_fitting_keeps_ink_if_there_is_any(bitmap):
    assert fit(bitmap).any() == bitmap.any()


def test_typed_bits():
    assert from_bits("１0 1").tolist() == [True, False, True]
    with pytest.raises(InputError, match="'2' is not a bit"):
        from_bits("102")
