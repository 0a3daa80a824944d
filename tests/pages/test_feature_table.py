from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pages.visitor import example
from ui.lessons.feature_table.file import exported
from ui.lessons.feature_table.scene import MAX_FEATURES, FeatureTable
from ui.stage.text import short_names


def distances(page):
    return [page.readouts[name] for name in ("d0_1", "d2_1", "d0_2")]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_handout_reads_5_3_and_4(visit, language):
    page = visit("feature_table", lang=language)
    assert distances(page) == ["5", "3", "4"]
    assert (page.readouts["distance"], page.readouts["nearest2"]) == ("5", "Selma")


def test_an_edited_table_keeps_its_words_in_the_other_language(visit):
    page = visit("feature_table").call("write", "en", 2, 1, " GREEN ")
    assert distances(page.press("中文")) == ["4", "3", "4"]
    assert "earrings" in page.text


def test_weights_and_ticks_stay_with_their_feature_when_another_goes():
    page = example("feature_table", "ages").call("weigh", 2, "33")
    assert page.readouts["d0_1"] == "7"
    assert page.call("remove_feature", "en", 0).readouts["d0_1"] == "6"


def test_objects_at_distance_zero_are_pointed_out(visit):
    assert "Selma – Patty" in visit("feature_table", weights="0_0_1_1_0", first="2").notes


def test_a_word_in_a_numeric_feature_is_named_and_no_number_is_shown(visit):
    page = visit("feature_table").call("mark_numeric", 0, True)
    assert "for 'Marge' it is 'green'" in page.notes
    assert page.readouts == {"distance": "–"}


def test_removing_one_of_the_pair_still_leaves_two_to_compare():
    for first, second in permutations(range(3), 2):
        for removed in range(3):
            scene = FeatureTable(first=first, second=second).remove_object("en", removed)
            assert {scene.first, scene.second} == {0, 1}


def test_the_table_stops_at_its_limits(visit):
    page = visit("feature_table").call("remove_object", "en", 0)
    assert "at least two objects" in page.call("remove_object", "en", 0).notes
    for _ in range(MAX_FEATURES - 4):
        page.call("add_feature", "en")
    assert "21 features" in page.notes
    assert page.readouts["d0_1"] == "3"


def test_a_file_from_chinese_excel_replaces_the_table(visit):
    page = visit("feature_table")
    content = "电影清单\n片名;类型;年代\n甲;喜剧;九十\n乙;喜剧;八十\n丙;悬疑;七十\n".encode("gbk")
    assert distances(page.upload("films.csv", content)) == ["1", "2", "2"]
    assert page.scene.cells[0] == ("片名", "类型", "年代")


EXPORTS = {
    "blank headings": {"cells": [["", "", ""], ["a", "x", "y"], ["b", "x", "z"], ["c", "w", "z"]]},
    "nothing filled": {"cells": [["", ""], ["", ""], ["", ""]]},
    "Average": {"cells": [["film", "n"], ["a", "1"], ["b", "3"], ["Average", "2"]]},
    "unfilled row": {"cells": [["", "k", "k"], ["a", "=1", ' "x", '], ["", "", ""], ["# b", "NA", "007"]]},
    "settings": {"sample": "ages", "weights": [3, 0, 1 / 3], "numeric": [0]},
    "named as settings": {"cells": [["", "k"], ["[weight]", "5"], ["[numeric]", "1"]]},
}


@pytest.mark.parametrize("case", EXPORTS)
@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_export_comes_back_whole(visit, case, language):
    scene = FeatureTable(**EXPORTS[case])
    page = visit("feature_table").upload("features.csv", exported(scene, language))
    assert page.scene.features() == scene.features(language)
    assert [row[0] for row in page.scene.cells[1:]] == [row[0] for row in scene.rows(language)[1:]]
    assert not page.warnings


def test_the_released_export_opens_whole(visit):
    saved = "\ufeff名称,,\r\n甲,1,'=x\r\n,,\r\nAverage,1,\r\n".encode()
    page = visit("feature_table").upload("features.csv", saved)
    assert page.scene.cells == (("名称", "", ""), ("甲", "1", "=x"), ("", "", ""), ("Average", "1", ""))


def test_weights_outlast_a_spreadsheet(visit):
    saved = b"Name;age;dress\nA;30;red\nB;40;red\nC;50;blue\n[weight];1,5;3\n[numeric];1;0\n"
    assert distances(visit("feature_table").upload("f.csv", saved)) == [
        "0.75",
        "3.75",
        "4.5",
    ]


def test_long_names_that_begin_alike_are_told_apart():
    rings = [f"The Lord of the Rings: The {end}" for end in ("Two Towers", "Return")]
    assert short_names([*rings, "The Lord of War", "Up", "Up", "Harry Potter 1"]) == [
        *("…Two Towers", "…Return", "…War", "Up", "Up", "Harry Potte…")
    ]


@given(st.lists(st.text("ab ", max_size=4).map("a ba baba ab ba".__add__), unique=True))
def test_a_shortened_name_fits(names):
    assert all(len(name) <= 13 for name in short_names(names))


def portraits(page):
    return [node[2:] for node in page.find("portrait")]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("column", range(1, 6))
def test_a_figure_follows_each_of_its_cells(visit, language, column):
    page = visit("feature_table", lang=language)
    before, selmas = portraits(page), page.scene.rows(language)[2][column]
    after = portraits(page.call("write", language, 1, column, selmas))
    assert (after[0] != before[0], after[1:]) == (True, before[1:])


def test_a_table_of_films_has_no_figures(visit):
    assert portraits(visit("feature_table").call("choose", "blank")) == []


def test_turning_one_into_another_costs_their_distance(visit):
    page = visit("feature_table", mode="turn", weights="2_1_1_1_3")
    assert portraits(page)[1] == portraits(page)[0]
    assert [page.call("turn", feature).readouts["effort"] for feature in range(5)] == [
        "2",
        "3",
        "4",
        "5",
        "8",
    ]
    assert (page.readouts["distance"], portraits(page)[1]) == ("8", portraits(page)[2])


def test_the_weights_decide_which_friend_is_closest(visit):
    page = visit("feature_table").call("choose", "friends")
    assert page.readouts["nearest0"] == "Roomie"
    assert page.call("weigh", 2, 4).readouts["nearest0"] == "Teammate"
    assert page.call("weigh", 2, 1).call("weigh", 1, 4).readouts["nearest0"] == "Classmate"


def test_the_teammate_must_be_closest_to_you_and_to_nobody_else(visit):
    page = visit("feature_table", step="counts").edit(first=1, second=0)
    assert (page.scene.first, page.verdict) == (0, "")
    assert "Swap the pair" not in str(page.screen["stage"])
    assert page.call("weigh", 2, 3).verdict != "solved"
    assert page.call("weigh", 2, 4).verdict == "solved"
    assert visit("feature_table", **page.query | {"first": "1"}).verdict != "solved"


def test_no_single_weight_reverses_the_friends(visit):
    for feature in range(5):
        for weight in (0, 2, 5, 1000):
            assert visit("feature_table", step="reverse").call("weigh", feature, weight).verdict != "solved"
    assert visit("feature_table", step="reverse").edit(weights=[0] * 5).verdict != "solved"
    assert visit("feature_table", step="reverse").edit(weights=[0, 1, 3, 1, 0]).verdict == "solved"


def test_gowers_distance_is_the_mean_and_stands_beside_the_sum():
    page = example("feature_table", "numeric")
    assert (page.readouts["distance"], page.readouts["gower"]) == ("2.1515", "0.7172")
    assert page.edit(weights=[0, 0, 0]).readouts["gower"] == "–"


def test_dealt_prices_stay_when_a_cell_is_edited_and_go_with_their_table():
    page = example("feature_table", "bikes")
    before = page.readouts["gower"]
    assert page.call("write", "en", 1, 0, "Mine").readouts["gower"] == before
    assert page.call("choose", "ages").readouts["distance"] == "2.1515"
