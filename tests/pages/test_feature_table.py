from itertools import permutations

import pytest

from ui.lessons.feature_table.scene import MAX_FEATURES, FeatureTable
from ui.lessons.feature_table.steps import LESSON
from ui.stage.links import to_query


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


def test_weights_and_ticks_stay_with_their_feature_when_another_goes(visit):
    page = visit("feature_table", **to_query(LESSON.presets["ages"])).call("weigh", 2, "33")
    assert page.readouts["d0_1"] == "7"
    assert page.call("remove_feature", "en", 0).readouts["d0_1"] == "6"


def test_objects_at_distance_zero_are_pointed_out(visit):
    assert "Selma – Patty" in visit("feature_table", **to_query(LESSON.presets["twins"])).notes


def test_a_word_in_a_numeric_feature_is_named_and_no_number_is_shown(visit):
    page = visit("feature_table").call("mark_numeric", 0, True)
    assert "row 1 holds 'green'" in page.notes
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


def test_a_file_from_chinese_excel_replaces_the_table(session):
    page = session("feature_table").unfold("file")
    content = "电影清单\n片名;类型;年代\n甲;喜剧;九十\n乙;喜剧;八十\n丙;悬疑;七十\n".encode("gbk")
    assert distances(page.upload("films.csv", content)) == ["1", "2", "2"]
    assert page.scene.cells[0] == ("片名", "类型", "年代")
