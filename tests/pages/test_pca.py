import numpy as np
import pytest

from tests.pages.visitor import example


def test_turning_to_the_best_makes_the_covariance_diagonal(visit):
    page = visit("pca")
    assert page.readouts["covariance"] != "0"
    found = page.call("turn_to_best").readouts
    least, most = np.linalg.eigvalsh(np.cov(np.transpose(page.scene.points)))
    assert [float(found["along"]), float(found["across"])] == pytest.approx([most, least], abs=5e-5)
    assert found["covariance"] == "0"


def test_the_axis_turns_about_the_mean(visit):
    page = visit("pca", points="1_1~3_1~").call("turn", 2, 5)
    assert (page.scene.angle, page.readouts["along"], page.readouts["across"]) == (90, "0", "2")


def test_standardised_iris():
    page = example("pca", "iris")
    assert all(share in page.text for share in ("72.96%", "22.85%", "3.67%", "0.52%"))
    assert page.readouts["kept"] == "95.81%"
    assert page.edit(kept=13).readouts["distance"] == "100.00%"


@pytest.mark.parametrize("data", ["cloud", "iris", "wine", "penguins"])
@pytest.mark.parametrize("standardise", ["0", "1"])
def test_the_steps_and_the_svd_show_the_same_variances(visit, data, standardise):
    found = visit("pca", data=data, standardise=standardise).readouts
    by_steps, by_svd = ([found[name] for name in found if way in name] for way in ("by_steps", "by_svd"))
    assert by_steps == by_svd != []


def test_raw_wine_is_one_feature():
    page = example("pca", "wine")
    assert "99.8% of the raw variance" in page.notes
    assert "raw variance" not in page.edit(standardise=True).notes


@pytest.mark.parametrize("points", ["0_0~1_2~3_6~", "3_6~1_2~0_0~"])
def test_a_line_has_one_axis_in_either_order(visit, points):
    notes = visit("pca", points=points, principal="1").notes
    assert "±(0.4472, 0.8944)" in notes
    assert "one line" in notes


def test_nothing_drawn_flips_where_the_sign_convention_does(visit):
    def names(y):
        shapes = visit("pca", points=f"0_0~1_{y}~", principal="1").plane("cloud")["shapes"]
        return np.array(sorted(shape["at"] + shape["offset"] for shape in shapes if shape["type"] == "label"))

    assert names(-0.999).shape == (2, 4)
    assert names(-0.999) == pytest.approx(names(-1.001), abs=0.01)


@pytest.mark.parametrize(
    ("points", "words"),
    [("0.1_0.7~0.1_0.7~0.1_0.7~", "coincide"), ("1_0~0_1~-1_0~0_-1~", "no axis is the first")],
)
def test_clouds_without_a_first_axis_are_explained(visit, points, words):
    page = visit("pca", points=points, principal="1")
    assert words in page.notes
    assert not [shape for shape in page.plane("cloud")["shapes"] if shape["type"] == "label"]
