"""What holds on every page: language, navigation, phones, and markup that everyone can use."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from ui.stage.course import LESSONS

PAGES = ("", *LESSONS, "lectures")


def test_the_browsers_language_is_used_unless_the_link_names_one(open_tab):
    expect(open_tab("unit_balls", locale="zh-CN").app.locator("h1")).to_have_text("曼哈顿距离与欧氏距离")
    expect(open_tab("unit_balls?lang=en", locale="zh-CN").app.locator("h1")).to_have_text("Unit balls")


def test_the_scene_survives_a_language_switch_another_page_and_a_reload(open_tab):
    tab = open_tab("unit_balls")
    tab.drag("B", (7, 1))
    tab.button("中文").click()
    tab.app.get_by_role("link", name="汉明距离").click()
    tab.reads(vote=7)
    tab.follow_menu("曼哈顿距离与欧氏距离")
    tab.reads(l2=6)
    tab.page.reload()
    tab.reads(l2=6)
    assert tab.query == {"v": "1", "b": "7_1", "lang": "zh"}


def test_the_home_page_shows_every_lesson_in_order_and_its_pictures_are_links(open_tab):
    tab = open_tab("")
    cards = tab.app.locator(".dp-cards a:has(img)")
    expect(cards).to_have_count(len(LESSONS) + 3)
    assert cards.evaluate_all("links => links.map(link => link.pathname.slice(1))") == [
        *LESSONS,
        "practice",
        "handout",
        "lectures",
    ]
    cards.first.click(position={"x": 60, "y": 40})
    tab.reads(l2=5)


def test_the_picture_can_be_saved(open_tab):
    picture = Image.open(io.BytesIO(open_tab("unit_balls").download("Save picture"))).convert("RGB")
    colours = {colour: count for count, colour in picture.getcolors(1 << 24)}
    assert picture.width > 2000
    assert colours[(0x00, 0x67, 0xA5)] > 5000  # the L2 circle


@pytest.mark.parametrize("page", PAGES)
def test_on_a_phone_nothing_scrolls_sideways_and_axe_finds_nothing_serious(open_tab, page):
    # Half of the pages are seen in each language and theme.
    other = {"locale": "zh-CN", "theme": "dark"} if PAGES.index(page) % 2 else {}
    tab = open_tab(page, phone=True, **other)
    expect(tab.app.get_by_role("alert")).to_have_count(0)
    assert tab.scrolled()[2] == 0
    ours = {"include": [["dp-stage"]]}
    violations = Axe().run(tab.page, context=ours).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"]) for v in violations if v["impact"] in ("serious", "critical")]
    assert serious == []


def test_a_control_character_does_not_spoil_a_picture_and_a_failure_is_told(open_tab):
    tab = open_tab("edit_distance?v=1&a=two%0Blines")
    assert tab.download("Save picture").startswith(b"\x89PNG")
    tab.page.evaluate("() => { HTMLCanvasElement.prototype.toBlob = (give) => give(null); }")
    tab.button("Save picture").click()
    expect(tab.toast).to_contain_text("could not make the picture")


def test_a_refusal_is_in_view_and_outlasts_the_gesture(open_tab):
    tab = open_tab("unit_balls", phone=True)
    box = tab.app.get_by_role("textbox", name="p", exact=True)
    box.fill("0.1")
    box.press("Enter")
    tab.settle()
    expect(tab.toast).to_contain_text("the least is 0.25")
    expect(tab.toast).to_be_in_viewport()
    expect(box).to_have_value("3")


def test_the_theme_is_kept_on_every_page_and_chosen_in_the_readers_language(open_tab):
    tab = open_tab("", locale="zh-CN")
    tab.app.get_by_role("link", name="曼哈顿距离与欧氏距离").click()
    tab.button("主题").click()
    tab.app.get_by_role("menuitemradio", name="深色").click()
    expect(tab.app.locator("dp-stage")).to_have_attribute("data-theme", "dark")
    tab.page.reload()
    expect(tab.app.locator("dp-stage")).to_have_attribute("data-theme", "dark")


def test_an_open_fold_stays_open_in_the_other_language(open_tab):
    tab = open_tab("unit_balls")
    tab.app.get_by_text("What is going on").click()
    expect(tab.app.get_by_text("what a ruler measures")).to_be_visible()
    tab.button("中文").click()
    expect(tab.app.get_by_text("用直尺量")).to_be_visible()
    tab.app.get_by_text("原理讲解").click()
    expect(tab.app.get_by_text("用直尺量")).to_be_hidden()
    tab.button("English").click()
    expect(tab.app.get_by_text("What is going on")).to_be_visible()
    tab.settle()
    expect(tab.app.get_by_text("what a ruler measures")).to_be_hidden()


def test_the_link_is_copied_with_no_clipboard_interface(open_tab):
    tab = open_tab(
        "unit_balls?v=1&p=2",
        prepare=lambda page: page.add_init_script("delete Navigator.prototype.clipboard"),
    )
    tab.button("Share").click()
    tab.button("Copy link").click()
    expect(tab.toast).to_have_text("Copied.")
    tab.app.get_by_label("Caption").press("Control+v")
    assert tab.app.get_by_label("Caption").input_value().endswith("/unit_balls?v=1&p=2&lang=en")


def test_the_examples_and_presenting_work_from_the_keyboard(open_tab):
    tab = open_tab("unit_balls")
    opener = tab.app.locator(".dp-examples > button")
    opener.focus()
    for key in "ArrowDown", "ArrowDown", "ArrowDown":
        tab.page.keyboard.press(key)
    expect(tab.app.get_by_role("menuitem").nth(2)).to_be_focused()
    tab.page.keyboard.press("Enter")
    tab.settle()
    assert tab.query
    expect(opener).to_be_focused()
    tab.button("Present").focus()
    for is_presenting in True, False:
        tab.page.keyboard.press("Enter")
        expect(tab.app.locator(".dp-presenting")).to_have_count(int(is_presenting))
