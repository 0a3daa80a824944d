import math
from urllib.parse import urlencode

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor

from tests.pages.visitor import example
from ui.lessons.knn import figures
from ui.lessons.knn.scene import MAX_POINTS
from ui.stage.course import lesson_named
from ui.stage.distance_picker import PLANAR


def table(page):
    rows = np.array(list(page.scene.slots.values()))
    return rows[:, :2], rows[:, 2].astype(int)


def colours(page, key="map"):
    return set(page.plane(key)["raster"]["runs"][::2])


def test_the_opening_numbers_are_those_of_scikit_learn(visit):
    page = visit("knn")
    points, labels = table(page)
    peer = KNeighborsClassifier(5).fit(points, labels)
    assert page.readouts == {
        "guess": "AB"[peer.predict([page.scene.q])[0]],
        "training": f"{100 * peer.score(points, labels):.1f}",
        "left_out": f"{100 * peer.score(None, labels):.1f}",
    }


def test_one_neighbour_overfits_and_all_of_them_say_nothing():
    page = example("knn", "overfit")
    assert page.readouts["training"] == "100.0" and float(page.readouts["left_out"]) < 85
    assert page.edit(k=MAX_POINTS).readouts == {"guess": "A", "training": "36.0", "left_out": "–"}
    assert colours(page) == {0}


def test_every_planar_distance_draws_regions(visit):
    page = visit("knn", weighted="1")
    for metric in PLANAR:
        assert colours(page.edit({"measure.metric": metric})) >= {0, 1}, metric


def test_ties_are_shown():
    page = example("knn", "tie")
    assert "B wins because it has the nearer point" in page.notes
    assert colours(page) == {0, 1, 3, 4}  # two classes, ties, and the borders
    page.edit(q=(-0.5, 0), k=1)
    assert "2 points qualify with k = 1" in page.notes and "listed first" in page.notes


def test_two_distances_disagree_only_if_they_rank_differently():
    page = example("knn", "penguins")
    assert page.readouts["guess"] != page.readouts["guess_other"]
    assert float(page.readouts["disagree"]) > 0 and 4 in colours(page, "map_other")
    assert page.edit({"other.metric": "sqeuclidean"}).readouts["disagree"] == "0"
    assert 4 not in colours(page, "map_other")


@pytest.mark.parametrize("weights", ["uniform", "distance"])
def test_a_mark_is_the_mean_of_the_closest_friends(weights):
    page = example("knn", "marks").edit(weighted=weights == "distance")
    peer = KNeighborsRegressor(3, weights=weights).fit(*table(page))
    assert float(page.readouts["guess"]) == round(peer.predict([page.scene.q])[0], 1)
    assert page.call("add", *page.scene.q).edit(k=1).readouts["guess"] == "80"


def test_points_are_added_moved_relabelled_and_erased(visit):
    page = visit("knn").call("choose", "blank")
    assert "no points" in page.notes
    assert page.call("add", 1, 1).readouts == {"guess": "A", "training": "100.0", "left_out": "–"}
    page.edit(pen=1, k=1).call("add", 2, 2)
    assert page.call("move", 1, 0, 0).readouts["guess"] == "B"
    assert page.edit(pen=2).call("tap", 1).readouts["guess"] == "C"
    assert page.edit(pen=-1).call("tap", 0).scene.slots == {1: (0, 0, 2)}


def test_the_link_stays_short_after_edits(visit):
    page = example("knn", "penguins").call("remove", 0).call("move", 0, 1.234, -1.234).call("move", 50, 1, 1)
    assert len(urlencode(page.query)) < 250
    assert visit("knn", **page.query).scene == page.scene


def test_a_full_picture_refuses_another_point(visit):
    changes = [(slot, slot / 100, slot % 7 / 7, slot % 2) for slot in range(MAX_POINTS)]
    assert "the limit is 200" in visit("knn").edit(changes=changes).call("add", 0, 1).notes


def test_what_is_undefined_is_explained_and_the_rest_still_shows(visit):
    page = visit("knn", q="0_0", **{"measure.metric": "cosine"})
    assert "undefined" in page.notes and page.readouts["guess"] == "–"
    assert colours(page) >= {0, 1}
    page.edit({"compare": True, "measure.metric": "formula", "measure.expression": "x -"})
    assert page.notes.count("cannot be read") == 1
    assert page.readouts["disagree"] == "–" and page.readouts["guess_other"] in "AB"


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"k": 1},
        {"k": 200},
        {"k": 4, "weighted": 1},
        {"data": "marks", "k": 3},
        {"data": "penguins", "k": 6},
        {"measure.metric": "formula"},
    ],
    ids=str,
)
def test_a_rough_reply_has_the_same_numbers_and_a_coarser_map_until_the_whole_is_known(visit, fields):
    page = visit("knn", v="1", **fields)
    figures.regions.cache.discard()
    whole, page.host = (page.readouts, page.formulas), page.host._replace(is_busy=True)
    assert page.send().screen["rough"]
    assert ((page.readouts, page.formulas), page.plane("map")["raster"]["height"]) == (whole, 24)
    visit("knn", v="1", **fields)
    assert not page.edit(q=(1, 1)).screen["rough"]


@pytest.mark.parametrize("step", ["marks", "predict"])
def test_q_covers_no_mark(step):
    line = 16 * 4.4 / 200  # of text, on a map that is 200 pixels tall
    for deal in range(300):
        scene = lesson_named("knn").steps[step].start(deal)
        for row, mark in zip(scene.slots.values(), figures.marks(scene), strict=True):
            place = np.add(row[:2], line * np.array(mark["offset"]))
            for covered in (scene.q, np.add(scene.q, (0.8 * line, 0.9 * line))):
                assert math.dist(place, covered) > 0.9 * line, deal


def test_the_red_rings_are_the_points_that_scikit_learn_misses(visit):
    page = visit("knn", step="held_out")
    points, labels = table(example("knn", "held_out"))
    missed = np.flatnonzero(KNeighborsClassifier(1).fit(points, labels).predict(None) != labels)
    (rings,) = page.plane("map")["shapes"]
    assert (rings["points"], page.plane("map")["handles"]) == ([f"P{i + 1}" for i in missed], [])


@pytest.mark.parametrize("step", ["score", "predict"])
def test_a_check_draws_no_neighbours_until_it_is_answered(visit, step):
    plane = visit("knn", step=step).plane("map")
    assert plane["raster"] is None and {shape["type"] for shape in plane["shapes"]} <= {"label"}


def test_a_task_keeps_its_points_and_refuses_wrong_solutions(visit):
    page = visit("knn", step="best_k").call("add", 0, 0)
    assert len(page.plane("map")["clouds"][0]["points"]) == 75
    assert [page.edit(k=k).verdict for k in (2, 75, 7)] == ["", "", "solved"]
    page = visit("knn", step="disagree").call("add", 2, 1.8)
    assert [page.edit(q=q).verdict for q in ((-2, 0.5), (2, 1.8))] == ["", "solved"]
