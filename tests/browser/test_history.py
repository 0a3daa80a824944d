"""Back, Forward and the menu, pressed before the server has answered."""

import pytest
from playwright.sync_api import expect


def drag_at_once(tab, to):
    tab.drag("B", to, release=False)
    tab.page.mouse.up()


@pytest.mark.parametrize(("button", "l2"), [("Reset", 6), ("中文", 5)])
def test_back_gives_the_earlier_scene(open_tab, slow, button, l2):
    tab = open_tab(f"{slow}/unit_balls")
    drag_at_once(tab, (7, 1))
    tab.button(button).click()
    tab.page.go_back()
    tab.settle()
    tab.reads(l2=l2)
    tab.page.go_forward()
    tab.settle()
    tab.reads(l2=11 - l2)


def test_back_undoes_an_import(open_tab, slow):
    tab = open_tab(f"{slow}/feature_table")
    tab.app.get_by_label("Selma: dress").fill("green")
    tab.app.get_by_text("Import a table").click()
    tab.upload("films.csv", b"film,kind\nA,drama\nB,drama\nC,horror\n")
    tab.reads(d0_1=0)
    tab.page.go_back()
    tab.reads(d0_1=4)


def test_the_language_is_not_a_step(open_tab):
    tab = open_tab("unit_balls")
    tab.follow_menu("Home")
    tab.button("中文").click()
    tab.page.go_back()
    expect(tab.app.locator("h1")).to_have_text("单位球")
    expect(tab.app.get_by_text("原理讲解")).to_be_visible()
    tab.page.go_forward()
    expect(tab.app.locator("h1")).to_have_text("距离游乐场")


def test_a_press_that_changes_nothing_costs_no_back(open_tab):
    tab = open_tab("unit_balls?v=1&b=7_1")
    for _ in range(3):
        tab.button("Reset").click()
        tab.settle()
    tab.page.go_back()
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


def test_streamlit_ends_on_the_page_that_a_hasty_visitor_does(open_tab, slow):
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
    expect(tab.app.locator("[data-testid=stExpander]").first).to_be_visible()
    expect(tab.app.locator("dialog")).to_have_count(0)
