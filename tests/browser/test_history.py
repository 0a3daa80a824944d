"""Back and Forward move, and Undo and Redo edit, even before the server has answered."""

from playwright.sync_api import expect


def drag_at_once(tab, to):
    tab.drag("B", to, release=False)
    tab.page.mouse.up()


def test_undo_and_redo_walk_through_the_edits_and_a_new_edit_ends_redo(open_tab, slow):
    tab = open_tab(f"{slow}/unit_balls")
    length = tab.page.evaluate("history.length")
    drag_at_once(tab, (7, 1))
    tab.button("Reset").click()
    for keys, l2 in (("Control+z", 6), ("Control+z", 5), ("Control+Shift+Z", 6)):
        tab.page.keyboard.press(keys)
        tab.settle()
        tab.reads(l2=l2)
    tab.page.reload()
    expect(tab.button("Redo")).to_be_enabled()
    drag_at_once(tab, (4, 1))
    expect(tab.button("Redo")).to_be_disabled()
    assert tab.page.evaluate("history.length") == length


def test_back_to_home_loses_no_cell_and_undo_takes_back_only_the_last(open_tab, slow):
    tab = open_tab(slow)
    tab.follow_menu("Feature table")
    cells = [tab.app.get_by_label(f"{name}: dress") for name in ("Marge", "Patty", "Selma")]
    original = cells[2].input_value()
    for cell, text in zip(cells, ("one", "two", "three"), strict=True):
        cell.click()
        cell.fill(text)
    tab.page.go_back()
    expect(tab.app.locator("h1")).to_have_text("Distance Playground")
    tab.follow_menu("Feature table")
    expect(cells[2]).to_have_value("three")
    tab.button("Undo").click()
    tab.settle()
    assert [cell.input_value() for cell in cells] == ["one", "two", original]


def test_undo_takes_back_an_import(open_tab, slow):
    tab = open_tab(f"{slow}/feature_table")
    tab.app.get_by_label("Selma: dress").fill("green")
    tab.upload("films.csv", b"film,kind\nA,drama\nB,drama\nC,horror\n")
    tab.reads(d0_1=0)
    tab.button("Undo").click()
    tab.reads(d0_1=4)


def test_two_links_to_one_lesson_in_one_tab_keep_their_own_scenes(open_tab, server):
    tab = open_tab("unit_balls?v=1&b=7_1")
    tab.page.goto(f"{server.url}/unit_balls?v=1&b=4_1")
    tab.reads(l2=3)
    tab.page.go_back()
    tab.reads(l2=6)


def test_ones_own_formula_joins_the_points_that_were_drawn_on_knn(open_tab, server):
    tab = open_tab("knn?v=1&data=blank&changes=0_1_1_0~1_-1_-1_1~")
    tab.page.goto(f"{server.url}/axioms?v=1&measure.metric=formula")
    tab.app.locator('.dp-side a[href^="knn"]').click()
    tab.settle()
    assert (tab.query["changes"], tab.query["measure.metric"]) == ("0_1_1_0~1_-1_-1_1~", "formula")


def test_a_new_tab_keeps_the_language_and_back_keeps_the_scroll(open_tab):
    tab = open_tab("")
    tab.button("中文").click()
    link = tab.app.locator('.dp-cards a[href="graphs"]')
    link.scroll_into_view_if_needed()
    tab.settle()
    scrolled = tab.scrolled()[0]
    link.click()
    tab.reads(pieces=1)
    assert tab.scrolled()[0] == 0 < scrolled
    tab.page.go_back()
    tab.settle()
    assert tab.scrolled()[0] == scrolled
    expect(open_tab("", beside=tab).app.locator("h1")).to_have_text("距离游乐场")


def test_the_language_is_not_a_step(open_tab):
    tab = open_tab("unit_balls")
    tab.follow_menu("Home")
    tab.button("中文").click()
    tab.page.go_back()
    expect(tab.app.locator("h1")).to_have_text("曼哈顿距离与欧氏距离")
    expect(tab.app.get_by_text("原理讲解")).to_be_visible()
    tab.page.go_forward()
    expect(tab.app.locator("h1")).to_have_text("距离游乐场")


def test_a_press_that_changes_nothing_costs_no_undo(open_tab):
    tab = open_tab("unit_balls?v=1&b=7_1")
    for _ in range(3):
        tab.button("Reset").click()
        tab.settle()
    tab.button("Undo").click()
    tab.reads(l2=6)


def test_each_lessons_scene_is_kept_for_the_tab(open_tab, slow):
    tab = open_tab(f"{slow}/unit_balls")
    drag_at_once(tab, (7, 1))
    tab.follow_menu("Edit distance")
    tab.app.get_by_role("textbox", name="A", exact=True).fill("sittin")
    tab.page.reload()
    tab.reads(edits=1)
    tab.follow_menu("Unit balls")
    tab.reads(l2=6)


def test_a_hasty_visitor_ends_where_back_leads(open_tab, slow):
    tab = open_tab(f"{slow}/unit_balls")
    for title in ("Cosine similarity", "Your data", "Edit distance"):
        tab.follow_menu(title)
        expect(tab.app.locator("h1")).to_have_text(title)
    length = tab.page.evaluate("history.length")
    tab.page.go_back()
    tab.page.go_back()
    expect(tab.app.get_by_role("link", name="Word vectors →")).to_be_visible()
    tab.settle()
    assert (tab.page.url, tab.page.evaluate("history.length")) == (f"{slow}/cosine", length)


def test_two_quick_resets_are_one_step(open_tab, slow):
    tab = open_tab(f"{slow}/unit_balls?v=1&b=6_0")
    before = tab.readouts()
    tab.button("Reset").dblclick()
    tab.button("Undo").click()
    tab.settle()
    assert tab.readouts() == before


def test_a_share_dialog_that_comes_after_the_page_was_left_stays_shut(open_tab, slow):
    tab = open_tab(f"{slow}/unit_balls")
    tab.app.evaluate("""() => {
      document.querySelector(".dp-language").previousSibling.click();
      document.querySelector("a[href=cosine]").click();
    }""")
    tab.settle()
    expect(tab.app.locator("[data-page=cosine]").first).to_be_visible()
    expect(tab.app.locator("dialog")).to_have_count(0)
