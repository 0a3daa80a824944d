import pytest

from tests.pages.visitor import example
from ui.stage.course import lesson_named


def test_kitten_is_three_from_sitting(visit):
    page = visit("edit_distance")
    assert page.readouts == {"edits": "3", "back": "3", "hamming": "—"}
    assert "these are 6 and 7" in page.text
    assert "k → s sitten" in page.text


def test_shifted_bits_are_seven_by_hamming_and_two_by_edits():
    assert example("edit_distance", "slide").readouts == {"edits": "2", "back": "2", "hamming": "7"}


def test_unequal_costs_break_symmetry(visit):
    page = visit("edit_distance", a="cat", b="cart", insert="3")
    assert (page.readouts["edits"], page.readouts["back"]) == ("3", "1")
    assert "symmetry fails" in page.notes
    assert page.call("swap").readouts["edits"] == "1"


def test_a_dear_substitution_is_avoided(visit):
    page = visit("edit_distance", substitute="3")
    assert page.readouts["edits"] == "5"
    assert "k → s" not in page.text


@pytest.mark.parametrize(
    ("a", "b", "apart"),
    [
        ("𠮷野家", "吉野家", "1"),
        ("m\u0101", "ma\u0304", "0"),
        ("👨‍👩‍👧", "👍🏽", "1"),
        ("", "", "0"),
        ("Ab", "a ", "2"),
    ],
)
def test_characters_are_what_a_reader_sees(visit, a, b, apart):
    assert set(visit("edit_distance").edit(a=a, b=b).readouts.values()) == {apart}


def test_a_cell_shows_its_three_ways_in(visit):
    page = visit("edit_distance").call("point", 3.2, -1.9)
    assert "turning “ki” into “sit” costs 2" in page.notes
    assert all(way in page.formulas for way in ("D_{2,3}", "{2+1}", "{3+1}", "{1+1}"))
    assert "“kitt” into “sitt” costs 1" in page.call("replay", 1).notes
    assert page.call("replay", 3).query == {"v": "1"}


def test_a_free_edit_is_not_a_metric(visit):
    assert "not a metric" in visit("edit_distance", a="cat", b="dog", substitute="0").notes


def test_a_long_text_is_refused_and_kept(visit):
    page = visit("edit_distance").edit(a="x" * 21)
    assert "21 characters, and the limit is 20" in page.notes
    assert page.scene.a == "x" * 21


def labels_in(plane):
    return "".join(shape["text"] for shape in plane["shapes"] if shape["type"] == "label")


def test_the_words_are_lined_up_only_after_the_guess(visit):
    page = visit("edit_distance", step="kitten")
    assert labels_in(page.plane("letters")) == "AkittenBsitting"
    assert labels_in(page.respond("4").plane("letters")) == "Akitten–Bsitting"


def test_the_table_is_finished_only_by_all_three_right_entries(visit):
    page = visit("edit_distance", step="fill")
    assert labels_in(page.plane("edits")).endswith("???")
    for wrong in [(1, 2, 3), (2, 2, 2), (1, 1, 2), (0, 0, 2)]:
        assert page.edit(entries=wrong).verdict == ""
    assert page.edit(b="s").scene.b == "snow"
    assert page.edit(entries=(1, 2, 2)).verdict == "solved"


def test_a_dealt_cell_is_left_blank_with_all_before_it_filled(visit):
    for deal in range(5):
        page = visit("edit_distance", step="cell", deal=deal)
        scene = lesson_named("edit_distance").steps["cell"].start(deal)
        i, j = scene.cell
        assert sum(map(str.isdigit, labels_in(page.plane("edits")))) == i * (len(scene.b) + 1) + j


def test_an_edge_cell_has_one_way_in(visit):
    page = visit("edit_distance", step="cheapest").call("point", 2, 0)
    assert "diagonal: —. From above: —. From the left: 1 + 1" in page.marked("data-takeaway")[0]


@pytest.mark.parametrize("b", ["tone", "abcde", "stnoe", ""])
def test_texts_that_are_not_far_by_hamming_and_near_by_edits_solve_nothing(visit, b):
    assert visit("edit_distance", step="shifted").edit(b=b).verdict == ""


@pytest.mark.parametrize("mode", ["letters", "cells", "fill"])
@pytest.mark.parametrize(("a", "b"), [("", ""), ("a", ""), ("", "b")])
def test_every_view_draws_empty_texts(visit, mode, a, b):
    assert visit("edit_distance", mode=mode).edit(a=a, b=b).readouts["edits"] == str(len(a + b))
