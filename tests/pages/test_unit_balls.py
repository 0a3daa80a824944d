from ui.lessons.unit_balls.steps import LESSON
from ui.stage.links import to_query


def test_opens_on_the_handout(visit):
    page = visit("unit_balls")
    assert page.readouts == {"l1": "7", "l2": "5", "linf": "4", "lp": "4.4979"}
    assert r"\sqrt{3^{2}+4^{2}}= 5" in page.formulas
    assert r"\approx 4.4979" in page.formulas


def test_moving_b_changes_the_numbers_and_the_link(visit):
    page = visit("unit_balls").edit(b=(6, 13), p="inf")
    assert page.readouts == {"l1": "17", "l2": "13", "linf": "12", "lp": "12"}
    assert page.query == {"v": "1", "b": "6_13", "p": "inf"}


def test_l1_and_l2_pick_different_candidates(visit):
    readouts = visit("unit_balls", **to_query(LESSON.presets["rivals"])).readouts
    assert (readouts["nearest_l2"], readouts["nearest_l1"]) == ("B", "C")


def test_a_tie_names_every_nearest_point(visit):
    assert visit("unit_balls").call("add", 5, 4).readouts["nearest_l2"] == "B, C"


def test_p_below_one_shows_the_shorter_detour(visit):
    page = visit("unit_balls", a="0_0", b="4_9", p="0.5")
    assert page.readouts["lp"] == "25"
    assert "costs 13, less than the direct 25" in page.notes


def test_coincident_points_are_at_distance_zero(visit):
    assert set(visit("unit_balls", b="1_1").readouts.values()) == {"0"}


def test_a_refused_value_is_explained_and_changes_nothing(visit):
    page = visit("unit_balls").edit(p="0.1")
    assert "the least is 0.25" in page.notes
    assert page.scene.p == 3
    assert "not the kind of number" in page.edit(p="three").notes
    assert page.edit(p=2).notes == ""
