import numpy as np
import pytest
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from core import InputError
from core.geometry.scalers import fit_scaler, scaled


@pytest.mark.parametrize(("scaling", "reference"), [("zscore", StandardScaler), ("minmax", MinMaxScaler)])
def test_held_out_rows_are_scaled_as_scikit_learn_scales_them(scaling, reference):
    rows = np.random.RandomState(0).normal(5, (1, 100, 0.01), (40, 3))
    expected = reference().fit(rows[:30]).transform(rows[30:])
    assert fit_scaler(rows[:30], scaling).apply(rows[30:]) == pytest.approx(expected)


@pytest.mark.parametrize("scaling", ["zscore", "minmax"])
@pytest.mark.parametrize("value", [0.1, 0, -1 / 3, 1e308, 1e-300])
@pytest.mark.parametrize("count", [1, 3, 49])
def test_a_constant_column_scales_to_zero(scaling, value, count):
    assert scaled([(value, row) for row in range(count)], scaling)[:, 0].tolist() == [0] * count


@pytest.mark.parametrize("unit", [1e-200, 1, 1e200])
def test_z_scores_do_not_depend_on_the_unit(unit):
    assert scaled([(unit,), (3 * unit,)]).ravel() == pytest.approx([-1, 1])


def test_raw_changes_nothing_and_pixels_do_not_wrap_round():
    assert scaled([(1, 2), (3, 5)], "raw").tolist() == [[1, 2], [3, 5]]
    assert fit_scaler(np.uint8([[10], [20]]), "minmax").apply(np.uint8([[5]])).tolist() == [[-0.5]]


def test_refusals_name_the_cause():
    with pytest.raises(InputError, match="no scaling called 'log'"):
        fit_scaler([(1,)], "log")
    with pytest.raises(InputError, match="2 and 1"):
        fit_scaler([(1, 2)]).apply([(1,)])
    with pytest.raises(InputError, match="finite"):
        fit_scaler([(np.nan,)])
    with pytest.raises(InputError, match="larger than"):
        fit_scaler([(-1e308,), (1e308,)])
