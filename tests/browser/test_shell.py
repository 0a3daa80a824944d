"""What holds on every page: language, navigation, phones, and markup that everyone can use."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from ui.course import LESSONS

PAGES = ("", *LESSONS, "lectures")


def test_the_browsers_language_is_used_unless_the_link_names_one(open_tab):
    expect(open_tab("unit_balls", locale="zh-CN").app.locator("h1")).to_have_text("单位球")
    expect(open_tab("unit_balls?lang=en", locale="zh-CN").app.locator("h1")).to_have_text("Unit balls")


def test_the_scene_survives_a_language_switch_another_page_and_a_reload(open_tab):
    tab = open_tab("unit_balls")
    tab.drag("B", (7, 1))
    tab.button("中文").click()
    tab.app.get_by_role("link", name="手写数字").click()
    tab.reads(vote=7)
    tab.button("目录").click()
    tab.app.get_by_test_id("stPopoverBody").get_by_role("link", name="单位球").click()
    tab.reads(l2=6)
    tab.page.reload()
    tab.reads(l2=6)
    assert tab.query == {"v": "1", "b": "7_1", "lang": "zh"}


def test_the_home_page_shows_every_lesson_in_order_and_its_pictures_are_links(open_tab):
    tab = open_tab("")
    cards = tab.app.locator('[class*="st-key-card_"]')
    expect(cards).to_have_count(len(LESSONS) + 1)
    assert cards.locator("a").evaluate_all("links => links.map(link => link.pathname.slice(1))") == list(
        PAGES[1:]
    )
    cards.first.click(position={"x": 60, "y": 40})
    tab.reads(l2=5)


def test_the_picture_can_be_saved(open_tab):
    tab = open_tab("unit_balls")
    with tab.page.expect_download() as download:
        tab.button("Save picture").click()
    picture = Image.open(download.value.path()).convert("RGB")
    colours = {colour: count for count, colour in picture.getcolors(1 << 24)}
    assert picture.width > 2000
    assert colours[(0x00, 0x67, 0xA5)] > 5000  # the L2 circle


@pytest.mark.parametrize("page", PAGES)
def test_on_a_phone_nothing_scrolls_sideways_and_axe_finds_nothing_serious(open_tab, page):
    # Half of the pages are seen in each language and theme.
    other = {"locale": "zh-CN", "theme": "dark"} if PAGES.index(page) % 2 else {}
    tab = open_tab(page, phone=True, **other)
    expect(tab.app.locator("[data-testid=stAlertContentError]")).to_have_count(0)
    assert tab.scrolled()[2] == 0
    ours = {"include": [["dp-stage"], ["h1"], [".dp-card-picture"]]}
    violations = Axe().run(tab.page, context=ours).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]
    assert serious == []


def test_a_picture_exercise_scrolls_up_and_is_checked_during_the_drag(open_tab):
    tab = open_tab("unit_balls", phone=True)
    tab.app.get_by_text("Exercises").click()
    tab.button("Try it on the picture").first.click()
    expect(tab.app.get_by_text("not solved yet")).to_be_in_viewport()
    tab.app.wait_for_function("!document.querySelector('[data-testid=stMain]').scrollTop")
    tab.drag("B", (4, 4))
    expect(tab.app.get_by_text("Solved.")).to_be_in_viewport()
