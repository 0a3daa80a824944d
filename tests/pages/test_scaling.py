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


@pytest.mark.parametrize("factor", [0.001, 0.005, 0.01, 1, 1000])
def test_no_named_unit_and_no_near_miss_is_a_fair_one(visit, factor):
    assert visit("scaling", step="balance").edit(factor=factor).verdict != "solved"


def test_a_stray_tap_on_the_plot_does_not_spoil_the_fair_unit(visit):
    page = visit("scaling", step="balance").call("point_at", 49, 6400)
    assert page.edit(factor=0.006).verdict == "solved"


@pytest.mark.parametrize(("step", "result"), [("standardising", "≈ 2.62"), ("min_max", "≈ 1.")])
def test_a_worked_scaling_follows_q_and_is_the_same_in_any_unit(visit, step, result):
    page = visit("scaling", step=step).call("point_at", 49, 6400)
    for factor, mass in ((1, "(6300 −"), (0.001, "(6.3 −")):
        (takeaway,) = page.edit(factor=factor).marked("data-takeaway")
        assert mass in takeaway
        assert result in takeaway
