from pathlib import Path

from playwright.sync_api import expect


def test_four_quick_edits_and_a_new_column_all_count_and_reopen(open_tab):
    tab = open_tab("feature_table")
    tab.reads(d0_1=5, d2_1=3)
    tab.button("+ Object").click()
    tab.app.get_by_label("Object 4: dress").wait_for()
    tab.app.get_by_label("Marge: height").select_text()
    tab.page.keyboard.type("W\nX\nY\nZ")
    tab.button("+ Feature").click()
    tab.app.get_by_label("Patty: Feature 6").fill("twin")
    tab.reads(d0_1=5, d2_1=5, d0_2=5)
    tab.settle()
    again = open_tab(tab.page.url)
    names = ("Marge", "Selma", "Patty", "Object 4")
    assert [again.app.get_by_label(f"{name}: height").input_value() for name in names] == list("WXYZ")
    assert again.readouts() == tab.readouts()


def test_markup_in_a_name_stays_text_on_the_page_and_in_the_download(open_tab):
    tab = open_tab("feature_table")
    name = "=1+1<img src=//x.invalid>"
    tab.app.get_by_label("Marge: Name").fill(name)
    tab.reads(nearest1="Patty")
    expect(tab.app.locator(".dp-readout")).to_contain_text(name)
    tab.settle()
    tab.app.get_by_text("Import and export").click()
    with tab.page.expect_download() as download:
        tab.button("Download as CSV").click()
    assert f"'{name},green" in Path(download.value.path()).read_text("utf-8-sig")


def test_back_overrules_a_focused_cell_and_leaving_at_once_keeps_the_edit(open_tab):
    tab = open_tab("feature_table")
    cell = tab.app.get_by_label("Selma: dress")
    cell.fill("green")
    tab.reads(d0_1=4)
    tab.settle()
    tab.page.go_back()
    tab.reads(d0_1=5)
    expect(cell).to_have_value("red")
    cell.fill("purple")
    tab.app.get_by_role("link", name="→").dispatch_event("click")
    tab.reads(symmetry="✓")
    tab.page.go_back()
    tab.reads(d2_1=2)
