"""The stage shows before Streamlit loads, and nothing changes when it does."""

import pytest
from playwright.sync_api import expect

LOOK = """() => [...document.querySelectorAll("html, body, dp-stage, dp-stage *")].map((one) => {
  const { font, color, backgroundColor } = getComputedStyle(one);
  return JSON.stringify([one.getBoundingClientRect(), font, color, backgroundColor]);
}).concat(document.title, location.href, history.length, scrollY)"""


def without_streamlit(open_tab, address, **options):
    """A tab, and a function that lets Streamlit's scripts through."""
    held = []
    tab = open_tab(
        address, prepare=lambda page: page.route("**/static/**", lambda route: held.append(route)), **options
    )

    def let_in():
        tab.page.route("**/static/**", lambda route: route.continue_())
        for route in held:
            route.continue_()

    return tab, let_in


@pytest.mark.parametrize(
    ("address", "options"),
    [("unit_balls?step=1", {"phone": True}), ("your_data?view=table&lang=zh", {"theme": "dark"}), ("", {})],
)
def test_nothing_moves_or_changes_its_look_when_streamlit_arrives(open_tab, address, options):
    tab, let_in = without_streamlit(open_tab, address, **options)
    tab.app.locator(".dp-footer summary").click()
    tab.app.evaluate("document.fonts.ready")
    before = tab.app.evaluate(LOOK)
    let_in()
    tab.wait_for_streamlit()
    assert tab.app.evaluate(LOOK) == before


def test_streamlit_waits_for_the_hand_and_takes_no_keys_from_a_box(open_tab):
    tab, let_in = without_streamlit(open_tab, "unit_balls")
    tab.drag("B", (6, 2), release=False)
    let_in()
    tab.page.evaluate("new Promise((resolve) => setTimeout(resolve, 2500))")
    expect(tab.app.locator("#root > *")).to_have_count(0)
    tab.page.mouse.move(*tab.pixel_of((7, 1)))
    tab.release()
    tab.app.get_by_role("textbox", name="p", exact=True).fill("1.")
    tab.wait_for_streamlit()
    tab.page.keyboard.type("5\n")
    tab.settle()
    assert tab.query == {"v": "1", "b": "7_1", "p": "1.5"}


def test_a_file_that_is_chosen_before_streamlit_has_loaded_waits_for_it(open_tab):
    tab, let_in = without_streamlit(open_tab, "your_data?view=table")
    tab.upload("early.csv", b"a,b\n1,2\n")
    expect(tab.toast).to_contain_text("Sending")
    let_in()
    expect(tab.app.locator("[data-file]")).to_contain_text("early.csv 1 × 2 cells")


def test_the_first_screen_needs_under_150_kb(open_tab):
    loaded = """performance.getEntries().filter((one) => "transferSize" in one)
      .reduce((sum, one) => sum + one.transferSize, 0)"""
    first, _ = without_streamlit(open_tab, "unit_balls?step=1", phone=True)
    assert 50_000 < first.app.evaluate(loaded) < 150_000


def test_the_first_reply_that_is_late_shows_progress(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.route("**/api/reply", lambda _: None)
        page.goto(f"{server.url}/your_data")
        expect(page.locator("dp-stage[data-working]")).to_be_attached()
