from playwright.sync_api import expect


def test_typing_changes_the_distance_and_dragging_explains_a_cell(open_tab):
    tab = open_tab("edit_distance")
    box = tab.app.get_by_role("textbox", name="B", exact=True)
    box.fill("")
    box.press_sequentially("mitten")
    tab.reads(edits=1, hamming=1)
    tab.settle()
    tab.drag("cell", (3, -2), release=False)
    expect(tab.app.get_by_text("turning “ki” into “mit” costs 2")).to_be_visible()
    tab.release()
    tab.hold_slider("Substitute costs", 0.99)
    tab.reads(edits=2)
