from playwright.sync_api import expect

# Whether the map has several colours, and the same ones along every row.
ROWS_ALIKE = """canvas => {
  const row = (y) => canvas.getContext("2d").getImageData(0, y, canvas.width, 1).data.join();
  return new Set(row(0).split(",")).size > 4 && [10, 20, canvas.height - 1].every((y) => row(y) === row(0));
}"""


def test_a_lamp_turns_red_during_the_drag(open_tab):
    tab = open_tab("axioms?measure.metric=sqeuclidean")
    tab.reads(triangle="✓")
    tab.drag("B", (1, 0), release=False)
    tab.reads(triangle="✗", symmetry="✓")


def test_a_typed_formula_is_broken_and_then_draws_its_regions_on_knn(open_tab):
    tab = open_tab("axioms")
    tab.app.get_by_role("combobox", name="Distance").select_option(label="Your own formula")
    tab.app.get_by_role("textbox", name="d(x, y) =").fill("abs(x[0] + 0 - y[0])")
    tab.button("Find a counterexample").click()
    expect(tab.app.locator(".dp-note")).to_contain_text("The search found")
    tab.reads(identity="✗")
    tab.settle()
    tab.app.get_by_role("link", name="See this formula's regions").click()
    tab.handle("Q").wait_for()
    tab.settle()
    expect(tab.app.get_by_role("textbox", name="d(x, y) =")).to_have_value("abs(x[0] + 0 - y[0])")
    # Only the first coordinate counts, so the regions are upright stripes.
    assert tab.app.locator('[data-plane="map"] canvas').evaluate(ROWS_ALIKE)
