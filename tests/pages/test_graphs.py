from itertools import combinations

import numpy as np
import pytest

from core.graphs.weights import example


def test_the_split_is_found_for_33_members_with_weights_and_32_without(visit):
    page = visit("graphs")
    assert (page.readouts["matched"], page.readouts["hops"], page.readouts["pieces"]) == ("33", "5", "1")
    assert page.edit(weighted=False).readouts["matched"] == "32"


def test_two_triangles_have_no_distance_until_an_edge_joins_them(visit):
    page = visit("graphs", source="triangles", pair="0_3")
    assert page.readouts == {"hops": "∞", "distance": "–", "pieces": "2"}
    assert r"0,\,0,\,3,\,3,\,3,\,3" in page.formulas
    assert "2 components" in page.notes
    page.call("drop", 0, "#4")
    assert (page.readouts["hops"], page.readouts["pieces"]) == ("1", "1")


def test_a_link_gives_the_picture_that_the_edits_led_to(visit):
    page = visit("graphs").call("flip", 16, 26).call("flip", 0, 31).call("flip", 2, 32)
    assert visit("graphs", **page.query).plane("eigenmap") == page.plane("eigenmap")


def test_a_tap_cuts_an_edge_and_another_mends_it(visit):
    page, middle = visit("graphs"), example("karate").layout[[0, 11]].T @ (0.2, 0.8)
    opening = page.plane("eigenmap")["shapes"][:2]
    page.call("cut", *middle.tolist())
    assert (page.readouts["pieces"], page.readouts["matched"]) == ("2", "32")
    assert page.call("cut", *middle.tolist()).plane("eigenmap")["shapes"][:2] == opening
    assert page.call("cut", 5, 5).scene.flips == ()


def test_a_graph_with_every_edge_cut_is_still_drawn(visit):
    page = visit("graphs", source="triangles", flips="0_1~1_2~0_2~3_4~4_5~3_5~")
    assert page.readouts["pieces"] == "6"
    dots = next(shape for shape in page.plane("eigenmap")["shapes"] if shape["type"] == "dots")
    assert len(np.unique(dots["points"], axis=0)) == 6


def test_a_link_with_nodes_that_the_graph_lacks_opens(visit):
    assert visit("graphs", source="ring", flips="0_99~3_3~", pair="40_2").readouts["hops"] == "6"


def test_a_link_to_somebody_elses_file_says_so_and_keeps_working(visit):
    page = visit("graphs", source="file", flips="0_11~")
    assert "not open here" in page.notes
    assert page.readouts["pieces"] == "1"
    assert page.call("flip", 16, 26).query == {"source": "file", "flips": "0_11~"}
    assert page.call("switch", "karate").call("flip", 16, 26).query == {"v": "1", "flips": "16_26~"}


def test_pasted_edges_travel_in_the_link(visit):
    page = visit("graphs")
    page.paste("from,to\nw,x\nx,y\ny,z")
    other = visit("graphs", **page.query)
    assert [handle["name"] for handle in other.plane("graph")["handles"]] == ["#w", "#x", "#y", "#z"]
    assert other.readouts["hops"] == "2"


def test_a_finger_that_reaches_a_node_from_the_middle_of_its_edge_cuts_the_edge(visit):
    first, second = example("ring").layout[:2]
    for share, flips in ((0.45, ((0, 1),)), (0.2, ())):
        page = visit("graphs", source="ring").call("pick", 0, (first + share * (second - first)).tolist())
        assert page.scene.flips == flips


@pytest.mark.parametrize(
    ("pair", "verdict"), [((4, 10), ""), ((5, 6), ""), ((14, 14), ""), ((17, 21), "solved")]
)
def test_twins_need_the_same_friends_and_not_just_the_same_spot(visit, pair, verdict):
    assert visit("graphs", step="twins").edit(pair=pair).verdict == verdict


def test_a_stray_tap_cuts_no_edge_in_the_search_for_twins(visit):
    page = visit("graphs", step="twins").call("flip", 14, 32)
    assert page.edit(pair=(14, 15)).verdict == "solved"


def test_nodes_on_one_spot_of_the_map_are_all_named(visit):
    shapes = visit("graphs", weighted="0", pair="14_15").plane("eigenmap")["shapes"]
    assert "15, 16" in [shape.get("text") for shape in shapes]


def test_few_single_edges_make_a_small_world_and_two_edges_never_count(visit):
    pairs = combinations(range(8), 2)
    solving = [pair for pair in pairs if visit("graphs", step="bridge").call("flip", *pair).verdict]
    assert solving == [(0, 6), (2, 4)]
    page = visit("graphs", step="bridge").call("flip", 1, 7).call("flip", 0, 6)
    assert (page.readouts["widest"], page.verdict) == ("3", "")
    assert page.call("flip", 1, 7).verdict == "solved"


def test_the_line_is_tidied_by_swaps_and_not_by_cutting_edges(visit):
    page = visit("graphs", step="tidy").call("flip", 0, 3)
    assert page.readouts == {"cost": "32"}
    for node, other in ((0, "#C"), (0, "#B"), (4, "#H")):
        assert not page.verdict
        page.call("swap", node, other)
    assert (page.readouts, page.verdict) == ({"cost": "18"}, "solved")


def test_seats_that_do_not_fit_and_a_graph_too_large_for_the_line_still_open(visit):
    assert visit("graphs", source="friends", mode="line", seats="1_1").readouts == {"cost": "32"}
    assert visit("graphs", mode="line").call("swap", 0, "#2").readouts["matched"] == "33"
