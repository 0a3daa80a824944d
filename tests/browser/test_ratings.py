def test_deleting_ratings_makes_the_opposite_taste_a_perfect_match(open_tab):
    tab = open_tab("ratings")
    tab.reads(nearest="B", recommended="Sci-fi")
    for genre in ("Action", "Comedy", "Drama"):
        tab.app.get_by_label(f"D: {genre}").fill("")
    tab.reads(nearest="D", shared_4=1, recommended="Musical")


def test_typing_down_a_column_loses_nothing_and_a_drag_sets_a_rating(open_tab):
    tab = open_tab("ratings")
    tab.reads(nearest="B")
    tab.app.get_by_label("A: Horror").select_text()
    tab.page.keyboard.type("2\n3\n4\n5\n")
    tab.settle()
    tab.drag("Action", (1, 1.1), plane="profiles")
    tab.page.reload()
    tab.settle()
    assert [tab.app.get_by_label(f"{user}: Horror").input_value() for user in "ABCD"] == ["2", "3", "4", "5"]
    assert tab.app.get_by_label("A: Action").input_value() == "1"
