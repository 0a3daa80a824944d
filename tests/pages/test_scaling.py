import pytest

from tests.pages.visitor import example


@pytest.mark.parametrize(("name", "raw", "zscore"), [("wine", "137", "170"), ("recap", "298", "336")])
def test_the_measured_counts(name, raw, zscore):
    readouts = example("scaling", name).readouts
    assert (readouts["raw"], readouts["zscore"]) == (raw, zscore)


def test_proline_holds_nearly_all_of_the_raw_distance():
    readouts = example("scaling", "wine").readouts
    assert (readouts["share_raw"], readouts["share_zscore"]) == ("99.8%", "7.7%")


def test_kilograms_change_the_neighbour_unless_the_table_is_scaled(visit):
    page = visit("scaling")
    assert "Q is Chinstrap, and its nearest neighbour is Adélie" in page.notes
    assert page.readouts["share_raw"] == ">99.9%"
    assert page.edit(factor=0.001).readouts["share_raw"] == "2.1%"
    assert "nearest neighbour is Gentoo" in page.notes
    assert page.plane("plotted")["axes"]["titles"] == ["Bill length (mm)", "Body mass (kg)"]
    assert page.edit(scaling="zscore").formulas == page.edit(factor=1000).formulas
    assert "nearest neighbour is Chinstrap" in page.notes


def test_choosing_the_other_axis_swaps_the_two(visit):
    page = visit("scaling", factor="5").call("draw_across", 3)
    assert (page.scene.feature, page.scene.against, page.scene.factor) == (0, 3, 1)


def test_q_goes_to_the_row_under_the_hand(visit):
    scene = visit("scaling").call("point_at", 49, 6400).scene
    assert scene.values[scene.row].tolist() == [49.2, 6300]


def test_a_link_to_a_feature_that_the_table_lacks_is_reported(visit):
    assert "'feature'" in visit("scaling", feature="12").warnings
