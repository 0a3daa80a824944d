import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from core import read_digit
from core.bitmaps import fit, shift
from tests.pages.visitor import ROOT, example
from ui.lessons.digits.checks import count_ballot, count_pixels, deal_ballot, deal_pictures
from ui.lessons.digits.scene import BLANK, held_out
from ui.stage.widgets.grid import pack


def test_opens_on_a_real_seven_whose_neighbours_are_sevens(visit):
    readouts = visit("digits").readouts
    assert readouts["hamming"] == "86"
    assert {readouts[f"neighbour{rank}"] for rank in range(1, 6)} == {readouts["vote"]} == {"7"}


def test_the_handouts_bit_strings():
    assert example("digits", "bits").readouts == {"hamming": "3", "xor": "011001"}


def test_bad_bit_strings_are_explained():
    page = example("digits", "bits")
    assert "3 and 5" in page.edit(x="101", y="10111").notes
    assert "'2' is not a bit" in page.edit(x="10211").notes
    assert page.readouts["hamming"] == "–"


def test_the_handouts_small_digits():
    assert example("digits", "small").readouts == {"cd": "10", "ce": "10", "de": "14"}
    shifted = example("digits", "shift")
    assert shifted.readouts["ef"] == "10"
    assert "left the grid: 4" in shifted.notes


def test_the_ladder_shows_each_failure_and_its_cure(visit):
    assert (
        visit(
            "digits",
            a="AAAAAAAAH8AACAAAgAAQAAEAACAAAgAAQAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
            b="HAAD__gD_8AAGAABgAAwAAcAAGAADgAAwAAMAAGAADgABwAAYAAMAAHAABwAAcAAGAA",
            pen="thin",
        ).readouts["vote"],
        visit(
            "digits",
            a="AAAAAAAAH8AACAAAgAAQAAEAACAAAgAAQAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
            b="HAAD__gD_8AAGAABgAAwAAcAAGAADgAAwAAMAAGAADgABwAAYAAMAAHAABwAAcAAGAA",
            pen="thin",
            rung="fitted",
        ).readouts["vote"],
    ) == ("1", "7")
    assert (
        visit(
            "digits",
            a="AAAAAAAAH8AACAAAgAAQAAEAACAAAgAAQAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA",
            b="HAAD__gD_8AAGAABgAAwAAcAAGAADgAAwAAMAAGAADgABwAAYAAMAAHAABwAAcAAGAA",
            pen="thin",
        )
        .call("arrange", "a", "fit")
        .readouts["vote"]
        == "7"
    )
    page = example("digits", "ladder")
    assert [page.edit(rung=rung).readouts["vote"] for rung in ("hamming", "fitted", "elastic")] == [
        "1",
        "5",
        "6",
    ]
    assert page.find("trails")[0][1]["d"]


def test_ink_pushed_off_the_grid_is_reported_until_the_next_change(visit):
    page = visit("digits")
    top_row = page.scene.bitmap("a")[0].sum()
    assert f"left the grid: {top_row}" in page.call("move", "a", 0, -1).notes
    assert page.edit(pen="thin").notes == ""


def test_loading_gives_a_new_digit_each_time(visit):
    page = visit("digits")
    first = page.call("load", "a", 3).scene.a
    assert page.readouts["vote"] == "3"
    assert page.call("load", "a", 3).scene.a != first


def test_an_empty_grid_gets_no_verdict(visit):
    assert visit("digits", a=BLANK, rung="elastic").readouts["vote"] == "–"


def test_the_page_measures_the_whole_test_set(visit):
    page = visit("digits").choose("trial.size", 10000)
    assert "read right" not in page.words
    assert "9,462 of 10,000" in page.press("Run the test").words
    assert "read right" not in page.choose("trial.shift", 1).words


def test_a_scan_lands_in_grid_a_and_a_bad_file_changes_nothing(visit):
    scan = np.full((20, 20), 255, dtype=np.uint8)
    scan[4:16, 9:11] = 0
    file = io.BytesIO()
    Image.fromarray(scan).save(file, "PNG")
    page = visit("digits")
    page.upload("one.png", file.getvalue())
    np.testing.assert_array_equal(page.scene.bitmap("a"), fit(scan == 0))
    assert "two.png" in page.upload("two.png", b"no picture").warnings
    assert not page.file_ids
    assert page.scene.bitmap("a").sum() == 60


def test_a_stroke_made_before_a_shift_shows_does_not_take_the_shift_back(visit):
    dot = np.zeros((20, 20), dtype=bool)
    dot[0, 0] = True
    paint = {"call": ["paint", "a", pack(dot), True]}
    page = visit("digits", a=BLANK).send(paint, {"call": ["move", "a", 1, 0]}, paint)
    assert np.argwhere(page.scene.bitmap("a")).tolist() == [[0, 0], [0, 1]]


def test_three_bit_strings_name_their_nearest_pair():
    page = example("digits", "bits").edit(z="110111")
    assert page.readouts == {"xy": "3", "xz": "1", "yz": "4"}
    assert page.notes == "Nearest: x to z."
    assert "6 and 2" in page.edit(z="11").notes


@pytest.mark.parametrize("rung", ["hamming", "fitted"])
def test_a_one_with_an_upstroke_is_read_right_after_another_was_taught(visit, rung):
    first = read_digit(ROOT / "tests" / "cases" / "upstroke_1.png", fit=True)
    second = first | shift(first, down=1)
    second[-2:] = False
    page = visit("digits").edit(rung=rung, a=pack(second))
    assert page.readouts["vote"] != "1"
    page.edit(a=pack(first)).call("teach", 4).call("teach", 1)
    assert (len(page.scene.taught), page.readouts["neighbour1"]) == (1, "1")
    assert visit("digits", **page.query).edit(a=pack(second)).readouts["vote"] == "1"
    assert page.edit(a=held_out(7)).readouts["vote"] == "7"


def test_three_taught_ones_make_the_elastic_distance_read_most_others_like_them(visit):
    def drawn():
        (x, y), image = random.integers((11, 0), (14, 2)), Image.new("1", (20, 20))
        left, down, foot = random.integers((6, 5, -1), (9, 9, 2))
        ImageDraw.Draw(image).line([(x - left, y + down), (x, y), (x + foot, 19)], 1, 2)
        return pack(np.array(image))

    def read_right():
        return sum(page.edit(a=drawing).readouts["vote"] == "1" for drawing in others)

    random, page = np.random.default_rng(0), visit("digits", rung="elastic")
    others = [drawn() for _ in range(20)]
    assert read_right() < 5
    for _ in range(3):
        page.edit(a=drawn()).call("teach", 1)
    assert read_right() > 10


def test_an_empty_grid_teaches_nothing(visit):
    page = visit("digits").edit(a=BLANK).call("teach", 1)
    assert (page.scene.taught, page.notes) == ((), "Nothing is drawn in a yet")


def test_a_stray_tap_does_not_spoil_the_ladder(visit):
    dot = pack(np.eye(20, dtype=bool))
    page = visit("digits", step="ladder").call("paint", "a", dot, True)
    assert page.notes
    assert page.edit(rung="fitted").verdict != "solved"
    assert page.edit(rung="elastic").verdict == "solved"
    assert page.call("paint", "a", dot, True).edit(rung="hamming").edit(rung="elastic").verdict == "solved"


def test_only_teaching_that_one_as_a_one_solves_the_task(visit):
    page = visit("digits", step="teach").call("teach", 4).edit(a=held_out(1))
    assert page.verdict != "solved"
    assert visit("digits", **page.query | {"a": held_out(1)}).verdict != "solved"
    assert page.call("teach", 1).verdict == "solved"
    assert page.press("Clear").verdict == "solved"


def test_a_tied_vote_says_so_beside_its_result(visit):
    pages = (visit("digits", step="neighbours").edit(a=held_out(8, which)) for which in range(200))
    assert any("Tied at 2 votes" in page.text for page in pages)


def test_no_usual_mistake_gives_a_checks_answer():
    for deal in range(200):
        pair, ballot = deal_pictures(deal), count_ballot(deal_ballot(deal))
        wrong = count_pixels(pair)
        assert (pair.bitmap("c") ^ pair.bitmap("d")).sum() not in wrong.values()
        assert (ballot["votes"], ballot["closest"] != ballot["commonest"]) == (3, True)
