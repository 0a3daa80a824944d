"""Terms, checks, practice and the handout in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from ui.stage.course import LESSONS, ideas_of


def test_a_term_shows_its_meaning_on_a_tap_or_by_keyboard(open_tab):
    tab = open_tab("unit_balls?step=minkowski", phone=True)
    term, dialog = tab.app.locator("[data-prompt] [data-term=minkowski]"), tab.app.get_by_role("dialog")
    term.tap()
    expect(dialog).to_contain_text("family of distances")
    tab.page.keyboard.press("Escape")
    term.press("Enter")
    expect(dialog).to_be_in_viewport(ratio=1)


def test_an_answer_that_was_shown_does_not_count_after_a_reload(open_tab, server):
    tab = open_tab("unit_balls?step=measure")
    tab.button("Show me").click()
    right = tab.app.locator("[data-takeaway] strong").inner_text()
    tab.page.goto(f"{server.url}/unit_balls?step=measure&deal=0")
    tab.app.get_by_label("Your answer").fill(right)
    tab.page.keyboard.press("Enter")
    expect(tab.app.locator("[data-verdict]")).to_contain_text("had seen")


def test_practice_starts_before_its_ticks_are_answered_and_outlasts_a_reload(open_tab, slow):
    tab = open_tab(f"{slow}/practice", phone=True)
    tab.button("None").click()
    expect(tab.app.get_by_role("checkbox", checked=True)).to_have_count(0)
    for title in ("Unit balls", "Cosine"):
        tab.app.get_by_role("checkbox", name=title).click()
    tab.button("Start").dblclick()
    for _ in range(2):
        tab.button("Show me").click()
        tab.settle()
        tab.page.reload()
        tab.app.get_by_role("link", name="Next").click()
        tab.settle()
        expect(tab.app.locator("[data-prompt]")).to_have_attribute("data-role", "check")
    assert tab.query["practice"] == "unit_balls.cosine"
    tab.app.get_by_role("link", name="Practice").click()
    expect(tab.app.get_by_role("checkbox", checked=True)).to_have_count(2)


def test_a_matching_waits_for_check(open_tab):
    tab = open_tab("kernels?step=which")
    for menu in tab.app.locator(".dp-matching select").all():
        menu.press("ArrowDown")
    tab.settle()
    expect(tab.app.locator("[data-takeaway]")).to_have_count(0)
    tab.button("Check").click()
    expect(tab.app.locator("[data-takeaway]")).to_be_visible()


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_the_handout_fits_a4(open_tab, locale):
    tab = open_tab("handout", locale=locale, size=(794, 1123))
    ideas = tab.app.locator("[data-idea]")
    expect(ideas).to_have_count(sum(len(ideas_of(page)) for page in LESSONS))
    tab.settle()
    tab.page.emulate_media(media="print")
    too_large = """all => all.filter((one) => one.offsetHeight > 1000
        || one.scrollWidth > one.clientWidth + 8)
        .map((one) => one.dataset.idea)"""
    assert ideas.evaluate_all(too_large) == []
    assert set(re.findall(rb"/MediaBox \[0 0 (\d+)", tab.page.pdf(prefer_css_page_size=True))) <= {
        b"594",
        b"595",
    }
