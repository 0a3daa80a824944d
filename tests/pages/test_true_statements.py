"""Sentences and refusals that must fit the scene they are about."""

import pytest

from core import InputError, distance
from core.images.mnist import mnist
from core.typed import typed_number
from ui.stage.widgets.grid import pack


def test_pca_blames_a_unit_only_where_units_differ(visit):
    assert "thanks to its unit" not in visit("pca", data="iris", standardise="0").notes
    assert "thanks to its unit" in visit("pca", data="wine", standardise="0").notes


def test_pca_counts_every_pair_and_says_that_one_is_left_out(visit):
    assert "of the 11,175 pairs" in (text := visit("pca", data="iris").text)
    assert "leave out 1 of" in text
    assert "leave out" not in visit("pca", data="wine").text


@pytest.mark.parametrize(
    ("typed", "value"), [("1/2", 0.5), ("0,94", 0.94), ("1。5", 1.5), ("93.75%", 0.9375)]
)
def test_every_box_reads_a_typed_number_alike(visit, typed, value):
    assert visit("unit_balls").edit(p={"typed": typed}).scene.p == value
    assert visit("unit_balls").edit(b=[{"typed": typed}, 2]).scene.b == (value, 2)
    assert visit("feature_table").call("weigh", 0, {"typed": typed}).scene.weights[0] == value
    assert visit("ratings").call("write", -1, 0, typed).scene.sheet().weights[0] == value
    cells = [["", "size"], ["a", "0"], ["b", typed], ["c", "2"]]
    assert visit("feature_table").edit(cells=cells, numeric=[0]).readouts["distance"] == f"{value / 2:.4g}"
    if "," not in typed:  # which parts a vector's numbers
        assert visit("cosine").edit(mode="typed", typed=[typed, "1", ""]).readouts["dot"] == str(value)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("1,250", "thousands or decimals"), ("1/0", "not a real"), ("nan", "not a real"), ("∞", "not a real")],
)
def test_what_is_no_clear_number_is_refused(typed, why):
    with pytest.raises(InputError, match=why):
        typed_number(typed)


def test_a_percentage_is_a_hundredth_in_an_answer(visit):
    answers = {"60%": "right", "0.6%": "missed", "3/5": "right"}
    assert {typed: visit("cosine", step="by_hand").respond(typed).verdict for typed in answers} == answers
    answers = {"39.9%": "right", "39.9": "right", "0.4": "right", "0.399%": "wrong"}
    assert {typed: visit("your_data", step="baseline").respond(typed).verdict for typed in answers} == answers


def test_equally_near_digits_share_the_last_place_and_the_page_says_so(visit):
    page = visit("digits", a=pack(mnist("test").bitmaps(257)))
    assert "share the last votes" in page.notes


@pytest.mark.parametrize("free", ["insert", "delete"])
def test_a_free_edit_is_pointed_out_in_either_direction(visit, free):
    assert "not a metric" in visit("edit_distance", a="cat", b="cart", **{free: "0"}).notes


@pytest.mark.parametrize(
    ("page", "change", "absent"),
    [
        ("pca", {"data": "iris"}, "blue axis"),
        ("kernels", {"mode": "svm"}, "away from A"),
        ("metric_matrix", {"mode": "rotate"}, "diamonds"),
        ("digits", {"mode": "bits"}, "Clear grid"),
    ],
)
def test_the_sentence_follows_the_view(visit, page, change, absent):
    opened = visit(page)
    assert absent in opened.header
    assert absent not in str(opened.ask("stage", {"edits": change})["lead"])


def test_a_chinese_reader_starts_among_chinese_words_and_a_link_keeps_its_own(visit):
    page = visit("words", lang="zh")
    assert "苹果" in page.text
    assert page.edit({"words.0": "猫"}).notes == ""
    assert "apple" in visit("words", v="1", lang="zh").text
    assert "king" in str(visit("words", v="1", mode="analogy", lang="zh").screen)
    assert "words?v=1&lang=en" in str(visit("words").ask("share", home="http://localhost/"))


def test_a_flat_sum_is_not_nested():
    assert distance((0,), (1,), "formula", expression="+".join(["1"] * 145)) == 145


def test_the_feature_tables_limit_is_thirty(visit):
    assert "limits here are 30 and 20" in visit("feature_table").edit(cells=[["a", "b"]] * 32).notes


def test_a_caption_is_shown_as_typed(visit):
    page = visit("lectures").call("add_stop", "knn", "", "k <= 5 -> **few**").press("Show stop 1")
    assert "k <= 5 -> **few**" in page.header
