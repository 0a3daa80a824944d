import pytest
from playwright.sync_api import expect

from ui.lessons.feature_table.scene import FeatureTable
from ui.stage.links import encode_scene


def test_four_quick_edits_and_a_new_column_all_count_and_reopen(open_tab):
    tab = open_tab("feature_table")
    tab.reads(d0_1=5, d2_1=3)
    tab.button("+ Object").click()
    tab.app.get_by_label("Object 4: dress").wait_for()
    tab.app.get_by_label("Patty: dress").select_text()
    tab.page.keyboard.type("W\nX\nY\nZ")
    tab.button("+ Feature").click()
    tab.app.get_by_label("Patty: Feature 6").fill("twin")
    tab.reads(d0_1=5, d2_1=6, d0_2=6)
    tab.settle()
    again = open_tab(tab.page.url)
    names = ("dress", "earrings", "height", "smokes")
    assert [again.app.get_by_label(f"Patty: {name}").input_value() for name in names] == list("WXYZ")
    assert again.readouts() == tab.readouts()


def test_markup_in_a_name_stays_text_on_the_page_and_in_the_download(open_tab):
    tab = open_tab("feature_table")
    name = "=1+1<img src=//x.invalid>"
    tab.app.get_by_label("Marge: Name").fill(name)
    tab.reads(nearest1="Patty")
    expect(tab.app.locator(".dp-readout")).to_contain_text(name)
    assert f"'{name},green" in tab.download("Download as CSV").decode("utf-8-sig")


def test_undo_overrules_a_focused_cell_and_leaving_at_once_keeps_the_edit(open_tab):
    tab = open_tab("feature_table")
    cell = tab.app.get_by_label("Selma: dress")
    cell.fill("green")
    tab.reads(d0_1=4)
    tab.settle()
    tab.button("Undo").dispatch_event("click")
    tab.reads(d0_1=5)
    expect(cell).to_have_value("red")
    cell.fill("purple")
    tab.app.get_by_role("link", name="→").dispatch_event("click")
    tab.reads(symmetry="✓")
    tab.page.go_back()
    tab.reads(d2_1=2)


def test_a_download_and_a_reload_hold_what_was_just_typed(open_tab, slow):
    tab = open_tab(f"{slow}/feature_table")
    tab.app.get_by_label("Selma: dress").fill("teal")
    assert tab.download("Download as CSV").startswith("\ufeffName,dress".encode())
    tab.app.get_by_label("Patty: dress").fill("pink")
    assert b"Patty,pink" in tab.download("Download as CSV")
    tab.app.get_by_label("Marge: dress").fill("grey")
    tab.page.reload()
    for name, colour in (("Marge", "grey"), ("Selma", "teal"), ("Patty", "pink")):
        expect(tab.app.get_by_label(f"{name}: dress")).to_have_value(colour)


def headings(tab):
    tab.settle()
    return tab.app.locator(".dp-features tbody th input").evaluate_all("all => all.map(box => box.value)")


@pytest.mark.parametrize("delay", [0, 350])
def test_a_double_click_removes_one_feature_and_undo_brings_it_back(open_tab, slow, delay):
    tab = open_tab(f"{slow}/feature_table")
    tab.unfold_options()
    tab.button("Remove height").hover()
    for count in (1, 2):
        tab.page.mouse.down(click_count=count)
        tab.page.mouse.up(click_count=count)
        tab.page.wait_for_timeout(delay)
    assert headings(tab) == ["dress", "earrings", "smokes", "hair"]
    tab.button("Undo").click()
    assert headings(tab) == ["dress", "earrings", "height", "smokes", "hair"]
    expect(tab.button("Undo")).to_be_disabled()


def test_what_is_done_before_a_removal_shows_goes_where_the_hand_meant(open_tab):
    tab, held = open_tab("feature_table"), []
    tab.unfold_options()
    tab.page.route("**/api/reply", lambda route: held.append(route))
    tab.button("Remove dress").click()
    tab.app.get_by_label("Marge: height").fill("huge")
    tab.button("Remove smokes").click()
    tab.page.unroute_all()
    assert headings(tab) == ["earrings", "height", "hair"]
    expect(tab.app.get_by_label("Marge: height")).to_have_value("huge")


@pytest.mark.parametrize("objects", [3, 12])
def test_on_a_phone_no_feature_lies_off_to_the_side(open_tab, objects):
    cells = [[f"{'long name ' * 3}{row}.{column}" for column in range(9)] for row in range(objects + 1)]
    tab = open_tab(f"feature_table?{encode_scene(FeatureTable(cells=cells))}", phone=True)
    assert tab.app.locator(".dp-features").evaluate("table => table.scrollWidth - table.clientWidth") == 0
    assert tab.scrolled()[2] == 0
    expect(tab.app.locator(".dp-features tbody th input:visible")).to_have_count(8)


def test_the_enter_that_ends_a_pinyin_word_stays_in_its_cell(open_tab):
    cell = open_tab("feature_table").app.get_by_label("Selma: dress")
    cell.focus()
    cell.dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "bubbles": True})
    expect(cell).to_be_focused()
    cell.press("Enter")
    expect(cell).not_to_be_focused()
