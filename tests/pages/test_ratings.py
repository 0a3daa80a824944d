from tests.pages.visitor import example


def test_each_similarity_has_its_own_nearest_user(visit):
    page = visit("ratings")
    found = [page.edit(method=method).readouts for method in ("zeros", "shared", "centred")]
    assert [each["nearest"] for each in found] == ["E", "B", "C"]
    assert [each["recommended"] for each in found] == ["Musical", "Sci-fi", "Musical"]


def test_the_worked_example():
    page = example("ratings", "by_hand")
    assert page.readouts["shared_2"] == "0.9428"
    assert r"\frac{24}{\sqrt{27\cdot 24}}\approx 0.9428" in page.formulas
    assert page.call("write", -1, 3, "").readouts["shared_2"] == "0.9648"


def test_one_shared_item_wins_with_a_warning_and_none_is_a_dash():
    page = example("ratings", "stranger")
    assert [page.readouts[name] for name in ("nearest", "shared_6", "shared_7")] == ["F", "1", "–"]
    assert "just one item in common" in page.notes


def test_a_user_with_no_ratings_gets_a_sentence(visit):
    page = visit("ratings").call("resize", 6, 6).edit(user=5)
    assert "F has rated nothing" in page.notes
    assert set(page.readouts.values()) == {"–"}


def test_a_bad_cell_is_named_kept_and_counted_as_a_gap(visit):
    page = visit("ratings").call("write", 1, 2, "9")
    assert "B, Drama: '9' is not a number from 1 to 5" in page.notes
    assert page.scene.ratings[1][2] == "9"
    assert page.readouts == page.call("write", 1, 2, "").readouts


def test_dragging_a_rating_to_the_floor_makes_a_gap(visit):
    page = visit("ratings").call("slide", 0, 1, 0.2).call("slide", 4, 5, 5.6)
    assert page.scene.ratings[0] == ("", "4", "2", "1", "5", "")


def test_the_table_grows_and_shrinks_within_its_limits(visit):
    page = visit("ratings", user="4").call("resize", 2, 8)
    assert page.scene.ratings == (("5", "4", "2", "1", "", "", "", ""), ("", "5", "4", "1", "4", "2", "", ""))
    assert page.readouts["nearest"] == "B"
    assert "the limit is 8" in page.call("resize", 9, 8).notes


def test_an_opened_table_can_be_typed_over_and_stays_out_of_the_link(visit):
    page = visit("ratings")
    page.paste("user,p,q,r\nU1,10,2,\nU2,9,1,7\nU3,2,10,3")
    assert (page.readouts["nearest"], page.readouts["recommended"]) == ("U2", "r")
    assert page.query == {"v": "1", "from_file": "1"}
    assert page.call("write", 0, 0, "1").call("write", 0, 1, "9").readouts["nearest"] == "U3"
    stranger = visit("ratings", **page.query)
    assert "not open here" in stranger.notes
    assert stranger.readouts["nearest"] == "B"
    assert "not open here" in page.press("Close the table").notes


def test_marks_that_happen_to_run_from_2_to_4_take_a_5(visit):
    page = visit("ratings").upload("marks.csv", b"user,p,q\na,2,3\nb,4,3\n")
    assert "0 to 5" in page.call("write", 0, 0, "6").notes
    assert "0 to 5" not in page.call("write", 0, 0, "5").notes


def test_the_page_says_how_many_items_did_not_fit(visit):
    rows = "".join(f"u{at % 2000},i{at % 1003},3\n" for at in range(4000))
    page = visit("ratings").upload("many.csv", f"user,item,rating\n{rows}".encode())
    assert "Another 3 were left out" in page.text


def emptied(page, row, *items):
    for item in items:
        page.call("write", row, item, "")
    return page


def test_deleting_down_to_two_genres_is_told_as_two(visit):
    page = emptied(visit("ratings", step="delete"), 3, 0, 3)
    assert page.verdict == "solved"
    assert "0.9923, on just 2 of the genres" in page.marked("data-takeaway")[0]


def test_d_must_win_by_a_better_score_and_with_no_rating_changed(visit):
    copied, alone = visit("ratings", step="delete"), visit("ratings", step="delete")
    for item, mark in enumerate("5421"):
        copied.call("write", 3, item, mark)
    for rival in (1, 2, 4):
        emptied(alone, rival, 0, 1, 2, 3)
    assert (copied.verdict, alone.verdict) == ("", "")


def test_a_stray_change_elsewhere_leaves_deleting_possible(visit):
    page = visit("ratings", step="delete").call("write", 4, 5, "2")
    assert emptied(page, 3, 0, 1, 2).verdict == "solved"


def test_only_the_right_weight_tips_the_balance(visit):
    verdicts = [visit("ratings", step="tip").call("write", -1, item, "9").verdict for item in range(4)]
    assert verdicts == ["", "", "", "solved"]
    assert visit("ratings", step="tip").call("write", 2, 0, "5").verdict == ""


def test_the_opening_question_shows_only_the_ratings(visit):
    page = visit("ratings", step="watch")
    assert "Weight" not in page.text
    assert not [node for node in page.find("orange") if node[0] == "td"]
    assert "Mean-centred" not in visit("ratings", step="shared").text


def test_an_idea_whose_cosine_becomes_undefined_keeps_its_example(visit):
    page = emptied(visit("ratings", step="shared"), 1, 0, 2, 3)
    assert "nan" not in page.marked("data-takeaway")[0]
