from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tests.pages.visitor import Visitor, example


def test_opens_on_the_handout(visit):
    page = visit("unit_balls")
    assert page.readouts == {"l1": "7", "l2": "5", "linf": "4", "lp": "4.4979"}
    assert r"\sqrt{3^{2}+4^{2}}= 5" in page.formulas
    assert r"\approx 4.4979" in page.formulas


def test_moving_b_changes_the_numbers_and_the_link(visit):
    page = visit("unit_balls").edit(b=(6, 13), p="inf")
    assert page.readouts == {"l1": "17", "l2": "13", "linf": "12", "lp": "12"}
    assert page.query == {"v": "1", "b": "6_13", "p": "inf"}


def test_l1_and_l2_pick_different_candidates():
    readouts = example("unit_balls", "rivals").readouts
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


@given(st.lists(st.tuples(st.integers(-2, 8), st.integers(-1, 7)), min_size=1, max_size=20))
def test_the_taxi_keeps_to_the_streets_and_only_a_detour_adds_length(places):
    page = Visitor("unit_balls", mode="streets").send(*({"call": ["steer", *at]} for at in places))
    scene = page.scene
    assert all(0 in np.subtract(*leg) for leg in pairwise(scene.corners))
    x, y = scene.taxi
    assert int(page.readouts["route"]) == abs(x - 1) + abs(y - 1) + abs(x - 4) + abs(y - 5)
    assert ("detour" in page.notes) == (page.readouts["route"] != "7")


def test_a_dragged_taxi_leaves_its_zigzag_behind(visit):
    page = visit("unit_balls", mode="streets")
    for at in ((1, 2), (2, 2), (2, 3), (3, 3), (3, 4)):
        page.call("steer", *at)
    assert page.scene.corners == [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (4, 5)]


def test_the_diamond_shows_once_each_of_its_sides_is_found(visit):
    page = visit("unit_balls", step="circle").call("mark", 3, 4).call("trace", 1.2, 1).call("mark", 5, 0)
    assert (page.readouts["found"], page.scene.marks) == ("1", ((3, 4), (5, 0)))
    for at in ((2, 3), (-1, 4), (-4, -1), (3.2, -1.9)):
        assert not any(shape.get("closed") for shape in page.plane("trace")["shapes"])
        page.call("trace", *at)
    assert sorted(page.plane("trace")["shapes"][0]["points"]) == [[-5, 0], [0, -5], [0, 5], [5, 0]]
    assert page.verdict == "solved"
