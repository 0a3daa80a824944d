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


@pytest.mark.parametrize("stray", [("add", 2.5, -1), ("add", 3, -3), ("remove", 6)], ids=str)
def test_a_stray_tap_leaves_the_axis_to_be_tipped(visit, stray):
    page = visit("pca", step="tip")
    assert page.plane("cloud")["add"] is None
    assert page.call(*stray).edit({"points.0": (-2.1, -0.9)}).edit({"points.3": (-4, 4)}).verdict == "solved"


def test_the_axis_is_tipped_neither_by_a_near_point_nor_by_mirroring_the_cloud(visit):
    assert visit("pca", step="tip").edit({"points.3": (-1, 2)}).verdict == ""
    mirrored = [(-x, y) for x, y in example("pca", "tip").scene.points]
    assert visit("pca", step="tip").edit(points=mirrored).verdict == ""


def test_no_covariance_at_the_least_variance_does_not_solve_the_most(visit):
    assert [visit("pca", step="most").edit(angle=angle).verdict for angle in (118.3, 28.3)] == ["", "solved"]


@pytest.mark.parametrize("angle", [0, 40, -110])
def test_the_rectangles_signed_areas_give_the_covariance(angle):
    page = example("pca", "covariance").edit(angle=angle)
    areas = [
        np.linalg.norm(np.diff(shape["points"][:3], axis=0), axis=1).prod()
        * (1 if shape["tone"] == "green" else -1)
        for shape in page.plane("cloud")["shapes"]
        if shape.get("closed")
    ]
    assert sum(areas) / (len(areas) - 1) == pytest.approx(float(page.readouts["covariance"]), abs=1e-3)


def test_the_scores_are_written_only_once_the_variance_is_answered(visit):
    def labels(page):
        return [shape for shape in page.plane("cloud")["shapes"] if shape["type"] == "label"]

    page = visit("pca", step="spread")
    assert (len(labels(page)), len(labels(page.respond("1")))) == (0, 3)


def test_both_rows_of_the_product_are_worked_out(visit):
    text = visit("pca", step="components").words
    assert "5.84×0.8 + 2.88×0.6 = 6.4" in text
    assert "2.88×0.8 + 4.16×0.6 = 4.8" in text
    assert "5.84×0.8 + 2.88×(-0.6) ≈ 2.94" in visit("pca", step="product").words
